//! The pause menu of every mode.

use super::{Ask, dialog};
use crate::i18n::say;
use crate::scenes::settings::SettingsMenu;
use crate::scenes::{Context, Next, Outcome, Scene, room};
use crate::store::ModeId;
use crate::ui::{Button, Control, Key, PadButton, REST, Rect, SCREEN, Tone, Ui, rect};

const ABANDON: usize = 1;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Resume,
    Settings,
    Help,
    Leave,
    Abandon,
    Phones,
    Host,
}

pub struct Pause {
    saved_as: Option<ModeId>,
    /// The id of the text that asks before abandoning.
    question: &'static str,
    on_abandon: Box<dyn Fn(&mut Context)>,
    host: Option<OpenHost>,
}

type OpenHost = Box<dyn Fn() -> Next>;

impl Pause {
    pub const HOST: Key = Key::Function(5);

    /// `saved_as` is the mode whose save holds the game, if it is saved at all.
    pub fn new(saved_as: Option<ModeId>) -> Self {
        Self { saved_as, question: "abandon-question", on_abandon: Box::new(|_| {}), host: None }
    }

    /// For a game that keeps something when it is abandoned.
    pub fn on_abandon(self, question: &'static str, keep: impl Fn(&mut Context) + 'static) -> Self {
        Self { question, on_abandon: Box::new(keep), ..self }
    }

    /// Adds the way to a host's controls. If they pop as `Finished`, the game goes on.
    pub fn with_host(self, open: impl Fn() -> Next + 'static) -> Self {
        Self { host: Some(Box::new(open)), ..self }
    }
}

impl Scene for Pause {
    type Action = Action;
    const NAME: &'static str = "Pause";
    const OVERLAY: bool = true;

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        let mut entries = vec![
            (Action::Resume, Tone::Teal, "play", "pause-resume"),
            (Action::Settings, Tone::Plum, "gear", "settings"),
            (Action::Help, Tone::Plum, "question", "help"),
            (Action::Leave, Tone::Plum, "tent", "pause-leave"),
            (Action::Abandon, Tone::Red, "flag", "pause-abandon"),
        ];
        entries.retain(|entry| entry.0 != Action::Leave || self.saved_as.is_some());
        let area = Rect::centred(SCREEN.centre(), 520.0, 78.0 + entries.len() as f32 * 78.0);
        dialog(ui, area, &say!(cx.texts, "paused"), |ui| {
            for (index, (action, tone, icon, id)) in entries.into_iter().enumerate() {
                let place = area.part(40.0, 52.0 + index as f32 * 78.0, 440.0, 56.0);
                let button = Button::new(tone, say!(cx.texts, id)).icon(icon);
                ui.button(Control::new(action, place).numbered(index), button);
            }
        });
        let [host, phones] = rect(930.0, 480.0, 320.0, 122.0).down([REST, REST], 18.0);
        if self.host.is_some() {
            let control = Control::new(Action::Host, host).key(Self::HOST).unfocusable();
            let button = Button::new(Tone::Gold, say!(cx.texts, "host")).icon("crown");
            ui.button(control.pad(PadButton::LeftShoulder), button);
        }
        if cx.phones.is_in_game() {
            room::view_button(ui, cx, Action::Phones, phones);
        }
        ui.footer();
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Resume => Next::Pop(Outcome::Closed),
            Action::Settings => Next::push(SettingsMenu::default()),
            Action::Help => Next::Press(Key::HELP),
            Action::Leave => Next::Home,
            Action::Host => self.host.as_ref().map_or(Next::Stay, |open| open()),
            Action::Phones => room::show(cx),
            Action::Abandon => Next::push(Ask {
                title: say!(cx.texts, "abandon-title"),
                picture: "icons/flag".into(),
                question: say!(cx.texts, self.question),
                answers: vec![
                    Button::new(Tone::Teal, say!(cx.texts, "abandon-no")),
                    Button::new(Tone::Red, say!(cx.texts, "abandon-yes")),
                ],
            }),
        }
    }

    fn resume(&mut self, outcome: Outcome, cx: &mut Context) -> Next {
        if outcome == Outcome::Finished {
            return Next::Pop(outcome);
        }
        if outcome != Outcome::Chose(ABANDON) {
            return Next::Stay;
        }
        (self.on_abandon)(cx);
        if let Some(mode) = self.saved_as {
            cx.store.clear_save(mode);
        }
        Next::Home
    }
}
