//! Which page of which ranking is on show.

use crate::store::{Board, ModeId, Record, Records};

pub const ROWS_A_PAGE: usize = 8;

#[derive(Default)]
pub struct Listing {
    pub board: String,
    /// None for tables of every size.
    pub seats: Option<u32>,
    pub page: usize,
    pub pages: usize,
    /// Each with its place. Kept, as finding them takes a walk through the whole board.
    pub rows: Vec<(usize, Record)>,
}

pub fn go_round(index: usize, step: isize, count: usize) -> usize {
    (index as isize + step).rem_euclid(count.max(1) as isize) as usize
}

impl Listing {
    fn new((id, board): (&str, &Board), seats: Option<u32>, page: usize) -> Self {
        let rows = board.ranking(seats).skip(page * ROWS_A_PAGE).take(ROWS_A_PAGE);
        Self {
            board: id.to_owned(),
            seats,
            page,
            pages: board.ranking(seats).count().div_ceil(ROWS_A_PAGE),
            rows: rows.map(|(place, record)| (place, record.clone())).collect(),
        }
    }

    /// The page with the mode's newest record.
    pub fn newest(records: &Records, mode: ModeId) -> Option<Self> {
        let newest = records.newest(mode)?;
        let board = records.boards(mode).find(|(id, _)| *id == newest.board)?;
        let page = (records.rank_by_size(newest).place - 1) / ROWS_A_PAGE;
        Some(Self::new(board, newest.seats(), page))
    }

    /// It keeps the size of table, where the next board has it.
    pub fn turn_board(&self, boards: &[(&str, &Board)], step: isize) -> Option<Self> {
        let index = boards.iter().position(|(id, _)| *id == self.board)?;
        let (id, board) = boards[go_round(index, step, boards.len())];
        let same = board.sizes().find(|&size| Some(size) == self.seats);
        Some(Self::new((id, board), same.or(board.sizes().next()), 0))
    }

    pub fn turn_size(&self, board: &Board, step: isize) -> Self {
        let sizes: Vec<_> = board.sizes().map(Some).chain([None]).collect();
        let index = sizes.iter().position(|&size| size == self.seats).unwrap_or(0);
        Self::new((&self.board, board), sizes[go_round(index, step, sizes.len())], 0)
    }

    pub fn turn_page(&self, board: &Board, step: isize) -> Self {
        Self::new((&self.board, board), self.seats, go_round(self.page, step, self.pages))
    }
}
