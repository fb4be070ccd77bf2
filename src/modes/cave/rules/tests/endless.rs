use super::*;

#[test]
fn a_table_seats_two_to_eight() {
    for explorers in [0, 1, 9, 300] {
        assert_eq!(Table::new(Rules::FULL, explorers), Err(Refusal::Explorers(explorers)));
    }
    assert_eq!(Table::new(Rules::FULL, 8).unwrap().inside().len(), 8);
}

#[test]
fn seven_among_two_is_three_each_and_one_left() {
    let mut table = after(Rules::FULL, 2, &[]);
    assert_eq!(table.draw(gems(7)), Ok(Effect::Shared { each: 3, remainder: 1 }));
    assert_eq!((table.carried(0), table.carried(1), table.path()), (3, 3, 1));
}

#[test]
fn the_path_is_one_pool_and_nobody_takes_the_lost_treasure_in_company() {
    let table = after(Rules::FULL, 2, &[(gems(3), &[]), (gems(5), &[]), (LOST, &[0, 1])]);
    assert_eq!(banked(&table), [4, 4]);
    assert_eq!((table.lost_taken(0), table.lost_taken(1), table.lost_on_path()), (0, 0, 0));
}

#[test]
fn a_leaver_gets_none_of_a_later_remainder() {
    let table = after(Rules::FULL, 3, &[(gems(6), &[0]), (gems(5), &[])]);
    assert_eq!((table.banked(0), table.carried(0), table.haul(), table.path()), (2, 0, 4, 1));
}

#[test]
fn what_leavers_cannot_split_stays_on_the_path() {
    let table = after(Rules::FULL, 4, &[(gems(7), &[0, 1])]);
    assert_eq!((banked(&table), table.path()), (vec![2, 2, 0, 0], 1));
}

#[test]
fn only_a_second_hazard_of_one_kind_ends_the_cycle() {
    let mut table = after(Rules::FULL, 3, &[(gems(10), &[2]), (LOST, &[])]);
    for kind in Hazard::ALL {
        assert_eq!(table.draw(hazard(kind)), Ok(Effect::Warned(kind)));
        table.reveal(Seats::NONE).unwrap();
    }
    assert_eq!(table.draw(hazard(Snakes)), Ok(Effect::Collapsed { hazard: Snakes, lost_each: 3 }));
    assert_eq!((banked(&table), table.cycle(), table.inside().len()), (vec![0, 0, 4], 2, 3));
    assert_eq!((table.haul(), table.path(), table.lost_on_path(), table.depth()), (0, 0, 0, 0));
    assert_eq!(table.hazards_seen().count(), 0);
}

#[test]
fn a_later_lone_leaver_takes_the_lost_treasure_with_the_path() {
    let table = after(Rules::FULL, 4, &[(gems(7), &[]), (LOST, &[0, 1]), (hazard(Fire), &[3])]);
    assert_eq!((banked(&table), table.lost_taken(3)), (vec![2, 2, 0, 7], 1));
    assert_eq!(refusal(table, LOST), Refusal::NotInDeck(LOST));
}

#[test]
fn the_lost_treasure_is_worth_five_then_ten_from_the_fourth_cycle() {
    let mut table = after(Rules::FULL, 2, &[]);
    for total in [5, 10, 15, 25, 35] {
        play(&mut table, &[(LOST, &[0]), (gems(1), &[1])]);
        assert_eq!(table.banked(0), total);
    }
    assert_eq!((table.is_over(), table.cycle(), table.winners()), (true, 5, seats(&[0])));
    assert_eq!(table.inside(), Seats::NONE);
    assert_eq!(refusal(table, gems(1)), Refusal::Over);
}

#[test]
fn a_tie_is_a_shared_win_whoever_took_the_lost_treasure() {
    let rules = Rules::Endless(Advanced { lost_treasure: true, ..Rules::BASIC.advanced() });
    let table = after(rules, 3, &[(LOST, &[0]), (gems(10), &[1]), (hazard(Rockslide), &[])]);
    assert_eq!(table.winners(), Seats::NONE);
    let mut table = table;
    play(&mut table, &[(hazard(Rockslide), &[])]);
    assert_eq!(
        (banked(&table), table.winners(), table.place(2)),
        (vec![5, 5, 0], seats(&[0, 1]), 3)
    );
}

#[test]
fn cards_outside_the_rules_are_refused() {
    let basic = after(Rules::BASIC, 2, &[]);
    for card in [gems(0), gems(16), gems(17), LOST, hazard(Mummies), hazard(Spiders)] {
        assert_eq!(refusal(basic, card), Refusal::NotInRules(card));
    }
    let printed = Card::LostTreasure(Some(5));
    assert_eq!(refusal(after(Rules::FULL, 2, &[]), printed), Refusal::NotInRules(printed));
}

#[test]
fn moves_out_of_turn_are_refused() {
    let mut table = after(Rules::FULL, 3, &[(gems(3), &[1])]);
    assert_eq!(table.reveal(Seats::NONE), Err(Refusal::CardDue));
    table.draw(gems(1)).unwrap();
    assert_eq!(refusal(table, gems(1)), Refusal::ChoicesDue);
    let before = table;
    assert_eq!(table.reveal(seats(&[0, 1])), Err(Refusal::NotInside(1)));
    assert_eq!(table.reveal(seats(&[5])), Err(Refusal::NotInside(5)));
    assert_eq!(table, before);
}

#[test]
fn the_chance_of_collapse_counts_the_hazards_seen_and_the_lost_treasure() {
    let percent = |rules, rounds: &[(Card, &[usize])]| {
        (after(rules, 2, rounds).collapse_chance() * 100.0).round()
    };
    assert_eq!(percent(Rules::FULL, &[(gems(4), &[])]), 0.0);
    assert_eq!(percent(Rules::BASIC, &[(hazard(Rockslide), &[])]), 50.0);
    let two = [(hazard(Fire), &[][..]), (hazard(Snakes), &[]), (LOST, &[])];
    assert_eq!(percent(Rules::FULL, &two[..2]), 18.0);
    assert_eq!(percent(Rules::FULL, &two), 20.0);
}
