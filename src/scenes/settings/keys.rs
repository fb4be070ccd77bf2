//! Giving actions, and the people in the cave, keys of the player's own.

use crate::i18n::say;
use crate::scenes::dialog;
use crate::scenes::{Context, Next, Outcome, Scene, Topic};
use crate::ui::keymap::{ACTIONS, Binding, Keymap, PAIRS};
use crate::ui::theme::{GOLD, MUTED};
use crate::ui::{Button, Control, Input, Key, REST, Rect, SCREEN, Style, Tone, Ui, pt, rect};

/// An icon for each of `ACTIONS`.
const ICONS: [&str; 12] = [
    "rock", "paper", "scissors", "dice", "dice", "question", "check", "back", "play", "play",
    "play", "play",
];
/// The icon and the text's id for each side of a pair.
const SIDES: [(&str, &str); 2] = [("torch", "cave-go-on"), ("tent", "cave-leave")];

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    ShowPairs(bool),
    Bind(Binding),
    Reset,
}

#[derive(Default)]
pub struct KeyList {
    shows_pairs: bool,
}

fn title(cx: &Context, binding: Binding) -> String {
    match binding {
        Binding::Action(index) => {
            say!(cx.texts, format!("bind-{}", ACTIONS[index].0.replace('_', "-")))
        }
        Binding::Pair(person, side) => {
            say!(cx.texts, "bind-pair", person = person + 1, side = side)
        }
    }
}

fn view_icon<A: Copy + PartialEq>(ui: &mut Ui<A>, binding: Binding, area: Rect) {
    let turn = match binding.standard() {
        Key::Up => 270.0,
        Key::Down => 90.0,
        Key::Left => 180.0,
        _ => 0.0,
    };
    let icon = match binding {
        Binding::Action(index) => ICONS[index],
        Binding::Pair(_, side) => SIDES[side].0,
    };
    ui.icon(icon, area.centre(), area.w).turn(turn);
}

fn view_actions(ui: &mut Ui<Action>, cx: &Context, area: Rect) {
    let parts = |row: Rect| row.across([38.0, REST, 112.0, 100.0], 12.0);
    let [heads, rows] = area.down([24.0, REST], 6.0);
    for half in heads.grid(2, 1, 10.0).cells(2) {
        let [_, _, standard, own] = parts(half.inset(12.0, 0.0));
        for (id, head) in [("keys-standard", standard), ("keys-own", own)] {
            ui.text(say!(cx.texts, id), head, Style::title(16.0).fill(MUTED));
        }
    }
    ui.list("actions", rows.grid(2, 6, 10.0), ACTIONS.len(), |ui, index, cell| {
        // The choices run down the left column.
        let binding = Binding::Action(index / 2 + index % 2 * ACTIONS.len() / 2);
        let (room, _) = ui.slot(Control::new(Action::Bind(binding), cell).default_if(index == 0));
        let [icon, name, standard, own] = parts(room);
        view_icon(ui, binding, icon);
        ui.text(title(cx, binding), name, Style::body(19.0).left());
        ui.key_cap(&cx.keymap.label(binding.standard(), &cx.texts), standard.centre());
        match cx.keymap.key(binding) {
            key if key == binding.standard() => ui.icon("plus", own.centre(), 24.0).alpha(0.6),
            key => ui.key_cap(&cx.keymap.label(key, &cx.texts), own.centre()),
        };
    });
}

fn view_pairs(ui: &mut Ui<Action>, cx: &Context, area: Rect) {
    ui.list("pairs", area.inset(0.0, 14.0).grid(2, 4, 28.0), PAIRS.len(), |ui, person, cell| {
        let [name, slots] = cell.across([112.0, REST], 8.0);
        let who = say!(cx.texts, "keys-person", person = person + 1);
        ui.text(who, name, Style::title(19.0).fill(GOLD).left());
        for (side, (_, id)) in SIDES.into_iter().enumerate() {
            let binding = Binding::Pair(person, side);
            let (room, _) =
                ui.slot(Control::new(Action::Bind(binding), slots.column(side, 2, 10.0)));
            let label = cx.keymap.label(cx.keymap.key(binding), &cx.texts);
            let [icon, verb, cap] = room.across([32.0, REST, ui.cap_width(&label)], 6.0);
            view_icon(ui, binding, icon);
            ui.text(say!(cx.texts, id), verb, Style::body(19.0).left());
            ui.key_cap(&label, cap.centre());
        }
    });
}

impl Scene for KeyList {
    type Action = Action;
    const NAME: &'static str = "KeyList";

