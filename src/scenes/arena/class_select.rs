//! The choice of a class, and of how the run is to be played.

use super::challengers::Challengers;
use super::journal::JournalScene;
use super::parts::{self, topics};
use crate::duel::rival::Difficulty;
use crate::duel::{Ability, Class, Side, words};
use crate::game::Mode;
use crate::i18n::say;
use crate::modes::arena::{Arena, SetUp};
use crate::name::Name;
use crate::scenes::battle::Note;
use crate::scenes::{Context, NameEntry, Next, Outcome, Scene, Session, Topic};
use crate::ui::theme::{
    CREAM, GEM, GOLD, GOLD_LEAF, MUTED, PANEL, SAFE, TRIM, WARNING, WHITE, fade,
};
use crate::ui::{Button, Control, Fill, REST, Rect, Shape, Style, Tone, Ui, pt, rect};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Start(Class),
    /// So many steps on, round the three difficulties.
    Difficulty(usize),
    Classic,
    Name,
    Journal,
}

pub struct ClassSelect {
    set_up: SetUp,
}

/// The last name given, or a stand-in.
fn player_name(cx: &Context) -> Name {
    let stand_in = || words::unnamed(&cx.texts, Side::Player).as_str().into();
    Name::typed(&cx.settings().last_name).unwrap_or_else(stand_in)
}

impl ClassSelect {
    pub fn new(cx: &mut Context) -> Self {
        Self { set_up: cx.store.document() }
    }

    fn view_card(&self, ui: &mut Ui<Action>, cx: &Context, class: Class, area: Rect) {
        let control = Control::new(Action::Start(class), area).numbered(class as usize);
        let control = control.default_if(class == self.set_up.class);
        let state = ui.control(control.clone());
        ui.group(area.centre(), |ui| {
            if state.focused {
                ui.focus_ring(area);
            }
            ui.panel_with(area, if state.focused { Fill(CREAM, GOLD) } else { TRIM }, PANEL);
            let window = area.part(12.0, 12.0, area.w - 24.0, 218.0);
            view_window(ui, class, window, state.focused);
            self.view_facts(ui, cx, class, window.part(196.0, 10.0, window.w - 206.0, 200.0));
            view_abilities(ui, cx, class, area.part(12.0, 238.0, area.w - 24.0, 208.0));
            if let Some(key) = ui.control_label(&control, state) {
                ui.prompt_cap(&key, area.at(0.0, 0.0) + pt(16.0, 12.0));
            }
        })
        .shift(pt(0.0, -8.0 * state.lift));
    }

    fn view_facts(&self, ui: &mut Ui<Action>, cx: &Context, class: Class, area: Rect) {
        let texts = &cx.texts;
        let name = Style::title(30.0).fill(GOLD_LEAF);
        ui.text(words::class(texts, class), area.part(0.0, 0.0, area.w, 36.0), name);
        ui.icon("heart", area.at(0.0, 0.0) + pt(30.0, 56.0), 30.0);
        let hp = say!(texts, "arena-hp", hp = class.hp());
        ui.text(hp, area.part(52.0, 42.0, area.w - 52.0, 28.0), Style::title(24.0).left());
        let ranks =
            [("arena-outranks", class.prey(), GEM), ("arena-fears", class.prey().prey(), WARNING)];
        for (index, (id, other, colour)) in ranks.into_iter().enumerate() {
            let row = area.part(0.0, 78.0 + 48.0 * index as f32, area.w, 44.0);
            ui.well(row);
            ui.picture(&parts::portrait(other.id()), row.at(0.0, 0.5) + pt(23.0, 0.0), 38.0);
            let line = |y: f32| row.part(48.0, y, row.w - 52.0, 20.0);
            ui.text(say!(texts, id), line(2.0), Style::body(15.0).fill(colour).left());
            ui.text(words::class(texts, other), line(21.0), Style::title(17.0).left());
        }
        let board = SetUp { class, ..self.set_up.clone() }.board();
        let best = cx.store.records().and_then(|all| all.board(Arena::ID, &board).first());
        if let Some(best) = best {
            let best = say!(texts, "arena-best", score = texts.number(best.score));
            ui.text(best, area.part(0.0, 176.0, area.w, 22.0), Style::title(17.0).fill(GOLD));
        }
    }

