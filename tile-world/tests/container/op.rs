//! Operations on a world, with coordinates drawn to where mistakes would be.

use arbitrary::{Arbitrary, Unstructured};
use tile_world::Position;

/// Enough for worlds to grow, evict and grow again, and few enough for the slow model to keep up.
const MAX_OPS: usize = 120;

#[derive(Arbitrary, Clone, Copy, Debug)]
pub enum Value {
    Near(i8),
    /// Within three tiles of the last one in the central grid of a tier.
    Border {
        tier: u8,
        negative: bool,
        nudge: i8,
    },
    /// Within forty tiles of an end of `i64`.
    End {
        negative: bool,
        inset: u8,
    },
    /// Of any magnitude.
    Any {
        bits: i64,
        shift: u8,
    },
}

impl Value {
    pub fn get(self) -> i64 {
        match self {
            Self::Near(value) => value.into(),
            Self::Border { tier, negative, nudge } => {
                let value = 3i128.pow(u32::from(tier % 42)) / 2 + i128::from(nudge % 4);
                (if negative { -value } else { value }).clamp(i64::MIN.into(), i64::MAX.into()) as i64
            }
            Self::End { negative: true, inset } => i64::MIN + i64::from(inset % 40),
            Self::End { negative: false, inset } => i64::MAX - i64::from(inset % 40),
            Self::Any { bits, shift } => bits >> (shift % 64),
        }
    }
}

#[derive(Arbitrary, Clone, Copy, Debug)]
pub struct Place(pub Value, pub Value);

impl Place {
    pub fn get(self) -> Position {
        Position::new(self.0.get(), self.1.get())
    }
}

/// A small rectangle near one of the walkers.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub struct Patch {
    pub who: u8,
    pub corners: [(i8, i8); 2],
}

/// `who` picks a walker. It moves as a digger if `dig` is set, and otherwise as a cursor.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub enum Op {
    Walk {
        who: u8,
        dig: bool,
        way: u8,
        steps: u8,
    },
    MoveBy {
        who: u8,
        dig: bool,
        offset: Place,
    },
    Jump {
        who: u8,
        dig: bool,
        to: Place,
    },
    /// Finishes the move that last failed for this walker, however long ago.
    Resume {
        who: u8,
    },
    Mine {
        who: u8,
        tile: u16,
    },
    Set {
        at: Place,
        tile: u16,
    },
    Edit {
        near: Patch,
        tile: u16,
    },
    Fill {
        area: Patch,
        tile: u16,
    },
    Cover {
        area: Patch,
    },
    Encapsulate,
    Evict {
        keep: Patch,
    },
    /// Sets a tile to what the source has for it, which still counts as a change.
    SetBack {
        near: Patch,
    },
    Revert {
        area: Patch,
        only_unchanged: bool,
    },
    /// The walker takes out the chunk that it stands in, and holds it.
    TakeChunk {
        who: u8,
    },
    /// The walker generates the chunk at a corner of the patch, perhaps changes that tile, and holds it.
    GenerateChunk {
        near: Patch,
        tile: Option<u16>,
    },
    PutChunk {
        who: u8,
    },
    TakeNews,
    Look {
        area: Patch,
        tier: u8,
    },
    Survey {
        corners: [Place; 2],
        tier: u8,
    },
}

pub fn decode(mut bytes: Unstructured) -> Vec<Op> {
    std::iter::from_fn(|| if bytes.is_empty() { None } else { bytes.arbitrary().ok() }).take(MAX_OPS).collect()
}
