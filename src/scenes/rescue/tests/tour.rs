use super::Action::{FastAttack, FreePrisoner, SignalPrisoner, Spy, Wait};
use super::*;
use crate::testing::tour;

fn first_nights(driver: &mut Driver) {
    driver.digit(1).wait(0.5).digit(3);
    for page in 1..=4 {
        driver.wait(1.5).shot(&format!("rescue-story-{page}")).press(Key::Confirm);
    }
    driver.wait(1.0).shot("rescue-map-new").press(Key::Confirm).wait(1.0).shot("rescue-briefing");
    driver.digit(1).wait(1.0).shot("rescue-camp-first");
    take(driver, &[Wait]);
    driver.shot("rescue-camp-faces");
    driver.press(Key::HELP).wait(1.0).shot("rescue-camp-help").press(Key::Back);
    driver.digit(4).wait(0.5).shot("rescue-camp-refusal");
    take(driver, &[Wait; 3]);
    driver.shot("rescue-camp-now").digit(4).wait(2.0).shot("rescue-camp-freed");
    await_ending(driver);
    driver.shot("rescue-end-alone").digit(1).wait(0.5).digit(1).wait(1.0).shot("rescue-camp-gap");
    take(driver, &[Wait; 4]);
    driver.press(Key::Left).press(Key::Left).wait(0.3).shot("rescue-camp-signal");
    take(driver, &[SignalPrisoner]);
    driver.shot("rescue-camp-key");
    wait_for_dawn(driver);
    driver.shot("rescue-end-dawn").digit(2).wait(4.0).shot("rescue-solution").press(Key::Back);
    driver.wait(0.5).digit(1).wait(0.5).digit(2).wait(1.0).shot("rescue-camp-dog");
    take(driver, &[Wait]);
    driver.digit(4).wait(2.0).shot("rescue-camp-freed-dog");
    await_ending(driver);
    driver.shot("rescue-end-dog").digit(1).wait(0.5).digit(1).wait(1.0);
    take(driver, &[Wait, Wait]);
    driver.press(Key::Right).press(Key::Right).wait(0.3).shot("rescue-camp-spy");
    take(driver, &[Spy]);
    driver.shot("rescue-camp-spied");
    win(driver);
}

fn fights(driver: &mut Driver) {
    driver.digit(1).wait(0.5).digit(1).wait(1.0).shot("rescue-camp-attack");
    take(driver, &[FastAttack]);
    driver.wait(3.0).shot("rescue-duel");
    duel(driver, Throw::down);
    leave_duel(driver);
    await_ending(driver);
    driver.shot("rescue-end-beaten").digit(1).wait(0.5).digit(1).wait(1.0);
    take(driver, &[FastAttack]);
    duel(driver, Throw::up);
    driver.shot("rescue-duel-won");
    leave_duel(driver);
    driver.shot("rescue-camp-knight-beaten");
    win(driver);
    driver.press(Key::Back).wait(1.0).shot("rescue-map");
    driver.press(Key::HELP).wait(1.0).shot("rescue-map-help").press(Key::Back);
}

fn twists(driver: &mut Driver) {
    for (id, opening) in [
        ("thick_mist", [Wait, Spy]),
        ("dry_leaves", [Spy, Wait]),
        ("clockwork", [Wait, Spy]),
        ("longest_night", [Wait, Wait]),
    ] {
        driver.go(|cx| Map::enter(designed(id), cx));
        driver.wait(1.0).shot(&format!("rescue-briefing-{id}")).digit(1).wait(1.0);
        take(driver, &opening);
        driver.shot(&format!("rescue-camp-{id}"));
    }
    driver.click(crate::ui::pt(100.0, 120.0)).shot("rescue-camp-note").press(Key::BackTab);
    let plan = solve(saved(driver).night()).unwrap();
    take(driver, &plan[..plan.len() - 1]);
    driver.shot("rescue-camp-late");
    take(driver, &[FreePrisoner]);
    await_ending(driver);
    driver.shot("rescue-end-finale").digit(1).wait(1.0).shot("rescue-briefing-endless");
    driver.digit(2).wait(1.0).shot("rescue-camp-endless");
    driver.press(Key::Up).shot("rescue-camp-hearts");
    win(driver);
    driver.shot("rescue-end-streak").digit(1).wait(0.5).digit(1).wait(1.0);
    wait_for_dawn(driver);
    driver.shot("rescue-end-streak-over");
    driver.go(crate::scenes::records::open).wait(1.0).shot("rescue-records");
}

fn puzzles(driver: &mut Driver) {
    driver.go(|cx| Next::push(Map::at_next(true, cx))).wait(1.0).shot("rescue-book-new");
    driver.press(Key::Confirm).wait(1.0).shot("rescue-puzzle-first");
    driver.press(Key::Left).press(Key::Left).wait(0.3).shot("rescue-puzzle-preview-later");
    take(driver, &[Wait]);
    driver.press(Key::Left).press(Key::Left).wait(0.3).shot("rescue-puzzle-preview");
    win(driver);
    driver.shot("rescue-end-puzzle").go(|cx| Map::enter(Course::Book(23), cx)).wait(1.0);
    driver.shot("rescue-puzzle-last").press(Key::HELP).wait(1.0).shot("rescue-puzzle-help");
    driver.press(Key::Back).wait(0.5).press(Key::Char('d')).wait(0.5).shot("rescue-puzzle-dog");
    driver.press(Key::Char('d')).press(Key::Char('h')).wait(0.5).shot("rescue-puzzle-hint");
    take(driver, &[Wait; 9]);
    driver.shot("rescue-puzzle-lost").press(Key::Char('v')).wait(1.0).shot("rescue-puzzle-ask");
    driver.digit(2).wait(4.0).shot("rescue-puzzle-answer").press(Key::Back).wait(1.0);
    win(driver.press(Key::Char('r')));
    driver.shot("rescue-end-book").press(Key::Back).wait(1.0).shot("rescue-book");
    driver.press(Key::HELP).wait(1.0).shot("rescue-book-help");
}

fn visit(driver: &mut Driver) {
    first_nights(driver);
    fights(driver);
    twists(driver);
    puzzles(driver);
}

tour!(visit);
