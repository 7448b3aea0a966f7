use serde::{Deserialize, Serialize};

/// The most cells across a region. Finer positions are rounded, so that a pixel's jitter is no change of course.
const CELLS: u32 = 32;

/// How big a game's regions are, in its own units of space and time.
///
/// ```
/// use tile_world::taste::Scales;
///
/// // Rooms 800 pixels wide, which take four seconds to cross at 60 ticks a second.
/// let scales = Scales::new(800).with_crossing(240);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[must_use]
pub struct Scales {
    width: u32,
    crossing: u32,
}

impl Default for Scales {
    /// Those of this crate's terrain: 27 tiles.
    fn default() -> Self {
        Self::new(27)
    }
}

impl Scales {
    /// For regions about this wide, in the units of the game's positions, and a player who moves one unit a tick.
    pub fn new(width: u32) -> Self {
        Self { width, crossing: width }
    }

    /// Sets the ticks that it takes to walk straight across a region.
    pub fn with_crossing(self, ticks: u32) -> Self {
        Self { crossing: ticks, ..self }
    }

    pub(super) fn crossing(self) -> u32 {
        self.crossing
    }

    /// The side of a cell, in the game's units.
    pub(super) fn cell(self) -> i64 {
        self.width.div_ceil(CELLS).max(1).into()
    }

    /// The cells across a region.
    pub(super) fn cells(self) -> u32 {
        (self.width / self.cell() as u32).max(1)
    }

    /// A quarter of that: more than a stumble over a border, and about as far back as a heading reaches.
    pub(super) fn stride(self) -> u32 {
        (self.cells() / 4).max(1)
    }

    /// The ticks out of sight after which a thing has been left behind.
    pub(super) fn patience(self) -> u32 {
        (self.crossing - self.crossing.div_ceil(4)).max(1)
    }

    /// The cells that could have been walked in this many ticks.
    pub(super) fn walkable(self, ticks: u32) -> u32 {
        (u64::from(ticks) * u64::from(self.cells()) / u64::from(self.crossing.max(1))).min(u16::MAX.into()) as u32
    }
}
