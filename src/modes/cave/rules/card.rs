//! What the next chamber can hold.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hazard {
    Rockslide,
    Snakes,
    Mummies,
    Spiders,
    Fire,
}

impl Hazard {
    /// `hazard as usize` is its place here.
    pub const ALL: [Self; 5] =
        [Self::Rockslide, Self::Snakes, Self::Mummies, Self::Spiders, Self::Fire];

    pub fn id(self) -> &'static str {
        match self {
            Self::Rockslide => "rockslide",
            Self::Snakes => "snakes",
            Self::Mummies => "mummies",
            Self::Spiders => "spiders",
            Self::Fire => "fire",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Card {
    Treasure(u32),
    Hazard(Hazard),
    /// It bears a value under printed scoring, and only then.
    LostTreasure(Option<u32>),
}
