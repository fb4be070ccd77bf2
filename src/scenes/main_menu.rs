//! The title screen.

use super::new_game::NewGame;
use super::settings::SettingsMenu;
use super::{Context, ModeScenes, Next, Scene, Topic, modes, records};
use crate::i18n::say;
use crate::ui::ease::wave;
use crate::ui::theme::{FLAME, GOLD};
use crate::ui::{Button, Control, Key, REST, Style, Tone, Ui, pt, rect};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    NewGame,
    Records,
    Quit,
    Continue,
    Settings,
    Help,
}

const CONTINUE: Key = Key::Function(3);

pub struct MainMenu;

fn latest_save(cx: &Context) -> Option<&'static ModeScenes> {
    let latest = cx.store.latest_save()?;
    modes::ALL.iter().find(|mode| mode.id == latest)
}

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
        let saved = latest_save(cx);
        let menu = rect(150.0, 322.0, 380.0, 290.0);
        let list = match saved {
            Some(mode) => {
                let [first, list] = menu.down([76.0, REST], 18.0);
                let button = Button::new(Tone::Gold, say!(cx.texts, "continue")).icon(mode.icon);
                let control = Control::new(Action::Continue, first.inset(-20.0, 0.0));
                let game = say!(cx.texts, format!("mode-{}", mode.id));
                ui.button(control.key(CONTINUE).default_if(true), button.detail(game));
                list
            }
            None => menu.part(0.0, 14.0, menu.w, 242.0),
        };
        for (index, (action, tone, icon, id)) in entries.into_iter().enumerate() {
            // One button stands out: the one that Enter takes.
            let tone = if saved.is_some() && tone == Tone::Gold { Tone::Teal } else { tone };
            let area = list.row(index, entries.len(), if saved.is_some() { 18.0 } else { 22.0 });
            let button = Button::new(tone, say!(cx.texts, id)).icon(icon);
            ui.button(Control::new(action, area).numbered(index), button);
        }
        let mut extras = vec![
            (Action::Help, "question", "help", Key::HELP, None),
            (Action::Settings, "gear", "settings", Key::SETTINGS, None),
        ];
        if saved.is_none() {
            let refusal = Some(say!(cx.texts, "nothing-saved"));
            extras.push((Action::Continue, "play", "continue", CONTINUE, refusal));
        }
        let row = rect(30.0, 646.0, 620.0, 44.0).grid(3, 1, 16.0).centred();
        for (area, (action, icon, id, key, refusal)) in row.cells(extras.len()).zip(extras) {
            let button = Button::new(Tone::Plum, say!(cx.texts, id)).icon(icon);
            ui.button(Control::new(action, area).key(key).refused(refusal), button);
        }
        ui.prompts(&[(Key::FULLSCREEN, say!(cx.texts, "fullscreen"))], pt(1256.0, 696.0), 1.0);
        ui.prepare_backdrop("hall");
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        cx.store.refresh_saves();
        match action {
            Action::NewGame => Next::push(NewGame::default()),
            Action::Records => records::open(cx),
            Action::Quit => Next::Quit,
            Action::Continue => latest_save(cx).map_or(Next::Stay, |mode| (mode.resume)(cx)),
            Action::Settings => Next::push(SettingsMenu::default()),
            Action::Help => Next::Press(Key::HELP),
        }
    }

    /// Another copy of the game may save the first game that there is to continue.
    fn tick(&mut self, cx: &mut Context) -> Next {
        if cx.store.latest_save().is_none() {
            cx.store.refresh_saves_now_and_then();
        }
        Next::Stay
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
