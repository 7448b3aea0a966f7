use serde::{Deserialize, Serialize};

use super::tally::FULL;

/// Actions out of sight after which the player is taken to have left a region for good.
const GONE_AFTER: u8 = 20;
/// Fewer tiles than this are a stumble over the border, and not a visit.
const LEAST_VISIT: usize = 5;
/// Tiles that show full engagement: about what it takes to cross a region.
const FULL_VISIT: usize = 30;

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

    /// From the number of different tiles visited: under 5 is a retreat, and 30 is full.
    pub fn from_visits(tiles: usize) -> Self {
        if tiles < LEAST_VISIT {
            return Self::RETREAT;
        }
        Self((tiles.min(FULL_VISIT) * usize::from(FULL) / FULL_VISIT) as u16)
    }

    /// The level, out of 1024.
    pub fn get(self) -> u16 {
        self.0
    }

    /// Whether the player turned away.
    pub fn is_retreat(self) -> bool {
        self == Self::RETREAT
    }
}

/// How an encounter ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict<R> {
    /// The region that was encountered.
    pub region: R,
    /// How the player took to it.
    pub engagement: Engagement,
}

/// Counts the tiles visited in each open encounter, on any map. `R` is the game's name for a region.
///
/// That says how much of a region was seen, but not whether it was meant. For that, use a [`Watcher`](super::Watcher).
///
/// An encounter ends when 30 of the region's tiles have been visited, or when it has been out of sight for 20 actions.
///
/// ```
/// use tile_world::taste::Observer;
///
/// let mut observer = Observer::new();
/// observer.encounter("dunes");
/// observer.visit(&"dunes", (8, 3));
/// let verdicts: Vec<_> = (0..20).flat_map(|_| observer.tick(|_| false)).collect();
/// assert!(verdicts[0].engagement.is_retreat());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Observer<R> {
    open: Vec<Watch<R>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Watch<R> {
    region: R,
    visited: Vec<(i64, i64)>,
    unseen_for: u8,
}

impl<R> Default for Observer<R> {
    fn default() -> Self {
        Self { open: Vec::new() }
    }
}

impl<R: PartialEq> Observer<R> {
    /// An observer with no open encounters.
    pub fn new() -> Self {
        Self::default()
    }

    /// Opens an encounter with a region that has just been exposed, unless one is open.
    pub fn encounter(&mut self, region: R) {
        if self.open.iter().all(|watch| watch.region != region) {
            self.open.push(Watch { region, visited: Vec::new(), unseen_for: 0 });
        }
    }

    /// Notes that the player stands on `tile`, in `region`. Standing on a tile again adds nothing.
    pub fn visit(&mut self, region: &R, tile: (i64, i64)) {
        if let Some(watch) = self.open.iter_mut().find(|watch| watch.region == *region)
            && watch.visited.len() < FULL_VISIT
            && !watch.visited.contains(&tile)
        {
            watch.visited.push(tile);
        }
    }

    /// Closes an encounter without a verdict, and says whether it was open.
    pub fn dismiss(&mut self, region: &R) -> bool {
        self.open.extract_if(.., |watch| watch.region == *region).count() > 0
    }

    /// Ends one action of the player's, and returns the encounters that end with it.
    pub fn tick(&mut self, mut is_in_sight: impl FnMut(&R) -> bool) -> Vec<Verdict<R>> {
        let ended = self.open.extract_if(.., |watch| {
            watch.unseen_for = if is_in_sight(&watch.region) { 0 } else { watch.unseen_for.saturating_add(1) };
            watch.unseen_for >= GONE_AFTER || watch.visited.len() >= FULL_VISIT
        });
        ended.map(|w| Verdict { region: w.region, engagement: Engagement::from_visits(w.visited.len()) }).collect()
    }

    /// The open encounters, oldest first, each with the number of its tiles visited so far.
    pub fn open(&self) -> impl ExactSizeIterator<Item = (&R, usize)> {
        self.open.iter().map(|watch| (&watch.region, watch.visited.len()))
    }
}
