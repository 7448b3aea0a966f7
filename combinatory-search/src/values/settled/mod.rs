//! Values that can lead to nothing new.
//!
//! Around zero the answer soon has no gaps: after a small part of the reference board's trails, it has every whole
//! number and every seventh for thousands on either side. Most values on most routes end up there again. So between
//! [stages](super::stages) those stretches are measured, and then taken backwards through each ending. That gives the
//! values of a set which are *settled*: whatever the ending does to them, the result is already known, or is illegal.
//! They are left out.

mod kinds;
mod stretch;

use combinatory_core::OpBag;

use self::kinds::{Kind, Kinds, Link};
pub(super) use self::stretch::{Moves, Stretch};
use super::evaluate::RoundContext;
use super::plan::Node;
use crate::Stop;
use crate::budget::memory::Held;
use crate::budget::scheduler;

/// Longer endings get no stretches once there is one for this many bytes of the memory budget.
const BUDGET_PER_STRETCH: u64 = 64;
/// Or once there are this many, which take 512 MB.
const MOST_STRETCHES: u64 = 1 << 26;
/// Fewer stretches are narrowed in about the time that it takes to start and join a thread.
const SHARED_STRETCHES: usize = 20_000;
/// The work of taking one stretch back through one move.
const STRETCH_WORK: u64 = 2;
/// Larger denominators have too few values to leave no gaps.
pub(super) const LARGEST_DENOMINATOR: u32 = 1 << 14;

/// For each denominator, a stretch in which every multiple of one over it may be left out of a set.
#[derive(Clone, Copy, Debug)]
pub(super) struct Settled<'a> {
    /// By denominator, its place in `stretches`. Those that have none are beyond the end of one list or the other.
    places: &'a [u16],
    stretches: &'a [Stretch],
    /// A stretch that may be left out whatever the denominator.
    everywhere: Stretch,
}

impl Settled<'_> {
    pub const NONE: Self = Self { places: &[], stretches: &[], everywhere: Stretch::NONE };

    /// These values, and all of those in a stretch.
    pub fn with(self, everywhere: Stretch) -> Self {
        Self { everywhere, ..self }
    }

    pub fn is_empty(self) -> bool {
        self.stretches.is_empty() && self.everywhere.is_empty()
    }

    /// A stretch in which `moves` take every multiple of `1 / denominator` to a settled value.
    #[inline]
    pub fn before(self, moves: Moves, denominator: u32) -> Stretch {
        moves.denominator_after(denominator).map_or(Stretch::NONE, |after| moves.before(self.stretch(after)))
    }

    #[inline]
    pub fn stretch(self, denominator: u32) -> Stretch {
        let place = self.places.get(denominator as usize);
        match place.and_then(|&place| self.stretches.get(usize::from(place))) {
            Some(&stretch) => stretch.or(self.everywhere),
            None => self.everywhere,
        }
    }
}

/// The stretches of one [`Kind`] of bag, for all endings of one length.
#[derive(Debug)]
struct Block<'m> {
    /// How many denominators each ending has stretches for. It is 0 if nothing is settled.
    width: usize,
    stretches: Held<'m, Stretch>,
}

impl Block<'_> {
    fn of(&self, node: &Node) -> &[Stretch] {
        &self.stretches[node.place * self.width..][..self.width]
    }
}

/// A block for each kind, or `None` where the round makes no such sets.
type Layer<'m> = Vec<Option<Block<'m>>>;

/// What is settled in each set of a round.
#[derive(Debug)]
pub(super) struct SettledSets<'m> {
    kinds: Kinds,
    /// By the length of the ending.
    layers: Vec<Layer<'m>>,
}

