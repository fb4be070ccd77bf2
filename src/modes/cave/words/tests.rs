use super::*;
use crate::i18n::Language;
use crate::modes::cave::rules::Phase;

fn game() -> History {
    let fire = Card::Hazard(Hazard::Fire);
    let rounds = [
        (Card::Treasure(7), &[][..]),
        (Card::Treasure(1), &[]),
        (Card::LostTreasure(None), &[1]),
        (fire, &[]),
        (fire, &[]),
        (Card::Treasure(9), &[0, 2]),
    ];
    let mut game = History::new(Rules::FULL, 3).unwrap();
    for (card, leavers) in rounds {
        game.draw(card).unwrap();
        if game.table().phase() == Phase::ChoicesDue {
            game.reveal(leavers.iter().copied().collect()).unwrap();
        }
    }
    game
}

fn story(language: Language, hidden: bool) -> Vec<String> {
    let texts = Texts::embedded(language);
    let narrator = Narrator::new(&texts, ["Ana", "Rui", "Bia"]).hiding_banked(hidden);
    let (game, mut lines) = (game(), Vec::new());
    for round in game.rounds() {
        lines.extend((round.number() == 1).then(|| cycle_name(&texts, &round.table)));
        lines.push(narrator.card(round));
        lines.extend(narrator.choices(round));
    }
    lines.extend(narrator.standings(&game).into_iter().filter(|_| !hidden));
    lines
}

#[test]
fn each_round_is_told_in_a_sentence() {
    let expected = [
        "Cycle 1 of 5",
        "7 gems: 2 each, and 1 stays on the path.",
        "Everyone inside goes on.",
        "1 gem, too few to share: it stays on the path.",
        "Everyone inside goes on.",
        "The Lost Treasure! It is worth 5 to whoever leaves alone.",
        "Rui leaves alone with the Lost Treasure and banks 9!",
        "Fire! Another one will end the cycle.",
        "Everyone inside goes on.",
        "Fire again! Ana and Bia flee and lose 2 gems each.",
        "Cycle 2 of 5",
        "9 gems: 3 each.",
        "Ana and Bia leave and bank 3 each. Rui goes on alone.",
        "1. Rui: 9 points",
        "2. Ana: 3 points",
        "2. Bia: 3 points",
    ];
    assert_eq!(story(Language::English, false), expected);
    let portuguese = story(Language::Portuguese, false);
    assert_eq!(portuguese[9], "Fogo de novo! Ana e Bia fogem e perdem 2 joias cada.");
}

#[test]
fn hidden_banked_treasure_stays_out_of_the_story() {
    let story = story(Language::English, true);
    assert_eq!(story[6], "Rui leaves alone with the Lost Treasure!");
    assert_eq!(story.last().unwrap(), "Ana and Bia leave. Rui goes on alone.");
}
