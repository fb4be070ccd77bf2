//! The host's controls in the middle of a game.

mod holder;
mod seats;

use holder::Holder;

use super::cast::Cast;
use super::help;
use super::setting::Setting;
use crate::game::Mode;
use crate::i18n::say;
use crate::modes::cave::Cave;
use crate::modes::cave::setup::{Explorer, Setup};
use crate::scenes::dialog;
use crate::scenes::{Ask, Context, NameEntry, Next, Outcome, Pause, Scene, Session, Topic, room};
use crate::ui::{Button, Control, Input, REST, Rect, Tone, Ui, pt};
use seats::Action;

const END: usize = 1;

pub struct Host {
    session: Session<Cave>,
    /// The seat whose name is being typed: one past the last, for a latecomer.
    naming: usize,
}

/// The pause menu of a party's game.
pub fn pause(session: &Session<Cave>) -> Next {
    let session = session.clone();
    Next::push(Pause::new(Some(Cave::ID)).with_host(move || open(&session)))
}

pub fn open(session: &Session<Cave>) -> Next {
    Next::push(Host { session: session.clone(), naming: 0 })
}

impl Host {
    fn change(&self, cx: &mut Context, change: impl FnOnce(&mut Setup)) {
        let mut setup = self.session.view(0).setup;
        change(&mut setup);
        self.session.amend(|cave| cave.change_table(setup), cx);
    }

    fn hand_on(&self, seat: usize, forward: bool, cx: &mut Context) {
        let holder = Holder::next(&self.session.view(0).setup, seat, forward, cx);
        cx.phones.give(seat, holder.guest());
        self.change(cx, |setup| holder.take(seat, setup));
    }

    fn view_foot(&self, ui: &mut Ui<Action>, cx: &Context, setup: &Setup, foot: Rect) {
        let [settings, buttons] = foot.down([44.0, REST], 14.0);
        for (index, setting) in [Setting::Choosing, Setting::Timer].into_iter().enumerate() {
            setting.stepper(ui, setup, settings.column(index, 2, 16.0), Action::Change);
        }
        let [phones, end, done] = buttons.across([REST; 3], 18.0);
        room::view_button(ui, cx, Action::Phones, phones);
        let stop = Button::new(Tone::Red, say!(cx.texts, "host-end")).icon("flag");
        ui.button(Control::new(Action::End, end), stop);
        let resume = Button::new(Tone::Teal, say!(cx.texts, "pause-resume")).icon("play");
        ui.button(Control::new(Action::Done, done).default_if(true), resume);
    }
}

impl Scene for Host {
    type Action = Action;
    const NAME: &'static str = "Host";
    const OVERLAY: bool = true;

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        let view = self.session.view(0);
        let (chosen, cast) = (self.session.asked() - self.session.waiting(), Cast::new(view.setup));
        let area =
            Rect::centred(pt(640.0, 350.0), 1140.0, 188.0 + 54.0 * seats::rows(&cast) as f32);
        dialog(ui, area, &say!(cx.texts, "host"), |ui| {
            let [list, foot] = area.inset(30.0, 36.0).down([REST, 108.0], 16.0);
            seats::view(ui, cx, (&cast, &view.game), chosen, list);
            self.view_foot(ui, cx, &cast.setup, foot);
        });
        ui.footer();
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        (input.key() == Some(Pause::HOST)).then(|| self.act(Action::Done, cx))
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Name(seat) => {
                self.naming = seat;
                let cast = Cast::new(self.session.view(0).setup);
                let title = say!(cx.texts, "cave-seat", number = seat + 1);
                return Next::push(NameEntry::new(title, cast.name(seat)));
            }
            Action::HandOn(seat, forward) => self.hand_on(seat, forward, cx),
            Action::TakeBack(seat) => _ = self.session.take_back(seat),
            Action::Change(setting, forward) => {
                self.change(cx, |setup| setting.apply(setup, forward))
            }
            Action::Guest(guest) => {
                let seat = self.session.view(0).setup.explorers.len();
                let explorer = holder::explorer_for(guest, seat, cx);
                self.session.amend(|cave| cave.seat_latecomer(explorer), cx);
                cx.phones.give(seat, Some(guest));
            }
            Action::Phones => return room::show(cx),
            Action::End => {
                return Next::push(Ask {
                    title: say!(cx.texts, "host-end"),
                    picture: "icons/flag".into(),
                    question: say!(cx.texts, "host-end-question"),
                    answers: vec![
                        Button::new(Tone::Teal, say!(cx.texts, "host-end-no")),
                        Button::new(Tone::Red, say!(cx.texts, "host-end-yes")),
                    ],
                });
            }
            Action::Done => return Next::Pop(Outcome::Finished),
        }
        Next::Stay
    }

    fn resume(&mut self, outcome: Outcome, cx: &mut Context) -> Next {
        let seat = self.naming;
        match outcome {
            Outcome::Named(name) if seat < self.session.view(0).setup.explorers.len() => {
                self.change(cx, |setup| setup.explorers[seat].name = name);
            }
            Outcome::Named(name) => {
                let explorer = Explorer { name, computer: None };
                self.session.amend(|cave| cave.seat_latecomer(explorer), cx);
            }
            Outcome::Chose(END) => {
                self.session.amend(Cave::end_early, cx);
                return Next::Pop(Outcome::Finished);
            }
            _ => {}
        }
        Next::Stay
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        let entries = [
            ("icons/robot", "hand-on"),
            ("icons/plus", "latecomer"),
            ("icons/back", "take-back"),
            ("icons/hourglass", "timer"),
            ("icons/flag", "end-early"),
        ];
        help::topics(cx, &entries)
    }
}
