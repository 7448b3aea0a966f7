//! What the digger sees: a disc, which takes in rock as well as caves, so that there is ore to dig for.

use crate::terrain::{Region, Sample, Terrain};
use crate::{Direction, Position, Rect, World};

/// The tiles within a radius of a centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Disc {
    pub centre: Position,
    pub radius: u8,
}

/// The brightest theme, with a lantern. No lamp adds to that.
pub(super) const MAX_RADIUS: usize = 15;

/// For each radius and distance from the middle row, how far the row reaches to either side.
const HALF_WIDTHS: [[u8; MAX_RADIUS + 1]; MAX_RADIUS + 1] = {
    let mut table = [[0; MAX_RADIUS + 1]; MAX_RADIUS + 1];
    let mut radius = 0;
    while radius <= MAX_RADIUS {
        let mut row = 0;
        while row <= radius {
            // r(r + 1) is about (r + ½)², which gives a rounder rim than r².
            table[radius][row] = (radius * (radius + 1) - row * row).isqrt() as u8;
            row += 1;
        }
        radius += 1;
    }
    table
};

impl Disc {
    pub fn bounds(self) -> Rect {
        Rect::around(self.centre, self.radius.into())
    }

    #[inline]
    pub fn contains(self, at: Position) -> bool {
        let (dx, dy) = (at.x.abs_diff(self.centre.x), at.y.abs_diff(self.centre.y));
        dy <= self.radius.into() && dx <= HALF_WIDTHS[usize::from(self.radius)][dy as usize].into()
    }

    /// Visits the tiles of this disc that are not in `other`. After a plain step, those are one side of the rim.
    #[inline]
    fn without(self, other: Option<Self>, mut visit: impl FnMut(Position)) {
        let is_step = |other: Self, way| other.radius == self.radius && other.centre.step(way) == Ok(self.centre);
        let Some(way) = other.and_then(|other| Direction::ALL.into_iter().find(|&way| is_step(other, way))) else {
            let is_gained = |at: &Position| self.contains(*at) && !other.is_some_and(|other| other.contains(*at));
            return self.bounds().positions().filter(is_gained).for_each(visit);
        };
        let ((dx, dy), radius) = (way.delta(), i64::from(self.radius));
        for across in -radius..radius + 1 {
            let ahead = i64::from(HALF_WIDTHS[usize::from(self.radius)][across.unsigned_abs() as usize]);
            if let Ok(at) = self.centre.offset(ahead * dx + across * dy, ahead * dy + across * dx) {
                visit(at);
            }
        }
    }
}

/// The disc, and how many tiles of each region are in it. A move touches only its rim.
#[derive(Clone, Debug)]
pub(super) struct Sight {
    disc: Option<Disc>,
    tiles_by_tag: [u16; 256],
    /// The region of each tile in sight, in a window that wraps around and is wider than any disc.
    tags: [[u8; 32]; 32],
    /// The tiles that the last move brought into sight.
    pub gained: Vec<(Position, Sample)>,
    /// The regions that it brought into sight, each with its first tile.
    pub appeared: Vec<(Region, Position)>,
}

impl Sight {
    pub fn blind() -> Self {
        Self { disc: None, tiles_by_tag: [0; 256], tags: [[0; 32]; 32], gained: Vec::new(), appeared: Vec::new() }
    }

    pub fn contains(&self, at: Position) -> bool {
        self.disc.is_some_and(|disc| disc.contains(at))
    }

    /// Whether any of a nearby region is in sight.
    pub fn touches(&self, region: Region) -> bool {
        self.tiles_by_tag[usize::from(region.tag())] > 0
    }

    pub fn move_to(&mut self, disc: Disc, world: &mut World<Sample, Terrain>) {
        self.gained.clear();
        self.appeared.clear();
        let old = self.disc.replace(disc);
        if old == Some(disc) {
            return;
        }
        world.munger().cover(disc.bounds()).expect("sight is far smaller than the largest region");
        let cell = |at: Position| (at.y as usize % 32, at.x as usize % 32);
        if let Some(old) = old {
            old.without(Some(disc), |at| self.tiles_by_tag[usize::from(self.tags[cell(at).0][cell(at).1])] -= 1);
        }
        disc.without(old, |at| {
            let sample = *world.get(at).expect("the disc is covered");
            self.tags[cell(at).0][cell(at).1] = sample.region_tag();
            let count = &mut self.tiles_by_tag[usize::from(sample.region_tag())];
            if *count == 0 {
                self.appeared.push((sample.region(at), at));
            }
            *count += 1;
            self.gained.push((at, sample));
        });
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::theme::Themes;

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(48))]

        #[test]
        fn moving_the_rim_agrees_with_counting_the_disc(
            start in prop::sample::select(vec![0, i64::MIN, i64::MAX]),
            moves in prop::collection::vec((-1..=1i64, -1..=1i64, prop_oneof![1 => 3..=15u8, 4 => Just(15)]), 1..30),
        ) {
            let (mut world, mut sight) = (World::new(Terrain::new(1, Themes::built_in())), Sight::blind());
            let mut centre = Position::new(start, start);
            for (dx, dy, radius) in moves {
                centre = centre.offset(dx, dy).unwrap_or(centre);
                sight.move_to(Disc { centre, radius }, &mut world);
                let mut counts = [0; 256];
                for at in Rect::around(centre, 20).positions() {
                    let inside = (at.x - centre.x).pow(2) + (at.y - centre.y).pow(2) <= i64::from(radius * (radius + 1));
                    prop_assert_eq!(sight.contains(at), inside);
                    if inside {
                        counts[usize::from(world.get(at).unwrap().region_tag())] += 1;
                    }
                }
                prop_assert_eq!(sight.tiles_by_tag, counts);
            }
        }
    }
}
