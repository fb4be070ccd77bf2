use super::*;

const CLASSIC: Rules = Rules::BoardGame(Scoring::Classic);
const PRINTED: Rules = Rules::BoardGame(Scoring::Printed);

fn printed(value: u32) -> Card {
    Card::LostTreasure(Some(value))
}

#[test]
fn each_treasure_comes_as_often_as_the_deck_holds_it_and_returns_next_cycle() {
    let deck = [1, 2, 3, 4, 5, 5, 7, 7, 9, 11, 11, 13, 14, 15, 17];
    let mut table = after(CLASSIC, 2, &deck.map(|value| (gems(value), &[][..])));
    assert_eq!((table.haul(), table.path()), (56, 12));
    for value in 0..20 {
        let kind = if deck.contains(&value) { Refusal::NotInDeck } else { Refusal::NotInRules };
        assert_eq!(refusal(table, gems(value)), kind(gems(value)));
    }
    play(&mut table, &[(hazard(Fire), &[0, 1]), (gems(17), &[])]);
    assert_eq!((banked(&table), table.haul()), (vec![62, 62], 8));
}

#[test]
fn the_hazard_that_ends_a_cycle_leaves_the_game() {
    let fire = (hazard(Fire), &[][..]);
    let chance = |rounds: &[_]| after(CLASSIC, 2, rounds).collapse_chance();
    assert_eq!(chance(&[fire]), 2.0 / 30.0);
    assert_eq!(chance(&[fire; 3]), 1.0 / 30.0);
    assert_eq!(chance(&[fire; 5]), 0.0);
    assert_eq!(chance(&[(hazard(Fire), &[0, 1]), fire]), 2.0 / 31.0);
    assert_eq!(refusal(after(CLASSIC, 2, &[fire; 5]), fire.0), Refusal::NotInDeck(fire.0));
}

#[test]
fn the_cards_left_can_be_counted() {
    let fire = hazard(Hazard::Fire);
    let mut table = after(Rules::BoardGame(Scoring::Classic), 2, &[(gems(17), &[]), (fire, &[])]);
    assert_eq!((table.cards_left(), table.copies_left(Hazard::Fire)), (Some(29), Some(2)));
    table.draw(fire).unwrap();
    assert_eq!((table.cards_left(), table.copies_left(Hazard::Fire)), (Some(31), Some(2)));
    assert_eq!(after(Rules::FULL, 2, &[]).cards_left(), None);
}

#[test]
fn undrawn_lost_treasures_stay_and_unclaimed_ones_leave() {
    let table = after(CLASSIC, 2, &[(gems(2), &[0, 1]), (LOST, &[]), (LOST, &[])]);
    assert_eq!((table.lost_on_path(), refusal(table, LOST)), (2, Refusal::NotInDeck(LOST)));
    let table = after(CLASSIC, 2, &[(LOST, &[0, 1]), (LOST, &[])]);
    assert_eq!((table.lost_on_path(), refusal(table, LOST)), (1, Refusal::NotInDeck(LOST)));
}

#[test]
fn classic_scoring_pays_five_for_the_first_three_carried_out_and_then_ten() {
    let mut table = after(CLASSIC, 2, &[(LOST, &[0]), (gems(1), &[1])]);
    play(&mut table, &[(gems(2), &[0, 1][..]); 3]);
    play(&mut table, &[(LOST, &[]), (LOST, &[]), (LOST, &[]), (LOST, &[1])]);
    assert_eq!((banked(&table), table.lost_taken(1)), (vec![8, 4 + 5 + 5 + 10 + 10], 4));
}

#[test]
fn classic_scoring_does_not_count_the_unclaimed() {
    let mut table = after(CLASSIC, 2, &[(LOST, &[0, 1][..]); 4]);
    play(&mut table, &[(LOST, &[0])]);
    assert_eq!(banked(&table), [5, 0]);
}

#[test]
fn printed_values_join_in_order() {
    let mut table = after(PRINTED, 2, &[]);
    assert_eq!(refusal(table, LOST), Refusal::ValueDue);
    assert_eq!(refusal(table, printed(6)), Refusal::NotInRules(printed(6)));
    for value in [7, 8, 10, 12] {
        assert_eq!(refusal(table, printed(value)), Refusal::NotInDeck(printed(value)));
        play(&mut table, &[(gems(2), &[0, 1])]);
    }
    play(&mut table, &[12, 5, 8, 7].map(|value| (printed(value), &[][..])));
    play(&mut table, &[(printed(10), &[0])]);
    assert_eq!(banked(&table), [4 + 42, 4]);
    assert_eq!(refusal(after(CLASSIC, 2, &[]), printed(5)), Refusal::NotInRules(printed(5)));
}

#[test]
fn a_tie_goes_to_more_lost_treasures_and_is_shared_after_that() {
    let mut table = after(CLASSIC, 2, &[(LOST, &[1]), (gems(5), &[0])]);
    play(&mut table, &[(gems(2), &[0, 1][..]); 4]);
    assert_eq!((banked(&table), table.winners()), (vec![9, 9], seats(&[1])));
    let table = after(CLASSIC, 2, &[(gems(2), &[0, 1][..]); 5]);
    assert_eq!(table.winners(), seats(&[0, 1]));
}
