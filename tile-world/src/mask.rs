//! Sparse sets of tiles, as pages of bits.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use bitvec::BitArr;
use bitvec::slice::BitSlice;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Position, Rect, sparse};

/// The most pages of explored tiles that a player remembers: 4 million tiles, in about 1 MiB. Past that the oldest fade
/// from the player's map, so that memory does not follow the area seen.
pub(crate) const MAX_EXPLORED_PAGES: usize = 4096;

/// The pages that the widest view reaches from its player.
const VIEW_PAGES: u64 = 8;

/// The page of `2^SHIFT` tiles a side that holds `at`, and its bit there.
#[inline]
fn locate<const SHIFT: u32>(at: Position) -> (Position, usize) {
    let within = |value: i64| (value & ((1 << SHIFT) - 1)) as usize;
    (Position::new(at.x >> SHIFT, at.y >> SHIFT), within(at.y) << SHIFT | within(at.x))
}

/// The tiles of `area` whose bits are set.
fn set_within<'a, const SHIFT: u32>(
    area: Rect,
    bits_of: impl Fn(&Position) -> Option<&'a BitSlice<u32>>,
) -> impl Iterator<Item = Position> {
    let pages = Rect::new(locate::<SHIFT>(area.min()).0, locate::<SHIFT>(area.max()).0).positions();
    let tiles = pages.filter_map(move |page| Some((page, bits_of(&page)?))).flat_map(|(page, bits)| {
        let tile =
            move |bit: i64| Position::new(page.x << SHIFT | bit & ((1 << SHIFT) - 1), page.y << SHIFT | bit >> SHIFT);
        bits.iter_ones().map(move |bit| tile(bit as i64))
    });
    tiles.filter(move |&at| area.contains(at))
}

/// A sparse set of tiles, such as those that a player has dug. Those lie along thin lines, so it keeps pages of only 8×8 bits.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PositionSet(pub(crate) BTreeMap<Position, BitArr!(for 64, in u32)>);

impl PositionSet {
    /// Adds a tile.
    pub fn insert(&mut self, at: Position) {
        let (page, bit) = locate::<3>(at);
        self.0.entry(page).or_default().set(bit, true);
    }

    /// Takes a tile out.
    pub fn remove(&mut self, at: Position) {
        let (page, bit) = locate::<3>(at);
        if let Entry::Occupied(mut page) = self.0.entry(page) {
            page.get_mut().set(bit, false);
            if page.get().not_any() {
                page.remove();
            }
        }
    }

    /// Whether it has a tile.
    pub fn contains(&self, at: Position) -> bool {
        let (page, bit) = locate::<3>(at);
        self.0.get(&page).is_some_and(|bits| bits[bit])
    }

    /// Its tiles in `area`. The time follows the size of the area.
    pub fn within(&self, area: Rect) -> impl Iterator<Item = Position> {
        set_within::<3>(area, |page| self.0.get(page).map(|bits| bits.as_bitslice()))
    }

    /// Counts its tiles.
    pub fn count(&self) -> u64 {
        self.0.values().map(|bits| bits.count_ones() as u64).sum()
    }
}

/// The tiles that the player remembers seeing, in pages of 32×32.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Explored(pub BTreeMap<Position, Page>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Page {
    pub bits: BitArr!(for 1024, in u32),
    /// The turn at which the page last gained a tile.
    pub grew: u64,
}

impl Explored {
    /// Adds `tiles`, and calls `discover` with those that are new.
    pub fn extend<T: Copy>(&mut self, tiles: &[(Position, T)], now: u64, mut discover: impl FnMut(Position, T)) {
        for run in tiles.chunk_by(|a, b| locate::<5>(a.0).0 == locate::<5>(b.0).0) {
            let page = self.0.entry(locate::<5>(run[0].0).0).or_default();
            for &(at, payload) in run {
                // A row of a page is one word.
                let row = &mut page.bits.data[at.y as usize % 32];
                let bit = 1 << (at.x as u32 % 32);
                if *row & bit == 0 {
                    *row |= bit;
                    page.grew = now;
                    discover(at, payload);
                }
            }
        }
    }

    /// If there are too many pages, forgets the oldest quarter, though none that could be in sight of `centre`.
    pub fn fade(&mut self, centre: Position) {
        if self.0.len() > MAX_EXPLORED_PAGES {
            let near = Rect::around(locate::<5>(centre).0, VIEW_PAGES);
            let mut ages: Vec<_> = self.0.iter().map(|(&at, page)| (page.grew, at)).collect();
            ages.sort_unstable();
            for (_, at) in ages.into_iter().filter(|&(_, at)| !near.contains(at)).take(MAX_EXPLORED_PAGES / 4) {
                self.0.remove(&at);
            }
        }
    }

    pub fn within(&self, area: Rect) -> impl Iterator<Item = Position> {
        set_within::<5>(area, |page| self.0.get(page).map(|page| page.bits.as_bitslice()))
    }

    pub fn contains(&self, at: Position) -> bool {
        let (page, bit) = locate::<5>(at);
        self.0.get(&page).is_some_and(|page| page.bits[bit])
    }

    pub fn bounds(&self) -> Option<Rect> {
        let tiles = self.0.iter().flat_map(|(at, page)| {
            let rows = page.bits.data.into_iter().zip(0..).filter(|&(row, _)| row != 0);
            let tile = |x: u32, y: i64| Position::new(at.x << 5 | i64::from(x), at.y << 5 | y);
            rows.map(move |(row, y)| Rect::new(tile(row.trailing_zeros(), y), tile(row.ilog2(), y)))
        });
        tiles.reduce(Rect::union)
    }
}

/// Writes each page as its offset from the last, the turn at which it grew, and its rows.
impl Serialize for Explored {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        sparse::Writer(self.0.iter().map(|(&at, page)| (at, (page.grew, page.bits.data)))).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Explored {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut pages = sparse::Builder::new(MAX_EXPLORED_PAGES);
        for (offset, (grew, rows)) in Vec::<((i64, i64), (u64, [u32; 32]))>::deserialize(deserializer)? {
            pages.push(offset, Page { grew, bits: rows.into() }).map_err(D::Error::custom)?;
        }
        Ok(Self(pages.finish()))
    }
}
