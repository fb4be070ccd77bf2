//! What rivals are called, what they say, and what the journal says of them.

use crate::duel::rival::{Bluff, HINT_WORDINGS, Line, Rival, Tell};
use crate::i18n::{Texts, say};

fn text(texts: &Texts, rival: &Rival, part: &str) -> String {
    say!(texts, format!("rival-{}-{part}", rival.id))
}

pub fn name(texts: &Texts, rival: &Rival) -> String {
    text(texts, rival, "name")
}

pub fn title(texts: &Texts, rival: &Rival) -> String {
    text(texts, rival, "title")
}

/// Gossip that points towards the habit without giving it away.
pub fn rumour(texts: &Texts, rival: &Rival) -> String {
    text(texts, rival, "rumour")
}

pub fn habit_note(texts: &Texts, rival: &Rival) -> String {
    text(texts, rival, "habit")
}

pub fn tell_note(texts: &Texts, rival: &Rival) -> String {
    let id = match rival.tell {
        Tell::Honest => "honest",
        Tell::Gesture(throw) => throw.id(),
        Tell::Bluffs(Bluff::Always) => "always",
        Tell::Bluffs(Bluff::WhenTaunting) => "taunting",
        Tell::Bluffs(Bluff::WhenWounded) => "wounded",
        Tell::Bluffs(Bluff::AfterLosing) => "after-losing",
        Tell::Bluffs(Bluff::InEvenRounds) => "even-rounds",
    };
    say!(texts, format!("arena-tell-{id}"))
}

/// For the window: a hint's key words are in *stars*.
pub fn line(texts: &Texts, rival: &Rival, line: Line) -> String {
    match line {
        Line::Hint { throw, wording } => {
            text(texts, rival, &format!("{}-{}", throw.id(), wording % HINT_WORDINGS + 1))
        }
        Line::Greeting => text(texts, rival, "greeting"),
        Line::Ouch => text(texts, rival, "ouch"),
        Line::Gloat => text(texts, rival, "gloat"),
        Line::Beaten => text(texts, rival, "beaten"),
        Line::Triumph => text(texts, rival, "triumph"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::duel::Throw;
    use crate::duel::rival::RIVALS;
    use crate::i18n::Language;

    #[test]
    fn every_rival_has_every_text_and_only_hints_have_stars() {
        for texts in &Language::ALL.map(Texts::embedded) {
            for rival in RIVALS.of(1) {
                for about in [name, title, rumour, habit_note, tell_note] {
                    assert!(!about(texts, rival).is_empty());
                }
                let hints = (0..HINT_WORDINGS)
                    .flat_map(|wording| Throw::ALL.map(|throw| Line::Hint { throw, wording }));
                let chatter =
                    [Line::Greeting, Line::Ouch, Line::Gloat, Line::Beaten, Line::Triumph];
                for said in hints.chain(chatter) {
                    let words = line(texts, rival, said);
                    let stars = if matches!(said, Line::Hint { .. }) { 2 } else { 0 };
                    assert_eq!(words.matches('*').count(), stars, "{words}");
                }
            }
        }
    }
}
