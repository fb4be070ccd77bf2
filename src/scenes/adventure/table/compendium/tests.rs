use super::Compendium;
use super::entry::{Entry, chapters};
use crate::duel::Class;
use crate::i18n::Language;
use crate::modes::adventure::Progress;
use crate::modes::adventure::cards::RULESET;
use crate::modes::adventure::tests::{begin, set_up};
use crate::modes::adventure::words::cards::card_name;
use crate::scenes::Next;
use crate::scenes::engine::Session;
use crate::testing::tour::tour;
use crate::testing::{Driver, audit};
use crate::ui::Key;

/// With every entry found, but for one in `missing`.
fn open(driver: &mut Driver, missing: usize) {
    let mut json = serde_json::json!({"met": {}, "endings": {}, "feats": {}});
    let entries = chapters().into_iter().flat_map(|chapter| chapter.1).enumerate();
    for (_, entry) in entries.filter(|(index, _)| (index + 1) % missing != 0) {
        let (list, key) = match entry {
            Entry::Card(it) => ("met", format!("card-{}", it.id())),
            Entry::Charm(it) => ("met", format!("charm-{}", it.id())),
            Entry::Potion(it) => ("met", format!("potion-{}", it.id())),
            Entry::Foe(it) => ("met", format!("foe-{}", it.id())),
            Entry::Ending(it) => ("endings", it.id().into()),
            Entry::Feat(it) => ("feats", it.id().into()),
        };
        json[list][key] = true.into();
    }
    let progress: Progress = serde_json::from_value(json).unwrap();
    driver.go(|cx| Next::push(Compendium { progress, ..Compendium::new(cx) })).wait(1.0);
}

fn screens(driver: &mut Driver) {
    open(driver, 3);
    for chapter in 1..=5 {
        driver.digit(chapter).press(Key::Down).wait(0.3).shot(&format!("compendium-{chapter}"));
    }
}

tour!(screens);

#[test]
fn every_page_fits() {
    let mut driver = Driver::new(Language::Portuguese, 1);
    driver.cx().store.change_settings(|settings| settings.large_text = true);
    open(&mut driver, usize::MAX);
    let mut faults = Vec::new();
    for (chapter, (_, entries)) in chapters().into_iter().enumerate() {
        driver.digit(5).digit(chapter as u8 + 1);
        (chapter..4).for_each(|_| _ = driver.press(Key::Tab));
        for entry in entries {
            let found = audit::layout(&driver.press(Key::Tab).frame());
            faults.extend(found.into_iter().map(|fault| format!("{entry:?}: {fault}")));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_card_is_veiled_until_a_journey_has_held_it() {
    let mut driver = Driver::new(Language::English, 1);
    let Entry::Card(first) = chapters()[0].1[0] else { unreachable!() };
    let name = card_name(&driver.cx().texts, first.into());
    driver.go(|cx| Next::push(Compendium::new(cx))).wait(1.0);
    assert!(driver.shows("Cards 0/") && driver.shows("Not found yet") && !driver.shows(&name));

    let game = begin(RULESET, set_up(first.class.unwrap_or(Class::Warrior), 1));
    let session = Session::begin(game, driver.go(|_| Next::Home).cx());
    session.play(session.view(0).legal()[0], driver.cx());
    driver.go(|cx| Next::push(Compendium::new(cx))).wait(1.0);
    assert!(driver.shows(&format!("{name}+")) && !driver.shows("Cards 0/"));
}
