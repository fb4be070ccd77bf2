//! What rivals are called, what they say, and what the journal says of them.

use crate::duel::rival::{Bluff, HINT_WORDINGS, Habit, Line, Reaction, Rival, Tell};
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

/// Gossip that points towards the reaction. A rival who never notices has only the rumour.
pub fn warning(texts: &Texts, rival: &Rival) -> String {
    text(texts, rival, if rival.wariness.is_some() { "warning" } else { "rumour" })
}

/// What the rival says on noticing that it is being exploited.
pub fn wary(texts: &Texts, rival: &Rival) -> String {
    text(texts, rival, "wary")
}

/// Any rival's habit, on one short line.
pub fn habit(texts: &Texts, habit: Habit) -> String {
    let throws = match habit {
        Habit::Favours(throw) => [throw; 2],
        Habit::Alternates(first, second)
        | Habit::Temper { calm: first, stung: second }
        | Habit::Cornered { healthy: first, wounded: second } => [first, second],
        _ => return say!(texts, format!("habit-{}", habit.id())),
    };
    let [first, second] = throws.map(|it| say!(texts, format!("throw-{}", it.id())).to_lowercase());
    say!(texts, format!("habit-{}", habit.id()), first = first, second = second)
}

/// Points towards a habit without giving it away.
pub fn riddle(texts: &Texts, habit: Habit) -> String {
    match habit {
        Habit::Favours(throw) => say!(texts, format!("riddle-favours-{}", throw.id())),
        _ => say!(texts, format!("riddle-{}", habit.id())),
    }
}

pub fn reaction(texts: &Texts, rival: &Rival) -> String {
    match rival.wariness.map(|wariness| wariness.reaction) {
        Some(Reaction::Outguesses) => say!(texts, "reaction-outguesses"),
        Some(Reaction::SwitchesTo(other)) => habit(texts, other),
        None => String::new(),
    }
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
            for rival in RIVALS.of(2) {
                for about in [name, title, rumour, habit_note, tell_note, warning, wary, reaction] {
                    assert!(!about(texts, rival).is_empty());
                }
                for it in rival.habits() {
                    assert!(habit(texts, it).contains('*') && !riddle(texts, it).contains('*'));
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
