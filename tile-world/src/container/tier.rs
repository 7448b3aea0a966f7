//! The arithmetic of tiers: a position's slots are its digits in balanced ternary.

use std::fmt;

use super::coord::Position;
use super::error::OutOfRange;
use super::rect::Rect;

/// The tier of the grid that covers the whole plane: 3⁴⁰ < 2⁶⁴ < 3⁴¹.
pub const MAX_TIERS: u8 = 41;

/// One of the nine places in a grid. It is shown as `[column,row]`, with `[0,0]` at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot {
    column: u8,
    row: u8,
}

impl Slot {
    /// The middle, where a new root puts the old one.
    pub const CENTRE: Self = Self { column: 1, row: 1 };

    /// The slot in this column and row, if both are below 3.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < 3 && row < 3 { Some(Self { column, row }) } else { None }
    }

    /// 0, 1 or 2, from west to east.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// 0, 1 or 2, from north to south.
    pub const fn row(self) -> u8 {
        self.row
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{},{}]", self.column, self.row)
    }
}

impl Position {
    /// The tile's slot in its tier-1 grid, that grid's slot in its tier-2 grid, and so on, for all [`MAX_TIERS`].
    ///
    /// ```
    /// # use tile_world::Position;
    /// let slots: Vec<_> = Position::new(0, 2).slots().take(2).collect();
    /// assert_eq!(format!("{} {}", slots[0], slots[1]), "[1,0] [1,2]");
    /// assert_eq!(Position::from_slots(slots), Ok(Position::new(0, 2)));
    /// ```
    pub fn slots(self) -> impl ExactSizeIterator<Item = Slot> + Clone {
        let mut index = self;
        (0..MAX_TIERS).map(move |_| {
            let (parent, column, row) = index.split::<3>();
            index = parent;
            Slot { column: column as u8, row: row as u8 }
        })
    }

    /// The position with these slots, lowest tier first. On every higher tier it is in the centre.
    pub fn from_slots(slots: impl IntoIterator<Item = Slot>) -> Result<Self, OutOfRange> {
        let (mut x, mut y) = (0, 0);
        for (tier, slot) in slots.into_iter().enumerate().filter(|&(_, slot)| slot != Slot::CENTRE) {
            if tier >= MAX_TIERS.into() {
                return Err(OutOfRange);
            }
            x += (i128::from(slot.column) - 1) * side(tier as u8);
            y += (i128::from(slot.row) - 1) * side(tier as u8);
        }
        Ok(Self::new(x.try_into().map_err(|_| OutOfRange)?, y.try_into().map_err(|_| OutOfRange)?))
    }

    /// How many tiers a world needs to hold this position: ⌈log₃(2d + 1)⌉ at distance d, and at least 1.
    pub fn tiers_to_reach(self) -> u8 {
        let distance = i128::from(self.x.unsigned_abs().max(self.y.unsigned_abs()));
        SIDES.partition_point(|&side| side / 2 < distance).max(1) as u8
    }
}

/// The place of a grid, whether or not a world has created it. A tier-0 grid is a single tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Grid {
    tier: u8,
    index: Position,
}

impl Grid {
    pub(crate) fn new(tier: u8, index: Position) -> Self {
        Self { tier, index }
    }

    /// The grid of this tier that holds `position`. A tier above [`MAX_TIERS`] is taken as that one.
    pub fn containing(position: Position, tier: u8) -> Self {
        let tier = tier.min(MAX_TIERS);
        Self { tier, index: (0..tier).fold(position, |index, _| index.split::<3>().0) }
    }

    /// The grid of this tier with this [`index`](Self::index), if any of it is on the plane.
    pub fn at(tier: u8, index: Position) -> Option<Self> {
        let side = *SIDES.get(usize::from(tier))?;
        let plane = i128::from(i64::MIN) - side / 2..=i128::from(i64::MAX) + side / 2;
        let is_on_plane = |index| side.checked_mul(i128::from(index)).is_some_and(|centre| plane.contains(&centre));
        (is_on_plane(index.x) && is_on_plane(index.y)).then_some(Self { tier, index })
    }

    /// The grid that holds this one, unless this is the whole plane.
    pub fn parent(self) -> Option<Self> {
        (self.tier < MAX_TIERS).then(|| Self { tier: self.tier + 1, index: self.index.split::<3>().0 })
    }

    /// What is in one of its slots, unless this is a tile or the slot is off the plane.
    pub fn child(self, slot: Slot) -> Option<Self> {
        let along = |index, within| i64::try_from(i128::from(index) * 3 + i128::from(within) - 1).ok();
        let index = Position::new(along(self.index.x, slot.column)?, along(self.index.y, slot.row)?);
        Self::at(self.tier.checked_sub(1)?, index)
    }

    /// Its tier. It is 3 to that power tiles a side.
    pub const fn tier(self) -> u8 {
        self.tier
    }

    /// How many grids of its tier it lies east and south of the one around the origin.
    pub const fn index(self) -> Position {
        self.index
    }

    /// The tiles that it covers, as far as the plane goes.
    pub fn area(self) -> Rect {
        let side = side(self.tier);
        let edge =
            |index: i64, reach: i128| (i128::from(index) * side + reach).clamp(i64::MIN.into(), i64::MAX.into()) as i64;
        let corner = |reach| Position::new(edge(self.index.x, reach), edge(self.index.y, reach));
        Rect::new(corner(-side / 2), corner(side / 2))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "tier {} from {}", self.tier, self.area())
    }
}

/// The side, in tiles, of a grid of each tier.
static SIDES: [i128; MAX_TIERS as usize + 1] = {
    let mut sides = [1; _];
    let mut tier = 1;
    while tier < sides.len() {
        sides[tier] = sides[tier - 1] * 3;
        tier += 1;
    }
    sides
};

fn side(tier: u8) -> i128 {
    SIDES[usize::from(tier)]
}
