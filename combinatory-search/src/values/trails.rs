//! Walking the board. Only the numbers along a path matter to its values, and they are its *trail*.

use combinatory_core::Value;

use crate::Stop;
use crate::budget::memory::Held;
use crate::budget::meter::{Meter, PendingWork};
use crate::reach::{self, Reach};

/// A number on the board, as its place in [`Walk::tiles`].
pub(super) type Tile = u16;
/// A trail, or the beginning of one, as its place in [`Trails`].
pub(super) type Trail = u32;

/// The work of one step of the walk and back, and of filing one trail.
const STEP_WORK: u64 = 40;
/// A round also ends after this many steps for each trail that it may hold. A board of few numbers has few trails
/// however long it is walked, and would otherwise have nothing to show when its budget ran out.
const STEPS_PER_TRAIL: usize = 16;

/// Distinct trails and all of their beginnings, as a trie.
///
/// They are numbered by length, and within a length by parent. So the parents of an ascending list of trails that end
/// in the same tile ascend too, and a set of trails never needs sorting.
#[derive(Debug)]
pub(super) struct Trails<'m> {
    /// For each trail but the empty one: the trail without its last tile, and that tile.
    links: Held<'m, (Trail, Tile)>,
    finishing: Held<'m, Trail>,
}

impl Trails<'_> {
    pub const EMPTY: Trail = 0;

    #[inline]
    pub fn split_last(&self, trail: Trail) -> Option<(Trail, Tile)> {
        (trail != Self::EMPTY).then(|| self.links[trail as usize])
    }

    /// The trails on which a route may finish, ascending.
    pub fn finishing(&self) -> &[Trail] {
        &self.finishing
    }

    /// The length of the longest of those.
    pub fn longest(&self) -> usize {
        self.finishing.last().map_or(0, |&trail| self.len_of(trail))
    }

    /// Those that have that length.
    pub fn longest_finishing(&self) -> &[Trail] {
        let longest = self.longest();
        &self.finishing[self.finishing.partition_point(|&trail| self.len_of(trail) < longest)..]
    }

    fn len_of(&self, trail: Trail) -> usize {
        std::iter::successors(Some(trail), |&trail| Some(self.split_last(trail)?.0)).count() - 1
    }
}

/// A node of the trie while it grows.
#[derive(Clone, Copy, Debug, Default)]
struct Twig {
    first_child: Trail,
    next_sibling: Trail,
    tile: Tile,
}

/// A depth-first walk of every path, which can pause so that an open board's trails need not all be held at once.
#[derive(Debug)]
pub(super) struct Walk<'a> {
    paths: reach::Walk<'a>,
    tiles: Vec<Value>,
    tile_at: Vec<Tile>,
    /// The fewest further moves after which a route may finish.
    shortest: usize,
}

impl<'a> Walk<'a> {
    pub fn new(reach: &'a Reach) -> Self {
        let entered = reach.spots().flat_map(|spot| reach.exits(spot));
        let mut tiles: Vec<Value> = entered.map(|&(_, spot)| reach.tile(spot)).collect();
        tiles.sort_unstable();
        tiles.dedup();
        let tile_at = reach.spots().map(|spot| tiles.binary_search(&reach.tile(spot)).unwrap_or(0) as Tile).collect();
        let (shortest, longest) = reach.lengths().into_inner();
        Self { paths: reach::Walk::new(reach, longest), tiles, tile_at, shortest }
    }

    /// The distinct numbers that a move can land on, ascending.
    pub fn tiles(&self) -> &[Value] {
        &self.tiles
    }

    pub fn is_done(&self) -> bool {
        self.paths.is_done()
    }

    /// Walks on until the end, or until about `most` trails are held.
    pub fn next_trails<'m>(&mut self, most: usize, meter: &'m Meter) -> Result<Trails<'m>, Stop> {
        let mut twigs = Held::new(meter);
        twigs.push(Twig::default())?;
        // The trail of each beginning of the current path, by its length.
        let mut trails = vec![Trails::EMPTY];
        for spot in self.paths.path() {
            trails.push(extend(&mut twigs, trails[trails.len() - 1], self.tile_at[usize::from(spot)])?);
        }
        let mut steps_left = most * STEPS_PER_TRAIL;
        let most = most + twigs.len();
        let mut work = PendingWork::default();
        while twigs.len() < most && steps_left > 0 {
            let Some(step) = self.paths.next() else { break };
            work.spend(meter, STEP_WORK)?;
            steps_left -= 1;
            trails.truncate(step.len);
            trails.push(extend(&mut twigs, trails[step.len - 1], self.tile_at[usize::from(step.spot)])?);
        }
        work.settle(meter)?;
        self.renumber(&twigs, meter)
    }

    fn renumber<'m>(&self, twigs: &[Twig], meter: &'m Meter) -> Result<Trails<'m>, Stop> {
        meter.spend(twigs.len() as u64 * STEP_WORK)?;
        let mut links = Held::with_capacity(meter, twigs.len())?;
        let mut finishing = Held::with_capacity(meter, twigs.len())?;
        let mut old_numbers = Held::with_capacity(meter, twigs.len())?;
        links.push((Trails::EMPTY, 0))?;
        old_numbers.push(Trails::EMPTY)?;
        let mut level = 0..1;
        let mut length = 0;
        while !level.is_empty() {
            for parent in level.clone() {
                if length >= self.shortest {
                    finishing.push(parent)?;
                }
                let mut child = twigs[old_numbers[parent as usize] as usize].first_child;
                while child != Trails::EMPTY {
                    links.push((parent, twigs[child as usize].tile))?;
                    old_numbers.push(child)?;
                    child = twigs[child as usize].next_sibling;
                }
            }
            level = level.end..links.len() as Trail;
            length += 1;
        }
        Ok(Trails { links, finishing })
    }
}

/// Finds or adds the trail that is `trail` and then `tile`.
#[inline]
fn extend(twigs: &mut Held<Twig>, trail: Trail, tile: Tile) -> Result<Trail, Stop> {
    let first = twigs[trail as usize].first_child;
    let mut child = first;
    while child != Trails::EMPTY {
        if twigs[child as usize].tile == tile {
            return Ok(child);
        }
        child = twigs[child as usize].next_sibling;
    }
    let added = twigs.len() as Trail;
    twigs.push(Twig { first_child: Trails::EMPTY, next_sibling: first, tile })?;
    twigs[trail as usize].first_child = added;
    Ok(added)
}
