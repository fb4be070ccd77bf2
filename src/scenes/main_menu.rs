//! The title screen.

use super::new_game::NewGame;
use super::settings::SettingsMenu;
use super::{Context, ModeScenes, Next, Scene, Topic, records};
use crate::i18n::say;
use crate::ui::ease::wave;
use crate::ui::theme::{FLAME, GOLD};
use crate::ui::{Button, Control, Key, Style, Tone, Ui, pt, rect};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    NewGame,
    Records,
    Quit,
    Continue,
    Settings,
    Help,
}

pub struct MainMenu;

impl MainMenu {
    pub const BACKDROP: &str = "title";
}

impl Scene for MainMenu {
    type Action = Action;
    const NAME: &'static str = "MainMenu";

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        ui.backdrop(Self::BACKDROP);
        ui.motes(rect(620.0, 280.0, 640.0, 380.0), FLAME, 12);
        for (who, x, y, scale) in [
            ("archer", 790.0, 632.0, 0.76),
            ("mage", 1150.0, 632.0, 0.76),
            ("warrior", 975.0, 668.0, 0.86),
        ] {
            ui.shadow(pt(x, y - 2.0), 220.0 * scale);
            ui.fighter(who, "idle", pt(x, y), scale).mirror_if(who != "archer");
        }
        ui.picture("logo", pt(340.0, 150.0 + 2.0 * wave(ui.clock, 5.0)), 600.0);
        let tagline = Style::title(21.0).fill(GOLD);
        ui.text(say!(cx.texts, "tagline"), rect(40.0, 276.0, 600.0, 30.0), tagline);

        let entries = [
            (Action::NewGame, Tone::Gold, "sword", "new-game"),
            (Action::Records, Tone::Teal, "trophy", "records"),
            (Action::Quit, Tone::Plum, "door", "quit"),
        ];
        for (index, (action, tone, icon, id)) in entries.into_iter().enumerate() {
            let area = rect(150.0, 336.0 + index as f32 * 88.0, 380.0, 66.0);
            let button = Button::new(tone, say!(cx.texts, id)).icon(icon);
            ui.button(Control::new(action, area).numbered(index), button);
        }
        let nothing_saved =
            cx.store.latest_save().is_none().then(|| say!(cx.texts, "nothing-saved"));
        let extras = [
            (Action::Help, "question", "help", Key::HELP, None),
            (Action::Settings, "gear", "settings", Key::SETTINGS, None),
            (Action::Continue, "play", "continue", Key::Function(3), nothing_saved),
        ];
        for (index, (action, icon, id, key, refusal)) in extras.into_iter().enumerate() {
            let area = rect(30.0, 640.0, 620.0, 44.0).column(index, 3, 16.0);
            let tone = if action == Action::Continue { Tone::Teal } else { Tone::Plum };
            let button = Button::new(tone, say!(cx.texts, id)).icon(icon);
            ui.button(Control::new(action, area).key(key).refused(refusal), button);
        }
        ui.prompts(&[(Key::FULLSCREEN, say!(cx.texts, "fullscreen"))], pt(1256.0, 696.0), 1.0);
        ui.prepare_backdrop("hall");
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::NewGame => Next::push(NewGame::default()),
            Action::Records => records::open(cx),
            Action::Quit => Next::Quit,
            Action::Continue => {
                let saved = cx.store.latest_save().map(ModeScenes::of);
                saved.map_or(Next::Stay, |scenes| (scenes.resume)(cx))
            }
            Action::Settings => Next::push(SettingsMenu::default()),
            Action::Help => Next::Press(Key::HELP),
        }
    }

    fn back(&mut self, _cx: &mut Context) -> Next {
        Next::Stay
    }

    fn music(&self) -> Option<&'static str> {
        Some("title")
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        let topics = [
            ("sword", "new-game"),
            ("trophy", "records"),
            ("play", "continue"),
            ("gear", "settings"),
            ("keyboard", "keys"),
            ("pad", "pads"),
        ];
        topics
            .map(|(icon, id)| Topic::new(cx, format!("icons/{icon}"), &format!("help-{id}")))
            .into()
    }
}
