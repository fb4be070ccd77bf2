//! Why Annalyn can't, the hints of the teaching nights, and the solver's plan in words.

use super::choices::{self, Choice};
use super::timeline;
use crate::i18n::say;
use crate::modes::rescue::bots::careful;
use crate::modes::rescue::rules::{Action, Night, Refusal, Sleeper, View};
use crate::modes::rescue::words;
use crate::ui::{Point, Pointing, Ui, pt};

pub const ANNALYNS_MOUTH: Point = pt(272.0, 360.0);

pub fn view_refusal(ui: &mut Ui<Choice>, refusal: Refusal) {
    let (action, why) = match refusal {
        Refusal::Blocked(action, obstacle) => (action, words::obstacle_id(obstacle)),
        Refusal::Spent(action) => (action, "spent"),
        _ => return,
    };
    let whisper = say!(ui.viewing.texts, format!("rescue-no-{}-{why}", action.id()));
    ui.speech(&whisper, ANNALYNS_MOUTH, Pointing::Left, 290.0);
}

/// Points at the next step of `plan` that is more than waiting.
pub fn view_plan(ui: &mut Ui<Choice>, plan: &[Action], night: &Night) {
    let mut ahead = plan.iter().enumerate().skip(night.deeds().len());
    if let Some((watch, step)) = ahead.find(|(_, step)| **step != Action::Wait) {
        let text = say!(ui.viewing.texts, format!("rescue-plan-{}", step.id()), watch = watch + 1);
        ui.speech(&text, timeline::foot(night, watch), Pointing::Up, 1200.0);
    }
}

enum Target {
    Button(Action),
    Watch(usize),
}

/// Whether the hint's bubble stands just over the buttons.
pub fn is_over_buttons(lesson: Option<Action>, view: &View) -> bool {
    matches!(hint(lesson, view), Some((_, Target::Button(_))))
}

/// Without a lesson it is the player's first camp, on a night that waiting won't win.
pub fn view_hint(ui: &mut Ui<Choice>, lesson: Option<Action>, view: &View) {
    let Some((id, target)) = hint(lesson, view) else { return };
    let (hold, reach) = (view.night().terms().signal_hold, view.night().terms().spy_reach);
    let text = say!(ui.viewing.texts, format!("rescue-hint-{id}"), hold = hold, reach = reach);
    match target {
        Target::Button(action) => {
            let tip = choices::area(action).at(0.5, 0.0) - pt(0.0, 22.0);
            ui.hint(&text, tip, Pointing::Down, 560.0)
        }
        Target::Watch(watch) => {
            ui.hint(&text, timeline::foot(view.night(), watch), Pointing::Up, 1200.0)
        }
    };
}

/// Uses only what Annalyn knows.
fn hint(lesson: Option<Action>, view: &View) -> Option<(&'static str, Target)> {
    let (night, is_newcomer) = (view.night(), lesson.is_none());
    let (now, can) = (night.watch(), |action| night.check(action).is_ok());
    let ahead = || now + 1..night.naps().len();
    let guards_sleep = |&watch: &usize| {
        [Sleeper::Knight, Sleeper::Archer]
            .iter()
            .all(|&guard| view.sight(watch, guard) == Some(false))
    };
    let gap =
        ahead().find(guards_sleep).filter(|_| night.uses_left(Action::SignalPrisoner) != Some(0));
    let in_reach = gap.is_some_and(|gap| gap - now <= night.terms().signal_hold);
    let chance_is_next = Action::SignalPrisoner.is_allowed(night.awake_in(now + 1), false);
    if can(Action::FreePrisoner) {
        return Some(("now", Target::Button(Action::FreePrisoner)));
    }
    if let Some(watch) = ahead().find(|&watch| timeline::is_opening(night, watch)) {
        return Some(("key", Target::Watch(watch)));
    }
    // A newcomer's night wasn't made for a lesson, so the hint must follow the best play.
    let lesson = lesson.unwrap_or_else(|| careful(view));
    Some(match lesson {
        _ if night.dog() => ("dog", Target::Button(Action::Wait)),
        _ if night.is_knight_beaten(now) => ("beaten", Target::Button(Action::Wait)),
        _ if is_newcomer && now == 0 => ("basics", Target::Button(Action::FreePrisoner)),
        Action::Spy if is_newcomer => ("spy-now", Target::Button(lesson)),
        Action::SignalPrisoner if is_newcomer && !in_reach => return None,
        Action::Wait if is_newcomer => ("gap", Target::Watch(gap?)),
        Action::FreePrisoner if now == 0 => ("goal", Target::Button(Action::Wait)),
        Action::FreePrisoner if now < 3 && view.sight(now + 1, Sleeper::Archer).is_some() => {
            ("faces", Target::Watch(now + 1))
        }
        Action::SignalPrisoner if can(lesson) && gap.is_some() => {
            (if in_reach { "signal" } else { "too-soon" }, Target::Button(lesson))
        }
        Action::SignalPrisoner if night.uses_left(lesson) == Some(0) => {
            ("wasted", Target::Button(Action::Wait))
        }
        Action::SignalPrisoner => ("gap", Target::Watch(gap?)),
        Action::Spy if gap.is_some() && night.times(lesson) > 0 => ("spied", Target::Watch(gap?)),
        Action::Spy if can(lesson) && chance_is_next => ("spy", Target::Button(lesson)),
        Action::Spy if night.uses_left(lesson) > Some(0) && night.times(lesson) == 0 => {
            ("save-spy", Target::Button(Action::Wait))
        }
        Action::FastAttack if can(lesson) => ("attack", Target::Button(lesson)),
        _ => return None,
    })
}

#[test]
fn a_newcomer_is_never_told_to_pass_up_the_best_play() {
    use crate::game::chance::{Chance, Stream};
    use crate::modes::rescue::rules::{Terms, generate};
    let mut told = std::collections::BTreeSet::new();
    for seed in 0..40 {
        let terms =
            Terms { spies: 1, spy_reach: 3, scouted: seed as usize % 13, ..Terms::default() };
        let mut night = generate(terms, false, &mut Chance::at(seed, Stream::Layout, 0));
        while night.ending().is_none() {
            let (view, best) = (night.view(), careful(&night.view()));
            if let Some((id, Target::Button(action))) = hint(None, &view) {
                assert!(action == best || id == "basics", "seed {seed}: {id}");
                told.insert(id);
            }
            night.act(best).unwrap();
        }
    }
    assert!(told.contains("signal") && told.contains("spy-now"));
}
