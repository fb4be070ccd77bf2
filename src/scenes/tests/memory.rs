//! Memory over a long sitting.

use std::fs;

use crate::i18n::Language;
use crate::platform::still::Camera;
use crate::testing::fixtures::FIRST_MODES;
use crate::testing::{Driver, Monkey};

const PAINT_EVERY: u32 = 5;

fn private_megabytes() -> f64 {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap();
    line.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1024.0
}

/// Run it alone, as memory that another test has freed would hide growth.
#[test]
#[ignore = "a benchmark"]
fn memory_over_a_thousand_games() {
    let (mut driver, mut monkey) = (Driver::new(Language::English, 1), Monkey::new(1, 0));
    let mut inputs = 0;
    println!("\ngames, private MB");
    Camera::with(|camera| {
        for game in 1..=1_000 {
            let mode = FIRST_MODES[game % FIRST_MODES.len()];
            monkey.finish_a_game(&mut driver, mode, |driver| {
                inputs += 1;
                if inputs % PAINT_EVERY == 0 {
                    camera.paint(&driver.frame(), (1280, 720));
                }
            });
            if game % 100 == 0 {
                println!("{game:>5} {:.1}", private_megabytes());
            }
        }
    });
}
