//! Beginning a game, leaving one, and looking at its answer.

use crate::game::Mode;
use crate::i18n::say;
use crate::modes::rescue::rules::Night;
use crate::modes::rescue::{Course, Rescue, SetUp, solution};
use crate::name::Name;
use crate::scenes::{Context, Next, Pause, Screens, Session, watch};

/// Replaces the present screen with the map, open at a course.
pub type OpenMap = fn(Course, &mut Context) -> Next;

pub fn player_name(cx: &Context) -> Name {
    Name::typed(&cx.settings().last_name).unwrap_or_else(|| say!(cx.texts, "rescue-annalyn").into())
}

/// Replaces the present screen with the one for where the game stands.
pub fn show(session: &Session<Rescue>, cx: &mut Context) -> Next {
    match Rescue::show(session.clone(), cx) {
        Next::Push(scene) => Next::Replace(scene),
        other => other,
    }
}

/// A saved streak that the new game would replace is recorded first.
pub fn begin(set_up: SetUp, dog: bool, cx: &mut Context) -> Next {
    if let Some(saved) = cx.store.has_save(Rescue::ID).then(|| Session::resume(cx)).flatten() {
        saved.amend(Rescue::leave, cx);
    }
    let is_seen = |id: &String| cx.settings().answers_seen.contains(id);
    let seen_answer = set_up.night.as_ref().is_some_and(is_seen);
    let set_up = SetUp { name: Some(player_name(cx)), dog: Some(dog), seen_answer, ..set_up };
    Session::start(set_up, cx).map_or(Next::Stay, |session| show(&session, cx))
}

/// Where the night can be played again for a record, it is noted that the answer was seen.
pub fn show_answer(course: Course, night: &Night, cx: &mut Context) -> Next {
    let Some(game) = solution(night, &cx.texts) else {
        cx.refuse(say!(cx.texts, "rescue-unwinnable"));
        return Next::Stay;
    };
    if let Course::Trail(_) | Course::Book(_) | Course::Daily(_) = course {
        cx.store.change_settings(|settings| settings.answers_seen.extend(course.id()));
    }
    watch(game)
}

/// A streak keeps its record even when it is abandoned.
pub fn pause(session: &Session<Rescue>) -> Pause {
    let (pause, session) = (Pause::new(Some(Rescue::ID)), session.clone());
    if session.view(0).streak.is_none_or(|streak| streak.rescues == 0) {
        return pause;
    }
    pause.on_abandon("rescue-leave-streak", move |cx| session.amend(Rescue::leave, cx))
}
