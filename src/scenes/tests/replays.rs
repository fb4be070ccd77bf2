//! Under a replay's controls, no scene offers a key.

use std::collections::BTreeSet;

use crate::i18n::Language;
use crate::modes::adventure::rules::Ending;
use crate::modes::adventure::tests::first_where;
use crate::scenes::Next;
use crate::store::GameFile;
use crate::testing::{Driver, fixtures};
use crate::ui::Device;

/// Caps and prompts follow the device in use, so a scene that has none looks the same on both.
#[test]
fn only_the_controls_of_a_replay_show_keys() {
    let (mut driver, mut seen) = (Driver::new(Language::English, 1), BTreeSet::new());
    let stored = fixtures::files(&fixtures::folder("format-1").join("games"));
    let stored = stored.iter().map(|path| GameFile::read(path).unwrap());
    // Played afresh, so that it is sure to go as far as the camp.
    let journey = first_where(|it| it.journey().ending() == Some(Ending::Dog));
    let with_cards = crate::scenes::adventure::tests::rare_moment(3);
    let others = stored.filter(|file| file.mode().id() != "adventure");
    for file in others.chain([journey.file(), with_cards.file()]) {
        driver.watch(&file).digit(3).digit(3);
        let ended = driver.say("replay-ended");
        for _ in 0..5000 {
            driver.wait(0.4);
            let [keyboard, pad] = [Device::Keyboard, Device::Pad].map(|device| {
                driver.cx().device = device;
                driver.frame()
            });
            let [with_keys, with_pad] = [&keyboard, &pad].map(|it| &it.items[..it.layers[1]]);
            assert!(with_keys == with_pad, "{}: {:?}", driver.scene(), keyboard.texts);
            assert!(keyboard != pad, "the controls have lost their keys");
            seen.insert(driver.scene());
            if keyboard.texts.iter().any(|(text, _)| *text == ended) {
                break;
            }
        }
        driver.go(|_| Next::Home);
    }
    for scene in ["AdventureMap", "AdventureReward", "Battle", "Camp", "CardDuel", "CaveExpedition"]
    {
        assert!(seen.contains(scene), "{scene} is not among {seen:?}");
    }
}
