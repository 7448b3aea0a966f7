//! Values that can lead to nothing new.
//!
//! Around zero the answer soon has no gaps: after a small part of the reference board's trails, it has every whole
//! number and every seventh for thousands on either side. Most values on most routes end up there again. So between
//! [stages](super::stages) those stretches are measured, and then taken backwards through each ending. That gives the
//! values of a set which are *settled*: whatever the ending does to them, the result is already known. They are left
//! out.

mod stretch;

use combinatory_core::{Op, Value};

pub(super) use self::stretch::{Moves, Stretch, gcd};
use super::bags::Bag;
use super::evaluate::Round;
use super::plan::{NodeId, Plan};
use crate::Stop;
use crate::budget::memory::Held;

/// How many `*` and how many `/` a bag has.
pub(super) type Scaling = (usize, usize);

/// The bags whose sets have settled values. With more `*` and `/` to come, the sets are small, and few of their values
/// are sure to stay near zero.
const SCALINGS: [Scaling; 6] = [(0, 0), (1, 0), (0, 1), (2, 0), (1, 1), (0, 2)];
/// The place of a denominator that has no stretch.
const NOWHERE: u16 = u16::MAX;
/// The longer endings get no stretches once a round has this many.
const MOST_STRETCHES: u64 = 1 << 22;
/// Or one for this many bytes of the memory budget.
const BUDGET_PER_STRETCH: u64 = 128;
/// The work of taking one stretch back through one move.
const STRETCH_WORK: u64 = 2;
/// Larger denominators have too few values to leave no gaps.
pub(super) const LARGEST_DENOMINATOR: u32 = 1 << 14;

/// For each denominator, a stretch in which every multiple of one over it is settled.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Settled<'a> {
    /// By denominator, its place in `stretches`. Those that have none are beyond the end of one list or the other.
    places: &'a [u16],
    stretches: &'a [Stretch],
}

impl Settled<'_> {
    pub fn is_empty(self) -> bool {
        self.stretches.is_empty()
    }

    /// A stretch in which `moves` take every multiple of `1 / denominator` to a settled value.
    #[inline]
    pub fn before(self, moves: Moves, denominator: u32) -> Stretch {
        moves.denominator_after(denominator).map_or(Stretch::NONE, |after| moves.before(self.stretch(after)))
    }

    #[inline]
    pub fn stretch(self, denominator: u32) -> Stretch {
        let place = self.places.get(denominator as usize);
        place.and_then(|&place| self.stretches.get(usize::from(place))).copied().unwrap_or(Stretch::NONE)
    }
}

/// What is settled in each set of a round.
#[derive(Debug)]
pub(super) struct SettledSets<'m> {
    /// How many denominators have stretches.
    len: usize,
    places: Vec<u16>,
    /// By node, where its stretches begin.
    starts: Held<'m, Option<u32>>,
    /// For each of those nodes and each of the [`SCALINGS`], a stretch for each denominator.
    stretches: Held<'m, Stretch>,
}

/// A move onto a tile, and for each denominator the place of the one that it leads to.
struct Link {
    moves: Moves,
    places: Vec<u16>,
}

