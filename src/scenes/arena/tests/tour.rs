use super::*;
use crate::duel::rival::RIVALS;
use crate::modes::arena::play::Journal;
use crate::testing::tour;

fn help(driver: &mut Driver, name: &str) {
    driver.press(Key::HELP).wait(1.0).shot(&format!("{name}-help")).press(Key::Back);
}

fn visit_a_run(driver: &mut Driver) {
    driver.digit(1).digit(1).wait(1.0).shot("arena-classes-first");
    let name = driver.name(0);
    driver.digit(6).type_text(&name).press(Key::Confirm).press(Key::Up).wait(1.0);
    help(driver.shot("arena-classes"), "arena-classes");
    help(driver.digit(1).wait(1.0).shot("arena-challengers-first"), "arena-challengers");
    driver.digit(1).wait(0.7).shot("arena-duel-opening").wait(1.0).shot("arena-duel-first");
    help(driver, "arena-duel");
    for turn in 0..5 {
        let throw = peek(driver).stepped([1, 2, 0, 1, 2][turn]);
        press_throw(driver, throw);
        driver.wait(3.5);
    }
    fight(driver.shot("arena-duel"), Throw::up, press_throw);
    driver.shot("arena-duel-won").press(Key::Confirm);
    win_duels(driver, 4);
    win_duels(driver.shot("arena-challengers"), 4);
    driver.shot("arena-champions").digit(1).wait(2.0).shot("arena-duel-champion");
    fight(driver, Throw::up, press_throw);
    help(driver.press(Key::Confirm).wait(2.0).shot("arena-readings"), "arena-readings");
    help(driver.press(Key::Confirm).wait(2.0).shot("arena-victory"), "arena-victory");
    driver.digit(4).wait(4.2).shot("arena-replay").press(Key::Back).digit(2).wait(1.0);
    help(driver.digit(7).wait(1.0).shot("arena-journal"), "arena-journal");
    driver.press(Key::Back).digit(5).wait(1.0).shot("arena-classes-classic");
    driver.digit(2).wait(1.0).shot("arena-challengers-classic");
    fight(driver.digit(1), Throw::down, press_throw);
    driver.shot("arena-duel-lost").press(Key::Confirm).wait(2.0).shot("arena-defeat");
}

fn visit_versus(driver: &mut Driver) {
    driver.digit(2).digit(8).digit(2).digit(2).digit(1).digit(1).digit(1);
    for seat in 0..2 {
        let name = driver.name(seat);
        driver.digit(3 + seat as u8).type_text(&name).press(Key::Confirm);
    }
    help(driver.wait(1.0).shot("arena-versus"), "arena-versus");
    driver.cx().pads = vec![true];
    let fight = driver.say("arena-fight");
    driver.click_on(&fight).wait(2.0).digit(2).wait(0.5).shot("arena-versus-duel").digit(8);
    (0..2).for_each(|_| _ = driver.wait(3.0).digit(2).digit(8));
    driver.wait(3.0).shot("arena-versus-won").press(Key::Confirm).wait(1.0);
    driver.shot("arena-versus-rematch");
}

/// With nothing to tell, and with the longest sentences.
fn visit_readings(driver: &mut Driver) {
    let mut arena = Arena::new(Default::default(), driver.name(0).as_str().into(), 1);
    arena.challenge(arena.challengers()[0]).unwrap();
    let rank = crate::store::Rank { place: 1, of: 1 };
    let mut show = |arena: &Arena, name| {
        let scene = readings::Readings::new(arena.clone(), rank);
        driver.go(|_| Next::push(scene)).wait(2.0).shot(name);
    };
    show(&arena, "arena-readings-none");
    for throw in [Throw::Rock, Throw::Paper, Throw::Scissors].into_iter().cycle() {
        if arena.throw(throw).is_err() {
            break;
        }
    }
    show(&arena, "arena-readings-cycle");
}

fn visit(driver: &mut Driver) {
    visit_a_run(driver);
    visit_versus(driver);
    visit_readings(driver);
}

tour!(visit);

/// Rumours and clues differ in length, so each is shown in every place that has it.
#[test]
fn what_is_said_of_every_rival_fits() {
    crate::testing::tour::check_layout(|driver| {
        for known in [0, 9] {
            let page =
                serde_json::json!({"wins": 100, "losses": 100, "habit": known, "tell": known});
            let pages: serde_json::Map<_, _> =
                RIVALS.of(1).iter().map(|rival| (rival.id.to_owned(), page.clone())).collect();
            let journal: Journal =
                serde_json::from_value(serde_json::json!({"rivals": pages})).unwrap();
            driver.cx().store.change_document(|kept: &mut Journal| *kept = journal);
            for rival in RIVALS.of(1) {
                meet(driver, rival);
                driver.shot(rival.id);
                driver.go(|cx| Next::push(journal::JournalScene::new(Some(rival), cx)));
                driver.wait(0.5).shot(rival.id);
            }
        }
        for seed in 0..12 {
            let mut arena = Arena::new(Default::default(), driver.name(0).as_str().into(), seed);
            while let Some(&rival) = arena.challengers().first() {
                driver.go(|_| Next::Home).go(|cx| Next::push(Challengers::new(arena.clone(), cx)));
                driver.wait(0.5).shot(rival.id);
                arena.challenge(rival).unwrap();
                while let Ok(peeked) = arena.clone().throw(Throw::Rock) {
                    arena.throw(peeked.throws.of(Side::Rival).up()).unwrap();
                }
            }
        }
    });
}

#[test]
fn a_rival_s_plate_and_page_give_the_class_in_the_rival_s_gender() {
    let mut driver = Driver::new(crate::i18n::Language::Portuguese, 1);
    for (id, label) in [("sisa", "Guerreira"), ("tuta", "Arqueira"), ("quilla", "Maga")] {
        let rival = Rival::find(id).unwrap();
        meet(&mut driver, rival);
        assert!(driver.texts().contains(&label.into()), "{:?}", driver.texts());
        driver.go(|cx| Next::push(journal::JournalScene::new(Some(rival), cx))).wait(0.5);
        assert!(driver.texts().contains(&label.into()), "{:?}", driver.texts());
    }
}
