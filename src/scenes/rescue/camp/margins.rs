//! What stands beside the timeline: the watch, the stakes and tonight's twists.

use super::choices::Choice;
use crate::duel::{self, Class, Fighter};
use crate::i18n::say;
use crate::modes::rescue::rules::{Ending, Heroine, Night, Terms, Twist};
use crate::modes::rescue::words;
use crate::scenes::{Context, Topic};
use crate::ui::theme::{CRIMSON, GOLD, GOLD_LEAF, MUTED, PARCHMENT, TRIM, WARNING, WELL};
use crate::ui::{Control, Key, Rect, Shape, Style, Ui, pt, rect};

const LEFT: Rect = rect(16.0, 12.0, 218.0, 76.0);
const RIGHT: Rect = rect(1046.0, 12.0, 218.0, 72.0);

pub fn star_icon(lit: bool) -> &'static str {
    if lit { "star" } else { "star-empty" }
}

fn weapon(class: Class) -> &'static str {
    match class {
        Class::Warrior => "sword",
        Class::Archer => "bow",
        Class::Mage => "staff",
    }
}

/// Annalyn's folder in `assets/sprites/fighters`.
pub fn fighter(class: Class) -> String {
    format!("annalyn-{}", weapon(class))
}

/// A night's twists, each with its picture and its rule.
pub fn night_notes(cx: &Context, terms: &Terms) -> Vec<Topic> {
    let note = |&twist: &Twist| {
        let picture = match twist {
            Twist::LightSleeper => "camp/portrait-knight-awake",
            Twist::Lullaby => "icons/note",
            Twist::DryLeaves => "effects/leaf",
            Twist::Whisper => "camp/portrait-prisoner-awake",
            Twist::Clockwork => "icons/gear",
            Twist::Mist => "effects/dust",
            Twist::TwoLocks => "icons/lock",
        };
        let [title, text] = words::twist(&cx.texts, twist);
        Topic { picture: picture.into(), title, text }
    };
    let clouds =
        (!terms.clouds.is_empty()).then(|| Topic::new(cx, "icons/cloud", "rescue-twist-clouds"));
    terms.twists.iter().map(note).chain(clouds).collect()
}

pub fn view_watch(ui: &mut Ui<Choice>, title: &str, night: &Night) {
    let (texts, watch, last) = (ui.viewing.texts, night.watch() + 1, night.naps().len());
    ui.panel(LEFT);
    ui.text(title, LEFT.part(12.0, 8.0, 194.0, 24.0), Style::title(17.0).fill(MUTED));
    let (line, fill) = if night.ending() == Some(Ending::Dawn) {
        (say!(texts, "rescue-dawn"), WARNING.into())
    } else if watch == last {
        (say!(texts, "rescue-last-watch"), WARNING.into())
    } else {
        (format!("{} {watch}/{last}", say!(texts, "rescue-watch")), GOLD_LEAF)
    };
    ui.text(line, LEFT.part(12.0, 34.0, 194.0, 34.0), Style::title(28.0).fill(fill));
}

/// `back` is the text for what Esc does.
pub fn view_prompts(ui: &mut Ui<Choice>, back: &str) {
    for (key, id, y) in [(Key::HELP, "help", 110.0), (Key::Back, back, 148.0)] {
        ui.prompts(&[(key, say!(ui.viewing.texts, id))], pt(1262.0, y), 1.0);
    }
}

pub fn view_stakes(ui: &mut Ui<Choice>, night: &Night, health: Option<Heroine>) {
    if let Some(Heroine { class, hp, max_hp }) = health {
        ui.panel(RIGHT);
        let centre = RIGHT.at(0.0, 0.5) + pt(40.0, 0.0);
        ui.medallion(&format!("fighters/{}/portrait", fighter(class)), centre, 46.0, TRIM);
        ui.icon(weapon(class), centre + pt(22.0, 18.0), 28.0);
        let figures = duel::words::health(&Fighter::with_hp(class, hp, max_hp));
        ui.text(figures, RIGHT.part(82.0, 10.0, 122.0, 26.0), Style::title(20.0));
        return ui.hp_bar(RIGHT.part(82.0, 42.0, 122.0, 14.0), hp as f32, hp as f32, max_hp, false);
    }
    view_stars(ui, night.stars_at_stake(), [("key", false), ("dagger", true), ("paw", true)]);
}

/// Each with a badge for what earns it, which is crossed out if that is to do without.
pub fn view_stars(ui: &mut Ui<Choice>, at_stake: [bool; 3], badges: [(&str, bool); 3]) {
    ui.panel(RIGHT);
    for (index, (lit, (icon, is_crossed))) in at_stake.into_iter().zip(badges).enumerate() {
        let centre = RIGHT.inset(10.0, 0.0).column(index, 3, 0.0).centre() - pt(4.0, 2.0);
        ui.icon(star_icon(lit), centre, 48.0);
        let badge = Rect::centred(centre + pt(18.0, 14.0), 28.0, 28.0);
        ui.shapes([Shape::ellipse(badge).fill(WELL).stroke(TRIM.1, 3.0)]);
        ui.icon(icon, badge.centre(), 22.0);
        if is_crossed {
            ui.shapes([Shape::line([badge.at(0.16, 0.16), badge.at(0.84, 0.84)], WARNING, 3.0)]);
        }
    }
}

/// Past `most_named`, all but the first show only their pictures. Returns whether one of them is
/// being explained.
pub fn view_notes(ui: &mut Ui<Choice>, notes: &[Topic], most_named: usize) -> bool {
    let mut explained = None;
    for (index, note) in notes.iter().enumerate() {
        let named = index == 0 || notes.len() <= most_named;
        let row = |row: usize| rect(LEFT.x, 102.0 + row as f32 * 42.0, LEFT.w, 36.0);
        let area =
            if named { row(index) } else { row(index.div_ceil(4)).column((index - 1) % 4, 4, 6.0) };
        let (room, state) = ui.slot(Control::new(Choice::Note(index), area).silent());
        let centre = if named { room.at(0.0, 0.5) + pt(10.0, 0.0) } else { room.centre() };
        ui.picture(&note.picture, centre, 30.0);
        if named {
            let style = Style::title(17.0).fill(GOLD).left();
            ui.text(&note.title, room.part(34.0, 2.0, room.w - 32.0, room.h - 4.0), style);
        }
        if state.focused {
            explained = Some(note);
        }
    }
    if let Some(note) = explained {
        let style = Style::body(18.0).dark().accent(CRIMSON);
        let words = format!("*{}*\n{}", note.title, note.text);
        let height = ui.sized(style).height(&words, 296.0).ceil() + 2.0;
        let room = rect(266.0, 196.0, 296.0, height);
        ui.panel_with(room.inset(-18.0, -14.0), TRIM, PARCHMENT);
        ui.text(words, room, style);
    }
    explained.is_some()
}