impl<'m> SettledSets<'m> {
    /// `known` has denominators, ascending, each with a stretch in which the answer has every multiple of one over it.
    pub fn new(known: &[(u32, Stretch)], round: Round<'_, 'm>) -> Result<Self, Stop> {
        let Round { plan, meter, .. } = round;
        let mut sets =
            Self { len: known.len(), places: Vec::new(), starts: Held::new(meter), stretches: Held::new(meter) };
        let Some(&(largest, _)) = known.last() else { return Ok(sets) };
        sets.places.resize(largest as usize + 1, NOWHERE);
        sets.starts.resize(plan.nodes.len(), None)?;
        sets.add(Plan::ROOT)?;
        for (place, &(denominator, stretch)) in known.iter().enumerate() {
            (sets.places[denominator as usize], sets.stretches[place]) = (place as u16, stretch);
        }
        let links: Vec<_> = round.problem.tiles.iter().map(|&tile| sets.links(tile, known)).collect();

        // A node has all of its parents in the layer before its own.
        let mut layer = vec![Plan::ROOT];
        let most_stretches = (meter.max_memory() / BUDGET_PER_STRETCH).min(MOST_STRETCHES) as usize;
        for depth in 0..round.settled_depth {
            let edges =
                || layer.iter().flat_map(|&node| plan.node(node).children.iter().map(move |&edge| (node, edge)));
            let stretches = edges().count() * SCALINGS.len() * sets.len;
            if sets.stretches.len() + stretches > most_stretches {
                break;
            }
            meter.spend(stretches as u64 * STRETCH_WORK)?;
            let mut longer = Vec::new();
            for (parent, (tile, child)) in edges() {
                if sets.starts[child as usize].is_none() {
                    sets.add(child)?;
                    longer.push(child);
                }
                sets.narrow(child, &links[usize::from(tile)], parent, |scaling| can_have(scaling, depth, round.last));
            }
            layer = longer;
        }
        Ok(sets)
    }

    /// What the answer already has.
    pub fn at_end(&self) -> Settled<'_> {
        self.at(Plan::ROOT, (0, 0)).unwrap_or_default()
    }

    pub fn of(&self, node: NodeId, bag: &Bag) -> Settled<'_> {
        self.starts.get(node as usize).and_then(|_| self.at(node, bag.scaling()?)).unwrap_or_default()
    }

    fn at(&self, node: NodeId, scaling: Scaling) -> Option<Settled<'_>> {
        Some(Settled { places: &self.places, stretches: &self.stretches[self.start(node, scaling)?..][..self.len] })
    }

    fn start(&self, node: NodeId, scaling: Scaling) -> Option<usize> {
        let start = (*self.starts.get(node as usize)?)? as usize;
        Some(start + SCALINGS.iter().position(|&listed| listed == scaling)? * self.len)
    }

    fn add(&mut self, node: NodeId) -> Result<(), Stop> {
        self.starts[node as usize] = Some(self.stretches.len() as u32);
        self.stretches.resize(self.stretches.len() + SCALINGS.len() * self.len, Stretch::ALL)
    }

    /// The links that add or subtract a tile, that multiply by it, and that divide by it.
    fn links(&self, tile: Value, known: &[(u32, Stretch)]) -> [Link; 3] {
        [Moves::add_or_subtract(tile), Moves::times(tile), Moves::over(tile)].map(|moves| {
            let place = |denominator| self.places.get(moves.denominator_after(denominator)? as usize).copied();
            Link {
                moves,
                places: known.iter().map(|&(denominator, _)| place(denominator).unwrap_or(NOWHERE)).collect(),
            }
        })
    }

    /// Leaves a node only the values that each link takes to settled ones of a parent.
    fn narrow(&mut self, node: NodeId, links: &[Link; 3], parent: NodeId, parent_has: impl Fn(Scaling) -> bool) {
        for (times, over) in SCALINGS.into_iter().filter(|&scaling| parent_has(scaling)) {
            for (link, scaling) in links.iter().zip([(times, over), (times + 1, over), (times, over + 1)]) {
                let Some((own, after)) = self.start(node, scaling).zip(self.start(parent, (times, over))) else {
                    continue;
                };
                let (earlier, own) = self.stretches.split_at_mut(own);
                let after = &earlier[after..][..self.len];
                for (stretch, &place) in own.iter_mut().zip(&link.places) {
                    *stretch = after
                        .get(usize::from(place))
                        .map_or(Stretch::NONE, |&after| stretch.and(link.moves.before(after)));
                }
            }
        }
    }
}

/// Whether an ending of `depth` tiles can have sets for such a bag, in a round that has `last` as in [`Round::last`].
fn can_have((times, over): Scaling, depth: usize, last: Option<Op>) -> bool {
    let can_end = |op| times + over == 0 || if op == Op::Multiply { times > 0 } else { over > 0 };
    times + over <= depth && last.is_none_or(can_end)
}
