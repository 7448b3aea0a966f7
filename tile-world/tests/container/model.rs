//! A world made of hash maps and `i128` arithmetic, which shares no code with the real one.

use std::collections::{BTreeSet, HashMap};

use tile_world::{Position, Rect};

/// A grid's tier and index.
pub type Key = (u8, i64, i64);

/// An untouched tile holds its own position, so a tile from the wrong place cannot pass for the right one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tile {
    #[default]
    Missing,
    Generated(Position),
    Changed(u16),
}

pub struct Model {
    pub changes: HashMap<Position, Tile>,
    pub grids: BTreeSet<Key>,
    pub tiers: u8,
}

pub fn key(tier: u8, at: Position) -> Key {
    let side = 3i128.pow(tier.into());
    let index = |value: i64| (i128::from(value) + side / 2).div_euclid(side) as i64;
    (tier, index(at.x), index(at.y))
}

pub fn overlaps((tier, x, y): Key, area: Rect) -> bool {
    let (min, max) = (key(tier, area.min()), key(tier, area.max()));
    (min.1..=max.1).contains(&x) && (min.2..=max.2).contains(&y)
}

fn ancestor(tier: u8, (own, x, y): Key) -> Key {
    let (_, x, y) = key(tier - own, Position::new(x, y));
    (tier, x, y)
}

impl Model {
    pub fn new() -> Self {
        Self { changes: HashMap::new(), grids: [(1, 0, 0)].into(), tiers: 1 }
    }

    pub fn get(&self, at: Position) -> Option<Tile> {
        self.grids.contains(&key(1, at)).then(|| self.changes.get(&at).copied().unwrap_or(Tile::Generated(at)))
    }

    pub fn encapsulate(&mut self) -> Key {
        self.tiers += 1;
        self.grids.insert((self.tiers, 0, 0));
        (self.tiers, 0, 0)
    }

    /// Makes a tile exist, and returns the new grids in the order of creation.
    pub fn create(&mut self, at: Position) -> Vec<Key> {
        let mut created = Vec::new();
        if self.get(at).is_none() {
            while key(self.tiers, at) != (self.tiers, 0, 0) {
                created.push(self.encapsulate());
            }
            created.extend((1..self.tiers).rev().map(|tier| key(tier, at)).filter(|&grid| self.grids.insert(grid)));
        }
        created
    }

    pub fn set(&mut self, at: Position, tile: Tile) {
        self.create(at);
        self.changes.insert(at, tile);
    }

    /// Returns how many grids went.
    pub fn evict_outside(&mut self, keep: Rect) -> u64 {
        let pinned: BTreeSet<_> = self.changes.keys().chain([&Position::ORIGIN]).map(|&at| key(3, at)).collect();
        self.retain_chunks(|brick| pinned.contains(&brick) || overlaps(brick, keep))
    }

    /// Returns how many grids went.
    pub fn retain_chunks(&mut self, stays: impl Fn(Key) -> bool) -> u64 {
        let mut kept = BTreeSet::new();
        for leaf in self.on_tier(1).filter(|&leaf| stays(ancestor(3, leaf))) {
            for tier in 1..=self.tiers {
                if !kept.insert(ancestor(tier, leaf)) {
                    break;
                }
            }
        }
        (std::mem::replace(&mut self.grids, kept).len() - self.grids.len()) as u64
    }

    /// The grids of a tier in sorted order. Those of tier 0 are the tiles.
    pub fn grids_in(&self, tier: u8, area: Rect) -> Vec<Key> {
        let mut found: Vec<_> = self.on_tier(tier.max(1)).filter(|&grid| overlaps(grid, area)).collect();
        if tier == 0 {
            let inside = |index: i64| (-1..=1).filter_map(move |d| i64::try_from(i128::from(index) * 3 + d).ok());
            let tiles =
                found.iter().flat_map(|&(_, x, y)| inside(x).flat_map(move |x| inside(y).map(move |y| (0, x, y))));
            found = tiles.filter(|&tile| overlaps(tile, area)).collect();
            found.sort_unstable();
        }
        found
    }

    fn on_tier(&self, tier: u8) -> impl Iterator<Item = Key> {
        self.grids.range((tier, i64::MIN, i64::MIN)..=(tier, i64::MAX, i64::MAX)).copied()
    }
}
