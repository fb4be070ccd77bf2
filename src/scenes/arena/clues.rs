//! What the journal knows of a rival, as notes.

use crate::duel::rival::{Habit, Rival};
use crate::duel::words;
use crate::i18n::{Texts, say};
use crate::modes::arena::{Clue, DuelView, Journal, PROOFS};
use crate::scenes::battle::Note;

/// A clue spelled out.
pub fn found(texts: &Texts, rival: &Rival, clue: Clue) -> Note {
    let (picture, text) = match clue {
        Clue::Habit(habit) => ("icons/book", words::habit(texts, habit)),
        Clue::Tell => ("icons/eye", words::tell_note(texts, rival)),
        Clue::Reaction => ("icons/spyglass", words::reaction(texts, rival)),
    };
    Note::new(picture, say!(texts, format!("arena-clue-{}", clue.kind())), text)
}

fn with_count(texts: &Texts, title: &str, proofs: u32) -> String {
    say!(texts, "arena-clue-beaten", clue = title, proofs = proofs, needed = PROOFS)
}

/// A clue spelled out, or else a pointer to it and how near the player is.
pub fn note(texts: &Texts, journal: &Journal, rival: &Rival, clue: Clue) -> Note {
    let found = found(texts, rival, clue);
    let pointer = match clue {
        _ if journal.knows(rival, clue) => return found,
        Clue::Habit(habit) => words::riddle(texts, habit),
        Clue::Tell => say!(texts, "arena-clue-tell-unknown"),
        Clue::Reaction => words::warning(texts, rival),
    };
    let title = with_count(texts, &found.title, journal.proofs(rival, clue));
    Note::new("icons/question", title, pointer)
}

/// Every habit that the rival may have drawn, a line each.
pub fn habits(texts: &Texts, journal: &Journal, rival: &Rival) -> Note {
    let line = |habit: Habit| note(texts, journal, rival, Clue::Habit(habit)).text;
    let lines: Vec<_> = rival.habits().into_iter().map(line).collect();
    let title = say!(texts, "arena-clue-habits", habits = lines.len());
    Note::new("icons/book", title, lines.join("\n"))
}

/// The habit of this duel, or else those that it may be and how near the player is.
pub fn habit_at_hand(texts: &Texts, journal: &Journal, duel: &DuelView) -> Note {
    if let Some(habit) = duel.habit {
        let title = say!(texts, "arena-clue-habit-today");
        return Note { title, ..found(texts, duel.rival, Clue::Habit(habit)) };
    }
    let title = say!(texts, "arena-clue-which-habit", habits = duel.rival.habits().len());
    let title = with_count(texts, &title, duel.habit_beaten);
    Note::new("icons/question", title, habits(texts, journal, duel.rival).text)
}
