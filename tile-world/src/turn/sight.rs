//! Which regions are in a view. A move looks only at the tiles that enter and leave it.

use super::view::Outlook;
use crate::container::Reader;
use crate::terrain::{Region, Sample, Terrain};
use crate::{Position, World};

/// How many tiles of each region are in a view.
#[derive(Clone, Debug)]
pub(super) struct Sight {
    tiles_by_tag: [u16; 256],
    /// The region of each tile in sight, in a window that wraps around and is wider than any view.
    tags: Vec<u8>,
    /// The tiles that the last move brought into sight.
    pub gained: Vec<(Position, Sample)>,
    /// The regions that it brought into sight, each with its first tile.
    pub appeared: Vec<(Region, Position)>,
}

impl Sight {
    pub fn blind() -> Self {
        Self { tiles_by_tag: [0; 256], tags: vec![0; 256 * 256], gained: Vec::new(), appeared: Vec::new() }
    }

    /// Whether any of a nearby region is in sight.
    pub fn touches(&self, region: Region) -> bool {
        self.tiles_by_tag[usize::from(region.tag())] > 0
    }

    /// `old` is the view that was last counted. `samples` must cover the new one.
    pub fn move_to(&mut self, old: Option<&Outlook>, new: &Outlook, samples: &World<Sample, Terrain>) {
        self.gained.clear();
        self.appeared.clear();
        if old == Some(new) {
            return;
        }
        let cell = |at: Position| usize::from(at.y as u8) * 256 + usize::from(at.x as u8);
        if let Some(old) = old {
            old.without(Some(new), |at| self.tiles_by_tag[usize::from(self.tags[cell(at)])] -= 1);
        }
        let mut samples = Reader::new(samples);
        new.without(old, |at| {
            let sample = *samples.get(at);
            self.tags[cell(at)] = sample.region_tag();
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
    use crate::Rect;
    use crate::theme::Themes;
    use crate::turn::View;

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(48))]

        #[test]
        fn moving_the_rim_agrees_with_counting_the_view(
            start in prop::sample::select(vec![0, i64::MIN, i64::MAX]),
            moves in prop::collection::vec((-1..=1i64, -1..=1i64, prop_oneof![1 => 0..=18u8, 4 => Just(15)]), 1..30),
        ) {
            let mut samples = World::new(Terrain::new(1, Themes::built_in()));
            let mut sight = Sight::blind();
            let mut centre = Position::new(start, start);
            let mut old = None;
            for (dx, dy, radius) in moves {
                centre = centre.offset(dx, dy).unwrap_or(centre);
                let view = if radius % 4 == 1 { View::Area(Rect::around(centre, radius.into())) } else { View::Disc(radius) };
                let new = Outlook { position: centre, view };
                samples.munger().cover(new.bounds()).unwrap();
                sight.move_to(old.as_ref(), &new, &samples);
                let mut counts = [0; 256];
                for at in Rect::around(centre, 20).positions().filter(|&at| new.contains(at)) {
                    counts[usize::from(samples.get(at).unwrap().region_tag())] += 1;
                }
                prop_assert_eq!(sight.tiles_by_tag, counts);
                old = Some(new);
            }
        }
    }
}
