//! Which page of which ranking is on show.

use crate::scenes::ModeScenes;
use crate::store::{Board, ModeId, Record, Records};

pub const ROWS_A_PAGE: usize = 8;

#[derive(Default)]
pub struct Listing {
    pub board: String,
    /// None for tables of every size.
    pub seats: Option<u32>,
    pub page: usize,
    pub pages: usize,
    /// How many rows a full page has.
    pub length: usize,
    /// Each with its place. Kept, as finding them takes a walk through the whole board.
    pub rows: Vec<(usize, Record)>,
}

pub fn go_round(index: usize, step: isize, count: usize) -> usize {
    (index as isize + step).rem_euclid(count.max(1) as isize) as usize
}

impl Listing {
    fn new((id, board): (&str, &Board), seats: Option<u32>, page: usize, length: usize) -> Self {
        let rows = board.ranking(seats).skip(page * length).take(length);
        Self {
            board: id.to_owned(),
            seats,
            page,
            pages: board.ranking(seats).count().div_ceil(length),
            length,
            rows: rows.map(|(place, record)| (place, record.clone())).collect(),
        }
    }

    /// The page with the mode's newest record.
    pub fn newest(records: &Records, mode: ModeId) -> Option<Self> {
        let newest = records.newest(mode)?;
        let board = records.boards(mode).find(|(id, _)| *id == newest.board)?;
        // A glance takes the room of two rows.
        let length = ROWS_A_PAGE - ModeScenes::of(mode).glance.map_or(0, |_| 2);
        let page = (records.rank_by_size(newest).place - 1) / length;
        Some(Self::new(board, newest.seats(), page, length))
    }

    /// It keeps the size of table, where the next board has it.
    pub fn turn_board(&self, boards: &[(&str, &Board)], step: isize) -> Option<Self> {
        let index = boards.iter().position(|(id, _)| *id == self.board)?;
        let (id, board) = boards[go_round(index, step, boards.len())];
        let same = board.sizes().find(|&size| Some(size) == self.seats);
        Some(Self::new((id, board), same.or(board.sizes().next()), 0, self.length))
    }

    pub fn turn_size(&self, board: &Board, step: isize) -> Self {
        let sizes: Vec<_> = board.sizes().map(Some).chain([None]).collect();
        let index = sizes.iter().position(|&size| size == self.seats).unwrap_or(0);
        Self::new((&self.board, board), sizes[go_round(index, step, sizes.len())], 0, self.length)
    }

    pub fn turn_page(&self, board: &Board, step: isize) -> Self {
        Self::new(
            (&self.board, board),
            self.seats,
            go_round(self.page, step, self.pages),
            self.length,
        )
    }
}
