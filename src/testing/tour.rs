//! A tour is a function that visits screens and calls `Driver::shot` on each.

use std::path::Path;

use super::{Driver, audit};
use crate::i18n::Language;
use crate::platform::still::Camera;

/// Makes two tests of a tour: one checks every text, and one, for `make shots`, saves pictures.
macro_rules! tour {
    ($tour:path) => {
        #[test]
        fn every_text_fits_and_can_be_read() {
            $crate::testing::tour::check($tour);
        }

        #[test]
        #[ignore = "writes target/shots"]
        fn shots() {
            $crate::testing::tour::photograph($tour);
        }
    };
}
pub(crate) use tour;

fn take(tour: fn(&mut Driver), language: Language, large: bool, long: bool) -> Driver {
    let mut driver = Driver::new(language, 1);
    driver.long_names = long;
    driver.cx().store.change_settings(|settings| settings.large_text = large);
    tour(&mut driver);
    assert!(!driver.shots.is_empty());
    driver
}

/// Both languages, both text sizes, the longest names.
pub fn check(tour: fn(&mut Driver)) {
    audit_tour(tour, true);
}

/// As `check` but paints nothing, for hundreds of screens that differ only in their words.
pub fn check_layout(tour: fn(&mut Driver)) {
    audit_tour(tour, false);
}

fn audit_tour(tour: fn(&mut Driver), with_contrast: bool) {
    let mut faults = Vec::new();
    for language in Language::ALL {
        for large in [false, true] {
            let Driver { shots, hidden, .. } = &take(tour, language, large, true);
            let mut report = |name: &str, found: Vec<String>| {
                let place =
                    format!("{name} ({}{})", language.tag(), if large { ", large" } else { "" });
                faults.extend(found.into_iter().map(|fault| format!("{place}: {fault}")));
            };
            shots.iter().for_each(|(name, frame)| report(name, audit::layout(frame)));
            hidden.iter().for_each(|(name, fault)| report(name, vec![fault.clone()]));
            if with_contrast && !large && language == Language::Portuguese {
                Camera::with(|camera| {
                    shots
                        .iter()
                        .for_each(|(name, frame)| report(name, audit::contrast(frame, camera)));
                });
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// `SHOTS_HEIGHT=1080` changes the size, `SHOTS_ONLY=part` picks by language or name, and
/// `SHOTS_LARGE=1` uses the larger text and the longest names.
pub fn photograph(tour: fn(&mut Driver)) {
    let setting = |name| std::env::var(name).unwrap_or_default();
    let height = setting("SHOTS_HEIGHT").parse().unwrap_or(720);
    let large = !setting("SHOTS_LARGE").is_empty();
    for language in Language::ALL {
        let shots = take(tour, language, large, large).shots;
        Camera::with(|camera| {
            for (name, frame) in &shots {
                let file = format!("target/shots/{}/{name}.png", language.tag());
                if file.contains(&setting("SHOTS_ONLY")) {
                    camera.save(frame, (height * 16 / 9, height), Path::new(&file));
                }
            }
        });
    }
}