impl<'m> SettledSets<'m> {
    /// `known` has denominators, ascending, each with a stretch in which the answer has every multiple of one over it.
    pub fn new(known: &[(u32, Stretch)], round: RoundContext<'_, 'm>) -> Result<Self, Stop> {
        let RoundContext { problem, plan, meter, .. } = round;
        if known.is_empty() {
            return Ok(Self { kinds: Kinds::default(), layers: Vec::new() });
        }
        let denominators: Vec<u32> = known.iter().map(|&(denominator, _)| denominator).collect();
        let kinds = Kinds::new(problem, &denominators);
        meter.spend(kinds.link_size() as u64 * STRETCH_WORK)?;

        let mut answer = Block { width: known.len(), stretches: Held::new(meter) };
        for &(_, stretch) in known {
            answer.stretches.push(stretch.with_illegal(&problem.rules))?;
        }
        let mut sets = Self { kinds, layers: vec![vec![Some(answer)]] };

        let mut room = (meter.max_memory() / BUDGET_PER_STRETCH).min(MOST_STRETCHES) as usize;
        for depth in 1..=round.settled_depth {
            let mut wanted = Vec::new();
            let mut size = 0;
            for (place, kind) in sets.kinds.list().iter().enumerate() {
                if round.has_sets(depth, kind.ops) {
                    wanted.push(place);
                    size += kind.width * plan.layer(depth).len();
                }
            }
            if size > room {
                break;
            }
            room -= size;
            let threads = if size > SHARED_STRETCHES { round.threads } else { 1 };
            let blocks =
                scheduler::map(threads, wanted.clone(), || (), |(), place| sets.next_block(place, depth, round))?;
            let mut layer: Layer = sets.kinds.list().iter().map(|_| None).collect();
            for (place, block) in wanted.into_iter().zip(blocks) {
                layer[place] = Some(block);
            }
            sets.layers.push(layer);
        }
        Ok(sets)
    }

    /// What the answer already has.
    pub fn at_end(&self) -> Settled<'_> {
        self.of(&Node::default(), OpBag::EMPTY)
    }

    /// `kind` is the bag without its `+` and `-`.
    pub fn of(&self, node: &Node, kind: OpBag) -> Settled<'_> {
        match self.kinds.place_of(kind).and_then(|place| self.block(node.depth, place)) {
            Some(block) => Settled { places: self.kinds.places(), stretches: block.of(node), ..Settled::NONE },
            None => Settled::NONE,
        }
    }

    fn block(&self, depth: usize, kind: usize) -> Option<&Block<'m>> {
        self.layers.get(depth)?.get(kind)?.as_ref()
    }

    /// Leaves each ending of `depth` tiles only the values that every move takes to settled ones of a shorter ending.
    fn next_block(&self, kind: usize, depth: usize, round: RoundContext<'_, 'm>) -> Result<Block<'m>, Stop> {
        let RoundContext { plan, meter, .. } = round;
        let Kind { width, ref moves, .. } = self.kinds.list()[kind];
        let nothing = Block { width: 0, stretches: Held::new(meter) };
        let moves: Vec<_> = moves.iter().filter_map(|&(op, rest)| Some((op, self.block(depth - 1, rest)?))).collect();
        if moves.iter().any(|(_, after)| after.width == 0) {
            return Ok(nothing);
        }

        let mut stretches = Held::filled(meter, plan.layer(depth).len() * width, Stretch::ALL)?;
        let mut narrowed = 0;
        for &parent in plan.layer(depth - 1) {
            let parent = plan.node(parent);
            for &(tile, child) in &parent.children {
                let own = &mut stretches[plan.node(child).place * width..][..width];
                for &(op, after) in &moves {
                    narrow(own, self.kinds.link(op, tile), after.of(parent));
                    narrowed += width as u64;
                }
            }
        }
        meter.spend(narrowed * STRETCH_WORK)?;
        Ok(if stretches.iter().all(|stretch| stretch.is_empty()) { nothing } else { Block { width, stretches } })
    }
}

/// Keeps of each denominator's stretch the part that a link takes into `after`.
fn narrow(own: &mut [Stretch], link: &Link, after: &[Stretch]) {
    for (stretch, &place) in own.iter_mut().zip(&link.places) {
        *stretch = match after.get(usize::from(place)) {
            Some(&after) if !stretch.is_empty() => stretch.and(link.moves.before(after)),
            _ => Stretch::NONE,
        };
    }
}
