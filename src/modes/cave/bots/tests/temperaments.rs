use super::players::{MOODY_TABLE, Player, against, record};
use super::*;
use Card::{LostTreasure, Treasure};
use Temperament::*;

#[test]
fn nobody_leaves_while_going_on_can_cost_nothing() {
    for cards in [[FIRE, SNAKES], [Treasure(12), Treasure(14)]] {
        for (temperament, strength) in Temperament::ALL.into_iter().zip(Strength::ALL.repeat(2)) {
            assert_eq!(leaves(&dealt(Rules::FULL, 2, &cards), temperament, strength), 0);
        }
    }
}

#[test]
fn each_temperament_has_a_place_where_it_leaves_and_another_stays() {
    let scare = [Treasure(12), FIRE, SNAKES, Treasure(4)];
    let full_bag = [Treasure(14), Treasure(14), Treasure(14), Treasure(14), FIRE];
    let prize = [Treasure(3), LostTreasure(None), FIRE];
    let deep = [FIRE, SNAKES, SPIDERS, MUMMIES, Treasure(4), Treasure(4), Treasure(4)];
    let deep = [deep.as_slice(), &[Treasure(4); 2]].concat();
    for (seats, cards, leaver, stayer) in [
        (4, scare.as_slice(), Timid, Greedy),
        (2, &full_bag, Greedy, Daring),
        (4, &prize, Sly, Timid),
        (4, &deep, Calculating, Greedy),
    ] {
        let game = dealt(Rules::FULL, seats, cards);
        for strength in [Strength::Novice, Strength::Seasoned] {
            let [often, seldom] = [leaver, stayer].map(|who| leaves(&game, who, strength));
            assert!(often > seldom + 30, "{strength:?}: {leaver:?} {often}, {stayer:?} {seldom}");
        }
    }
}

#[test]
fn the_moody_do_either_where_others_are_sure() {
    let game = dealt(Rules::FULL, 2, &[Treasure(14), Treasure(14), FIRE]);
    assert!((25..75).contains(&leaves(&game, Moody, Strength::Novice)));
    assert!(leaves(&game, Daring, Strength::Novice) < 15);
}

#[test]
fn temperaments_show_at_every_strength() {
    for (strength, games) in Strength::ALL.into_iter().zip([300, 300, 30]) {
        let [timid, greedy, sly] = [Timid, Greedy, Sly].map(|temperament| {
            let players = against(Player::Computer(temperament, strength), &MOODY_TABLE);
            record(Rules::FULL, &players, 0..games)
        });
        assert!(timid.caught < greedy.caught && timid.haul < greedy.haul, "{strength:?}");
        assert!(sly.picked_up > timid.picked_up.max(greedy.picked_up), "{strength:?}");
    }
}

#[test]
fn the_seasoned_win_more_than_novices_of_their_temperament() {
    for temperament in Temperament::ALL {
        let [novice, seasoned] = [Strength::Novice, Strength::Seasoned].map(|strength| {
            let players = against(Player::Computer(temperament, strength), &MOODY_TABLE);
            record(Rules::FULL, &players, 0..1500).wins
        });
        assert!(seasoned > novice + 4.0, "{temperament:?}: {novice}, {seasoned}");
    }
}

#[test]
fn only_a_novice_walks_out_to_a_sure_loss() {
    let mut game = dealt(Rules::BASIC, 2, &[Treasure(15), Treasure(14)]);
    game.reveal(Seats::only(1)).unwrap();
    deal(&mut game, &[Card::Hazard(Hazard::Rockslide)]);
    assert!(leaves(&game, Timid, Strength::Novice) > 80);
    assert_eq!(leaves(&game, Timid, Strength::Seasoned), 0);
    assert_eq!(leaves(&game, Timid, Strength::Master), 0);
}
