//! The palette of `docs/contributing/art.md`.

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 4]);

pub const fn rgb(hex: u32) -> Colour {
    Colour([(hex >> 16) as u8, (hex >> 8) as u8, hex as u8, 255])
}

impl Colour {
    pub const fn alpha(self, opacity: f32) -> Self {
        let [r, g, b, a] = self.0;
        Self([r, g, b, (a as f32 * opacity.clamp(0.0, 1.0) + 0.5) as u8])
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        let blend = |from: u8, to: u8| f32::from(from) * (1.0 - share) + f32::from(to) * share;
        Self(std::array::from_fn(|i| blend(self.0[i], other.0[i]).round() as u8))
    }

    pub fn times(self, other: Self) -> Self {
        Self(std::array::from_fn(|i| (u16::from(self.0[i]) * u16::from(other.0[i]) / 255) as u8))
    }
}

/// A colour at the top that fades to another at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fill(pub Colour, pub Colour);

pub const fn fade(top: u32, bottom: u32) -> Fill {
    Fill(rgb(top), rgb(bottom))
}

impl From<Colour> for Fill {
    fn from(colour: Colour) -> Self {
        Self(colour, colour)
    }
}

pub const WHITE: Colour = rgb(0xffffff);
pub const INK: Colour = rgb(0x26122b);
pub const SHADOW: Colour = rgb(0x0d0620);
pub const WELL: Colour = rgb(0x160b26);
pub const CREAM: Colour = rgb(0xfff3d6);
pub const MUTED: Colour = rgb(0xc9b8dc);
/// Lines and marks that are switched off; too dim for text.
pub const DIM: Colour = rgb(0x6c568a);
pub const GOLD: Colour = rgb(0xffd968);
pub const GEM: Colour = rgb(0x7dffe0);
pub const FLAME: Colour = rgb(0xff8a34);
/// Red as text on a dark face.
pub const WARNING: Colour = rgb(0xffa898);
/// Red as a face, or as text on cream.
pub const CRIMSON: Colour = rgb(0xb3223f);

pub const PANEL: Fill = fade(0x3d2454, 0x221335);
pub const TRIM: Fill = fade(0xffdf80, 0xb8722a);
pub const GOLD_LEAF: Fill = fade(0xfff3c4, 0xf4b73d);
pub const PARCHMENT: Fill = fade(0xfffaf0, 0xf7e2b8);
pub const DANGER: Fill = fade(0xd8303f, 0xa01c38);
pub const SAFE: Fill = fade(0x14785a, 0x0e5440);

/// By seat. Always show the seat's badge too: colour alone tells nothing.
pub const SEATS: [Colour; 8] = [
    rgb(0xe69f00),
    rgb(0x56b4e9),
    rgb(0xcc79a7),
    rgb(0x009e73),
    rgb(0xf0e442),
    rgb(0x0072b2),
    rgb(0xd55e00),
    rgb(0xf2f2f2),
];
