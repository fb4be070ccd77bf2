//! A list that turns into pages when it outgrows its place, and so never drops an item.

use crate::ui::control::{Listed, Pages, Target};
use crate::ui::layout::{Grid, REST};
use crate::ui::theme::{DIM, GOLD, INK};
use crate::ui::{Control, Device, PadButton, Rect, Shape, Style, Ui};

/// What the arrows take of a list's place: at each end of a single row, else along the bottom.
const ARROW_ROOM: f32 = 30.0;

impl<A: Copy + PartialEq> Ui<'_, A> {
    /// Calls `draw` with the index and cell of each of `count` items. What doesn't fit goes on
    /// further pages, which the wheel, Page Up and Down, a pad's shoulders and the arrows turn.
    /// Controls on those pages keep their keys, and the page follows the focus.
    /// The scene remembers a page for each `name`.
    pub fn list(
        &mut self,
        name: &'static str,
        grid: Grid,
        count: usize,
        mut draw: impl FnMut(&mut Self, usize, Rect),
    ) {
        if count <= grid.capacity() {
            return grid.cells(count).enumerate().for_each(|(index, cell)| draw(self, index, cell));
        }
        let (area, (columns, rows)) = (grid.area, grid.shape());
        let in_one_row = rows == 1 && columns > 1;
        let [body, foot] = area.down([REST, ARROW_ROOM], 4.0);
        let grid = grid.within(if in_one_row { area.inset(ARROW_ROOM + 4.0, 0.0) } else { body });
        let (each, page_count) = (grid.capacity(), count.div_ceil(grid.capacity()));
        let shown = self.focus.page(name).min(page_count - 1);
        for index in 0..count {
            let page = index / each;
            // The other pages lie beside or below this one, so that arrow keys lead to them.
            let away = page as f32 - shown as f32;
            let (x, y) = if columns > 1 { (away * area.w, 0.0) } else { (0.0, away * area.h) };
            let cell = grid.cell(index % each, each.min(count - page * each)).shifted(x, y);
            let first = self.controls.len();
            self.unseen = page != shown;
            draw(self, index, cell);
            for control in &mut self.controls[first..] {
                control.listed = Some(Listed { list: name, page, shown: page == shown });
            }
        }
        self.unseen = false;
        let pages = Pages { list: name, area, page: shown, count: page_count };
        self.lists.push(pages);
        let pager = if in_one_row { area } else { Rect::centred(foot.centre(), 150.0, foot.h) };
        let [back, number, on] = pager.across([ARROW_ROOM, REST, ARROW_ROOM], 4.0);
        if !in_one_row {
            self.text(format!("{}/{page_count}", shown + 1), number, Style::title(17.0));
        }
        self.page_arrow(pages, back, false);
        self.page_arrow(pages, on, true);
    }

    fn page_arrow(&mut self, pages: Pages, area: Rect, onward: bool) {
        let page = pages.beside(onward);
        let target = Target::Page(pages.list, page.unwrap_or(pages.page));
        self.control(Control::aimed_at(target, area.inset(-4.0, -4.0)).unfocusable().repeating());
        if self.viewing.device == Device::Pad && self.viewing.has_keys && page.is_some() {
            let button = if onward { PadButton::RightShoulder } else { PadButton::LeftShoulder };
            self.pad_cap(button, area.centre());
        } else {
            let tip = if onward { 90.0 } else { 270.0 };
            let corners = [0.0, 120.0, 240.0].map(|third| area.centre().around(12.0, tip + third));
            let colour = if page.is_some() { GOLD } else { DIM };
            self.shapes([Shape::polygon(corners).fill(colour).stroke(INK, 4.0)]);
        }
    }
}
