use super::*;
use crate::i18n::Language;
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