    fn view(&self, ui: &mut Ui<Action>, cx: &Context) {
        ui.backdrop("hall");
        ui.heading(&say!(cx.texts, "settings-keys"));
        let area = rect(34.0, 104.0, 1212.0, 552.0);
        ui.panel(area);
        let [tabs, list, foot] = area.inset(24.0, 18.0).down([42.0, REST, 66.0], 10.0);
        let places = tabs.tiles(340.0, tabs.h, 16.0).centred();
        for (index, id) in ["keys-everywhere", "keys-cave"].into_iter().enumerate() {
            let control = Control::new(Action::ShowPairs(index == 1), places.cell(index, 2));
            ui.tab(control.numbered(index), &say!(cx.texts, id), self.shows_pairs == (index == 1));
        }
        let (view_list, id): (fn(&mut Ui<Action>, &Context, Rect), _) = match self.shows_pairs {
            true => (view_pairs, "keys-cave-note"),
            false => (view_actions, "keys-note"),
        };
        view_list(ui, cx, list);
        let [note, reset] = foot.across([REST, 340.0], 24.0);
        ui.text(say!(cx.texts, id), note, Style::body(18.0).left().accent(GOLD));
        let nothing = cx.settings().keys.is_empty().then(|| say!(cx.texts, "keys-none"));
        let button = Button::new(Tone::Red, say!(cx.texts, "keys-reset")).icon("cross");
        ui.button(Control::new(Action::Reset, reset.inset(0.0, 7.0)).refused(nothing), button);
        ui.footer();
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::ShowPairs(shown) => self.shows_pairs = shown,
            Action::Bind(binding) => return Next::push(KeyCapture(binding)),
            Action::Reset => cx.change_keys(Keymap::clear),
        }
        Next::Stay
    }

    fn help(&self, cx: &Context) -> Vec<Topic> {
        vec![Topic::new(cx, "icons/keyboard", "help-options-keys")]
    }
}

/// Waits for the key that a binding is to get.
struct KeyCapture(Binding);

impl KeyCapture {
    /// Binds the key, and tells the player of every other job that it had or keeps.
    fn take(&self, key: Key, cx: &mut Context) {
        let rival = cx.change_keys(|keymap| keymap.bind(self.0, key));
        let say = |id, other| {
            let (key, now) = (cx.keymap.label(key, &cx.texts), cx.keymap.key(other));
            let now = cx.keymap.label(now, &cx.texts);
            say!(
                cx.texts,
                id,
                key = key,
                other = title(cx, other),
                now = now,
                swapped = u8::from(other.is_pair())
            )
        };
        let mut news = Vec::from_iter(rival.map(|rival| say("keys-moved", rival)));
        // At the cave's table a pair's key is the pair's, and an action has its standard one.
        news.extend(cx.keymap.holders(key, self.0).map(|other| match other.is_pair() {
            true => say("keys-shared", other),
            false => say("keys-shared-with-action", other),
        }));
        if !self.0.is_pair() && matches!(key, Key::Digit(_)) && key != self.0.standard() {
            news.push(say("keys-numbered", self.0));
        }
        if !news.is_empty() {
            cx.tell(news.join(" "));
        }
    }
}

impl Scene for KeyCapture {
    type Action = ();
    const NAME: &'static str = "KeyCapture";
    const OVERLAY: bool = true;

    fn view(&self, ui: &mut Ui<()>, cx: &Context) {
        ui.claim_every_key();
        let area = Rect::centred(SCREEN.centre(), 760.0, 240.0);
        dialog(ui, area, &title(cx, self.0), |ui| {
            view_icon(ui, self.0, area.part(50.0, 66.0, 110.0, 110.0));
            let ask = match self.0.standard() {
                // These two never reach a scene, and no text font has the arrows.
                Key::Back | Key::HELP | Key::Up | Key::Down | Key::Left | Key::Right => {
                    say!(cx.texts, "keys-press-or-delete")
                }
                key => say!(cx.texts, "keys-press-or-clear", key = cx.keymap.label(key, &cx.texts)),
            };
            ui.text(ask, area.part(196.0, 48.0, 530.0, 150.0), Style::body(22.0).left());
        });
        ui.control(Control::for_key(Key::Back, SCREEN));
        ui.prompts(&[(Key::Back, say!(cx.texts, "back"))], pt(640.0, 692.0), 0.5);
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        let key = match *input {
            Input::Key(Key::Delete) => self.0.standard(),
            Input::Key(key) if key != Key::Back => key,
            _ => return None,
        };
        if key != self.0.standard() && Keymap::free_keys().all(|free| free != key) {
            cx.refuse(say!(cx.texts, "keys-taken"));
            return Some(Next::Stay);
        }
        self.take(key, cx);
        cx.play("lock-in");
        Some(Next::Pop(Outcome::Finished))
    }

    fn act(&mut self, (): (), _cx: &mut Context) -> Next {
        Next::Stay
    }
}
