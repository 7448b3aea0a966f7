use super::Reception;
use super::tally::{DISLIKED, FULL, LIKED};

/// A rating of how much a player took to a region, from 0 (a retreat) to 1024.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Engagement(u16);

impl Engagement {
    /// The player turned away.
    pub const RETREAT: Self = Self(0);
    /// The player explored it thoroughly.
    pub const FULL: Self = Self(FULL);

    /// A game's own measure, out of 1024. More counts as 1024.
    pub fn new(level: u16) -> Self {
        Self(level.min(FULL))
    }

    /// The level, out of 1024.
    pub fn get(self) -> u16 {
        self.0
    }

    /// Whether the player turned away.
    pub fn is_retreat(self) -> bool {
        self == Self::RETREAT
    }

    /// What a player who felt this way would have done. Features are learnt from receptions alone.
    pub(super) fn as_reception(self) -> Reception {
        match self.0 {
            ..=DISLIKED => Reception::TURNED_AWAY,
            LIKED.. => Reception::ACCEPTED.with_stay(2, 1),
            _ => Reception::ACCEPTED.with_stay(1, 1),
        }
    }
}
