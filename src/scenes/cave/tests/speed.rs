//! What a table of eight costs the software renderer.

use std::time::Instant;

use super::*;
use crate::platform::still::Camera;

const PASSES: usize = 3;

/// Each frame's milliseconds, under the name of its beat's last sound.
fn frames(size: (u32, u32)) -> Vec<(&'static str, f64)> {
    let drawn = json!([15, "fire", 14, "snakes", 9, "lost_treasure", "spiders", 12, "mummies"]);
    let mut driver = table(8, drawn, at_once(), Some(Card::Treasure(13)));
    let mut frames = Vec::new();
    Camera::with(|camera| {
        camera.paint(&driver.frame(), size);
        driver.sounds.push("waiting");
        for tick in 0..480 {
            if tick == 150 {
                tap(&mut driver, "qpznrkd7");
            }
            let start = Instant::now();
            camera.paint(&driver.wait(STEP).frame(), size);
            frames.push((
                driver.sounds[driver.sounds.len() - 1],
                start.elapsed().as_secs_f64() * 1e3,
            ));
        }
    });
    frames
}

#[test]
#[ignore = "a benchmark"]
fn bench_cave_of_eight_beat_by_beat() {
    for size in [(1280, 720), (1920, 1080)] {
        // The quickest of several passes leaves out what else the machine was doing.
        let passes = [(); PASSES].map(|()| frames(size));
        let quickest =
            |tick: usize| passes.iter().map(|pass| pass[tick].1).fold(f64::MAX, f64::min);
        let frames: Vec<_> =
            (0..).zip(&passes[0]).map(|(tick, frame)| (frame.0, quickest(tick))).collect();
        for beat in frames.chunk_by(|a, b| a.0 == b.0) {
            let mut times: Vec<_> = beat.iter().map(|frame| frame.1).collect();
            times.sort_by(f64::total_cmp);
            let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
            println!(
                "{}p {:>10}: {:3} frames, median {median:.1} ms, worst {worst:.1} ms",
                size.1,
                beat[0].0,
                times.len()
            );
        }
    }
}
