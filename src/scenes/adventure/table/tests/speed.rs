//! What a late duel costs the software renderer.

use std::time::Instant;

use super::*;
use crate::i18n::Language;
use crate::platform::still::Camera;
use crate::scenes::STEP;

const PASSES: usize = 3;

/// Each frame's milliseconds, through a guardian's duel with a card every three seconds.
fn frames(size: (u32, u32)) -> Vec<f64> {
    let (mut driver, mut frames) = (Driver::new(Language::English, 1), Vec::new());
    let run = meet(&mut driver, Class::Warrior, "illapa", laden);
    Camera::with(|camera| {
        camera.paint(&driver.frame(), size);
        for tick in 0..1440 {
            if tick % 180 == 60 && is_on(&run) {
                driver.digit(first_card(&run));
            }
            let start = Instant::now();
            camera.paint(&driver.wait(STEP).frame(), size);
            frames.push(start.elapsed().as_secs_f64() * 1e3);
        }
    });
    frames
}

#[test]
#[ignore = "a benchmark"]
fn bench_card_duel_with_twenty_charms() {
    for size in [(1280, 720), (1920, 1080)] {
        // The quickest of several passes leaves out what else the machine was doing.
        let passes = [(); PASSES].map(|()| frames(size));
        let quickest = |tick: usize| passes.iter().map(|pass| pass[tick]).fold(f64::MAX, f64::min);
        let mut times: Vec<_> = (0..passes[0].len()).map(quickest).collect();
        times.sort_by(f64::total_cmp);
        let [median, high, worst] = [50, 99, 100].map(|it| times[(times.len() - 1) * it / 100]);
        println!("{}p: median {median:.1} ms, 99% {high:.1} ms, worst {worst:.1} ms", size.1);
    }
}
