//! Keeping any one bag from filling a band of a campaign.

use combinatory_core::{Band, Level, OpBag};
use rustc_hash::FxHashMap;

/// The most of a band that one bag may fill. It is under a third, since a level that is drawn again may change its band.
const MOST_PERCENT: usize = 30;

/// How many levels of each band have each bag.
pub(super) struct BagShares {
    /// The most levels with one bag. A band is not here once the recipe has left no choice in it.
    most: FxHashMap<Band, usize>,
    counts: FxHashMap<(Band, OpBag), usize>,
}

impl BagShares {
    /// For a campaign with these first draws.
    pub fn new(levels: &[Level]) -> Self {
        let mut most = FxHashMap::default();
        for band in Band::ALL {
            let size = levels.iter().filter(|level| band_of(level) == Some(band)).count();
            most.insert(band, (size * MOST_PERCENT / 100).max(2));
        }
        Self { most, counts: FxHashMap::default() }
    }

    /// Whether the level's band already has enough of its bag.
    pub fn is_full(&self, level: &Level) -> bool {
        let Some(band) = band_of(level) else { return false };
        let count = self.counts.get(&(band, level.bag())).copied().unwrap_or(0);
        self.most.get(&band).is_some_and(|&most| count >= most)
    }

    pub fn add(&mut self, level: &Level) {
        let Some(band) = band_of(level) else { return };
        if self.is_full(level) {
            self.most.remove(&band);
        }
        *self.counts.entry((band, level.bag())).or_default() += 1;
    }
}

fn band_of(level: &Level) -> Option<Band> {
    Some(level.difficulty()?.band)
}
