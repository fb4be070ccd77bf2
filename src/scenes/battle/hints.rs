//! Advice for a first duel. Each piece shows once, for one throw.

use super::{Action, Source, Staging};
use crate::duel::Side;
use crate::i18n::say;
use crate::scenes::Context;
use crate::ui::{Pointing, Ui, pt};

/// Throws enough for a habit to show.
const THROWS_FOR_A_HABIT: usize = 4;

#[derive(Clone, Copy)]
pub enum Hint {
    Throw,
    Tell,
    Habit,
    Secret,
    Wary,
    Marks,
}

/// Only a line that points to a throw has starred words.
pub fn is_telling(staging: &Staging) -> bool {
    staging.line.as_ref().is_some_and(|line| line.contains('*'))
}

impl Hint {
    pub fn due(source: &dyn Source, staging: &Staging, cx: &mut Context) -> Option<Self> {
        if !staging.news.is_empty() {
            return None;
        }
        let throws = source.duel().history().len();
        let marks = &staging.corners[Side::Rival as usize].marks;
        let moments = [
            (if source.thrown().is_some() { Self::Secret } else { Self::Throw }, throws == 0),
            (Self::Wary, staging.rival_is_wary()),
            (Self::Tell, is_telling(staging)),
            (
                Self::Habit,
                source.has_habits() && throws >= THROWS_FOR_A_HABIT && staging.line.is_none(),
            ),
            (Self::Marks, marks.iter().any(|it| it.kept_habit.is_some()) && staging.line.is_none()),
        ];
        let (hint, _) = moments.into_iter().find(|(hint, now)| *now && cx.first_time(hint.id()))?;
        cx.play("hint");
        Some(hint)
    }

    fn id(self) -> &'static str {
        match self {
            Self::Throw => "battle-hint-throw",
            Self::Tell => "battle-hint-tell",
            Self::Habit => "battle-hint-habit",
            Self::Secret => "battle-hint-secret",
            Self::Wary => "battle-hint-wary",
            Self::Marks => "battle-hint-marks",
        }
    }

    pub fn view(self, ui: &mut Ui<Action>) {
        let (tip, way, width) = match self {
            Self::Throw | Self::Secret => (pt(640.0, 520.0), Pointing::Down, 400.0),
            Self::Tell | Self::Wary => (pt(660.0, 264.0), Pointing::Up, 400.0),
            // Narrow, to keep clear of the rival's face.
            Self::Habit | Self::Marks => (pt(788.0, 182.0), Pointing::Up, 290.0),
        };
        ui.hint(&say!(ui.viewing.texts, self.id()), tip, way, width);
    }
}