    fn view_options(&self, ui: &mut Ui<Action>, cx: &Context) {
        let texts = &cx.texts;
        let [level, classic, name, journal] =
            rect(34.0, 580.0, 1212.0, 48.0).across([250.0, 310.0, REST, 230.0], 16.0);
        let level = Control::new(Action::Difficulty(1), level).numbered(3);
        let level = level.adjust(Action::Difficulty(2), Action::Difficulty(1));
        let shown = match self.set_up.classic {
            true => say!(texts, "arena-level-luck"),
            false => say!(texts, format!("arena-level-{}", self.set_up.difficulty.id())),
        };
        ui.stepper(level, "", &shown);
        let classic = Control::new(Action::Classic, classic).numbered(4);
        ui.switch(classic, &say!(texts, "records-board-classic"), self.set_up.classic);
        ui.name_field(Control::new(Action::Name, name).numbered(5), player_name(cx).as_str());
        if cx.settings().last_name.is_empty() {
            ui.tag(&say!(texts, "arena-hint-name"), name.at(0.64, 0.0), SAFE, Style::title(15.0));
        }
        let button = Button::new(Tone::Plum, say!(texts, "arena-journal")).icon("book");
        ui.button(Control::new(Action::Journal, journal.inset(0.0, 2.0)).numbered(6), button);
        let about = say!(texts, format!("arena-level-{}-about", self.set_up.level()));
        let style = Style::body(17.0).inked().accent(GOLD).left();
        ui.text(about, rect(36.0, 638.0, 1208.0, 26.0), style);
    }
}

fn view_window(ui: &mut Ui<Action>, class: Class, window: Rect, focused: bool) {
    let sky = match class {
        Class::Warrior => fade(0x7a2040, 0xe0703c),
        Class::Archer => fade(0x164c50, 0x62a845),
        Class::Mage => fade(0x2c2478, 0x4f9cd8),
    };
    let feet = window.at(0.0, 1.0) + pt(100.0, -8.0);
    ui.shapes([Shape::octagon(window, 6.0).fill(sky).inked()]);
    ui.glow(Rect::centred(feet - pt(0.0, 96.0), 200.0, 210.0), WHITE.alpha(0.35));
    ui.shadow(feet, 130.0);
    ui.fighter(class.id(), if focused { "win" } else { "idle" }, feet, 0.54);
}

fn view_abilities(ui: &mut Ui<Action>, cx: &Context, class: Class, area: Rect) {
    let texts = &cx.texts;
    let against = say!(texts, "arena-against", class = words::class(texts, class.prey()));
    ui.text(against, area.part(0.0, 0.0, area.w, 22.0), Style::title(17.0).fill(MUTED));
    let ability = |ability: &Ability| {
        let [title, text] =
            ["ability", "battle"].map(|kind| say!(texts, format!("{kind}-{}", ability.id())));
        Note::new(format!("icons/{}", ability.id()), title, text)
    };
    let mut notes: Vec<_> = Ability::of(class).iter().map(ability).collect();
    notes.push(Note::new(
        "icons/heart",
        say!(texts, "arena-on-a-win"),
        parts::reward(texts, class),
    ));
    for (index, note) in notes.iter().enumerate() {
        let rows = area.part(0.0, 26.0, area.w, area.h - 26.0);
        parts::view_note(ui, note, rows.row(index, notes.len(), 4.0));
    }
}

impl Scene for ClassSelect {
    type Action = Action;
    const NAME: &'static str = "ClassSelect";

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        ui.backdrop("hall");
        ui.heading(&say!(cx.texts, "arena-choose-class"));
        for (index, class) in Class::ALL.into_iter().enumerate() {
            let area = rect(34.0, 104.0, 1212.0, 458.0).column(index, 3, 20.0);
            ui.arrive(index, |ui| self.view_card(ui, cx, class, area));
        }
        self.view_options(ui, cx);
        ui.footer();
        ui.prepare_backdrop(parts::venue(0));
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Start(class) => self.set_up.class = class,
            // Classic has no difficulties, so asking for one leaves it.
            Action::Difficulty(_) if self.set_up.classic => self.set_up.classic = false,
            Action::Difficulty(steps) => {
                self.set_up.difficulty =
                    Difficulty::ALL[(self.set_up.difficulty as usize + steps) % 3];
            }
            Action::Classic => self.set_up.classic = !self.set_up.classic,
            Action::Name => {
                let title = say!(cx.texts, "arena-your-name");
                return Next::push(NameEntry::new(title, player_name(cx).as_str()));
            }
            Action::Journal => return Next::push(JournalScene::new(None, cx)),
        }
        cx.store.change_document(|kept: &mut SetUp| *kept = self.set_up.clone());
        let Action::Start(_) = action else { return Next::Stay };
        let set_up = SetUp { name: Some(player_name(cx)), ..self.set_up.clone() };
        Session::start(set_up, cx)
            .map_or(Next::Stay, |run| Next::replace(Challengers::new(run, cx)))
    }

    fn resume(&mut self, outcome: Outcome, cx: &mut Context) -> Next {
        if let Outcome::Named(name) = outcome {
            cx.store.change_settings(|settings| settings.last_name = name.to_string());
        }
        Next::Stay
    }

    fn music(&self) -> Option<&'static str> {
        Some("title")
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        let list = [
            ("crown", "arena-run"),
            ("combo", "duel-ranks"),
            ("eye", "arena-levels"),
            ("dice", "arena-classic"),
            ("book", "arena-journal"),
            ("spyglass", "arena-wary"),
        ];
        topics(cx, &list)
    }
}
