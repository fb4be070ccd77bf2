//! Tonight's score, as a strip under a game's result.

use super::cast::Cast;
use crate::game::Evening;
use crate::i18n::say;
use crate::ui::theme::{CREAM, GEM, GOLD, GOLD_LEAF, MUTED};
use crate::ui::{REST, Rect, Style, Ui};

/// It lists those who are still at the table.
pub fn view<A: Copy + PartialEq>(ui: &mut Ui<A>, evening: &Evening, cast: &Cast, area: Rect) {
    let texts = ui.viewing.texts;
    let [title, list] = area.inset(10.0, 8.0).across([130.0, REST], 8.0);
    let [tonight, games] = title.inset(0.0, 6.0).down([REST, 22.0], 0.0);
    ui.panel(area);
    ui.text(say!(texts, "evening"), tonight, Style::title(26.0).fill(GOLD_LEAF));
    ui.text(
        say!(texts, "evening-games", games = evening.games),
        games,
        Style::body(17.0).fill(MUTED),
    );
    let seat_of = |name| cast.setup.names().position(|seated| seated == name);
    let present = evening.standings.iter().filter_map(|it| Some((seat_of(&it.name)?, it)));
    let present: Vec<_> = present.collect();
    for (index, (seat, standing)) in present.iter().enumerate() {
        let cell = list.column(index, present.len(), 6.0);
        let inner = Rect::centred(cell.centre(), (cell.w - 8.0).min(190.0), cell.h - 8.0);
        let [name, figures] = inner.down([REST, 32.0], 0.0);
        let [badge, cup, wins, gem, points] = figures.across([24.0, 26.0, REST, 20.0, REST], 1.0);
        ui.well(cell);
        ui.text(
            cast.name(*seat),
            name,
            Style::body(18.0).fill(if index == 0 { GOLD } else { CREAM }),
        );
        cast.badge(ui, *seat, badge.centre(), 24.0);
        ui.icon("trophy", cup.centre(), 24.0);
        ui.text(standing.wins.to_string(), wins, Style::title(22.0).left().fill(GOLD));
        ui.icon("gem", gem.centre(), 20.0);
        ui.text(standing.points.to_string(), points, Style::title(18.0).left().fill(GEM));
    }
}
