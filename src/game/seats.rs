//! A set of seats, as cheap to copy as a number.

pub const MAX_SEATS: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seats(u8);

impl Seats {
    pub const NONE: Self = Self(0);

    /// Seats `0..count`.
    pub fn first(count: usize) -> Self {
        Self(((1_u16 << count.min(MAX_SEATS)) - 1) as u8)
    }

    /// Empty for a seat that no table has.
    pub fn only(seat: usize) -> Self {
        Self(if seat < MAX_SEATS { 1 << seat } else { 0 })
    }

    pub fn contains(self, seat: usize) -> bool {
        !(self & Self::only(seat)).is_empty()
    }

    pub fn with(self, seat: usize) -> Self {
        Self(self.0 | Self::only(seat).0)
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// In seat order.
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        let rest = std::iter::successors(Some(self.0), |bits| Some(bits & bits.wrapping_sub(1)));
        rest.take_while(|bits| *bits != 0).map(|bits| bits.trailing_zeros() as usize)
    }
}

impl std::ops::BitAnd for Seats {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl std::ops::Sub for Seats {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<usize> for Seats {
    fn from_iter<I: IntoIterator<Item = usize>>(seats: I) -> Self {
        seats.into_iter().fold(Self::NONE, Self::with)
    }
}
