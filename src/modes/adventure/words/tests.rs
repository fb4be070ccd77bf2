use super::*;
use crate::duel::{Class, Side};
use crate::i18n::Language;
use crate::modes::adventure::cards::{Card, CardDuel, CardId, Opening, Status};
use crate::modes::adventure::rules::Guardian;

#[test]
fn every_charm_encounter_ending_and_guardian_has_words_of_its_own() {
    for texts in Language::ALL.map(Texts::embedded).iter() {
        let mut pairs = Charm::all(1).into_iter().map(|it| charm(texts, it)).collect::<Vec<_>>();
        pairs.extend(Potion::all(1).into_iter().map(|it| potion(texts, it)));
        pairs.extend(Ending::ALL.map(|it| ending(texts, it)));
        pairs.extend(Trail::all(1).into_iter().map(|it| trail(texts, it)));
        pairs.extend(Encounter::all(1).into_iter().map(|it| encounter(texts, it)));
        let mut all: Vec<String> = pairs.into_iter().flat_map(<[String; 2]>::from).collect();
        for foe in Guardian::all(1).into_iter().map(Foe::Guardian).chain([Foe::Knight, Foe::Archer])
        {
            all.push(habit(texts, foe));
            all.extend(
                [Line::Greeting, Line::Beaten, Line::Triumph].map(|it| line(texts, foe, it)),
            );
        }
        for encounter in Encounter::all(1) {
            for (index, choice) in encounter.options().iter().enumerate() {
                all.extend([
                    option(texts, encounter, index).0,
                    outcome(texts, encounter, index, true),
                ]);
                all.extend((choice.percent < 100).then(|| outcome(texts, encounter, index, false)));
            }
        }
        for (index, text) in all.iter().enumerate() {
            assert!(!text.contains("adventure-") && !text.contains('{'), "{text}");
            assert!(!all[..index].contains(text), "{text}");
        }
    }
}

#[test]
fn a_gamble_shows_its_odds_and_both_outcomes() {
    let stakes = option(&Texts::embedded(Language::English), Encounter::named("shells"), 0).1;
    assert_eq!(stakes, "50%: +12 gems. Otherwise −6 gems");
}

/// A card in her hand, while she has these statuses, and the numbers that it is made of.
fn in_hand(id: &str, statuses: &[(Status, u32)]) -> (String, u32, u32) {
    let card = Card::from(CardId::named(id));
    let mut view = CardDuel::begin(Opening::sample(Class::Warrior, "rumi", 0)).0.view();
    view.hand[0].card = card;
    view.table.deal(0, card);
    statuses.iter().for_each(|&(status, n)| view.table.fighters[0].set(status, n));
    let lines = cards::card_lines_now(&Texts::embedded(Language::English), &view, Side::Player, 0);
    let hit = card.effects().find(|it| it.is_hit()).unwrap();
    (lines.join(" "), hit.n.at(false), hit.more.at(false))
}

#[test]
fn a_bonus_is_said_to_be_in_a_number_only_when_it_is() {
    let (text, n, more) = in_hand("condor-dive", &[(Status::Might, 12)]);
    assert!(text.contains(&format!("Deal {}, +{more} if", n + 12)), "{text}");
    let (text, n, more) = in_hand("follow-up", &[(Status::Might, 12), (Status::Combo, 2)]);
    let said = format!("Deal {} ({} from *combo*)", n + 12 + 2 * more, 2 * more);
    assert!(text.contains(&said), "{text}");
}

#[test]
fn weakness_halves_a_cards_number_after_might() {
    let (text, n, _) = in_hand("stone", &[(Status::Might, 20), (Status::Weak, 1)]);
    assert_eq!(text, format!("Deal {}.", (n + 20) / 2));
}

#[test]
fn a_bonus_to_each_hit_says_so() {
    let (text, _, more) = in_hand("flurry", &[]);
    assert!(text.contains(&format!("each hit +{more} per")), "{text}");
}

#[test]
fn a_keyword_is_explained_with_no_stand_in_for_its_number() {
    for texts in &Language::ALL.map(Texts::embedded) {
        for text in Status::ALL.map(|status| cards::status_text(texts, status, 0)) {
            assert!(!text.contains('X') && !text.contains(" 0 "), "{text}");
        }
    }
}

#[test]
fn a_card_counts_what_it_first_adds_to_its_own_bonus_and_says_so_first() {
    let (text, n, more) = in_hand("momentum", &[]);
    let said = format!("*Always:* Gain 2 *combo*. *Win:* Deal {} ({} from", n + 2 * more, 2 * more);
    assert!(text.starts_with(&said), "{text}");
}
