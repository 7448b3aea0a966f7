//! How much a simulated player has walked in the regions that it encountered.

use crate::Position;
use crate::game::{Event, Game};
use crate::terrain::Region;

/// Actions out of sight after which the player forgets about a region.
const FORGET_AFTER: u8 = 20;
/// Fewer tiles than this are a stumble over the border, and not a visit.
const LEAST_VISIT: usize = 5;
/// The tiles after which no player has more to see: about what it takes to cross a region.
const FULL_VISIT: usize = 30;

#[derive(Clone, Debug, Default)]
pub(super) struct Visits {
    open: Vec<OpenRegion>,
    /// The regions that the last action left behind without a visit.
    pub skipped: Vec<Region>,
}

#[derive(Clone, Debug)]
struct OpenRegion {
    region: Region,
    tiles: Vec<Position>,
    unseen_for: u8,
}

impl Visits {
    /// Takes in the game's last action, which began at `from`.
    pub fn update(&mut self, game: &Game, from: Position) {
        for event in game.events() {
            if let Event::Encounter { region, .. } = event {
                self.open.push(OpenRegion { region: *region, tiles: Vec::new(), unseen_for: 0 });
            }
        }

        // A slide crosses several tiles in a straight line.
        let to = game.position();
        let step = (to.x.cmp(&from.x) as i64, to.y.cmp(&from.y) as i64);
        let mut at = from;
        while at != to {
            at += step;
            let region = game.region_at(at).0;
            if let Some(visit) = self.open.iter_mut().find(|visit| visit.region == region)
                && !visit.tiles.contains(&at)
            {
                visit.tiles.push(at);
            }
        }

        self.skipped.clear();
        self.open.retain_mut(|visit| {
            visit.unseen_for = if game.is_in_sight(visit.region) { 0 } else { visit.unseen_for + 1 };
            let is_over = visit.unseen_for >= FORGET_AFTER || visit.tiles.len() >= FULL_VISIT;
            if is_over && visit.tiles.len() < LEAST_VISIT {
                self.skipped.push(visit.region);
            }
            !is_over
        });
    }

    /// The tiles walked in a region, unless the player is done with it.
    pub fn tiles_in(&self, region: Region) -> Option<usize> {
        self.open.iter().find(|visit| visit.region == region).map(|visit| visit.tiles.len())
    }
}
