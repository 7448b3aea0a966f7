//! Putting a question to all the routes of some lengths, in whichever way suits the board.

use std::ops::{ControlFlow, RangeInclusive};

use combinatory_core::{CellSet, Route};
use smallvec::SmallVec;

use super::bags::Bags;
use super::descent::{Descent, Purpose, unless_short_of_memory};
use super::endings::{Batch, FULL_SIZE, Paths, Weights};
use super::forwards::Forwards;
use super::pruning::Openings;
use super::puzzle::Puzzle;
use super::span::Span;
use super::tactics::Tactics;
use crate::Stop;
use crate::budget::meter::Halt;
use crate::budget::pausable::PausableMeter;
use crate::reach::Walk;

/// The work of writing out one route, and of counting one path.
const ROUTE_WORK: u64 = 200;
const COUNT_WORK: u64 = 8;
/// From this many paths on, the graph of walks is the smaller one. No board has as many of up to nine moves.
const MANY_PATHS: u64 = 40_000;
const FEW_MOVES: usize = 9;
/// Paths are counted no further than this.
const COUNTLESS_PATHS: u64 = 1 << 20;
/// About the work of gathering one path into a batch. A descent of the walks gets that much before any is gathered.
const PATH_WORK: u64 = 250;
/// A scout's share of each round, in steps of the walk, size of its batch and work of its descent. Twenty such looks
/// cost about as much as one full batch.
const SCOUT_STEPS: u64 = 1 << 16;
const SCOUT_SIZE: u64 = FULL_SIZE / 32;
const SCOUT_WORK: u64 = 10_000_000;
/// The work of a gamble for each bag that a route may leave, and at most.
const GAMBLE_WORK: u64 = 1_000;
const MAX_GAMBLE_WORK: u64 = 4_000_000;
/// With eager tactics, the size of a batch and the first share of the walks.
const EAGER_SIZE: u64 = 1 << 15;
const EAGER_WORK: u64 = 3_000;

/// The side of a search that knows what is asked, and keeps the answer.
pub(super) trait Seeker {
    /// What it looks for now. There are always as many, in the same order.
    fn purposes(&self) -> SmallVec<[Purpose; 2]>;

    /// Takes a route that was hit.
    fn take(&mut self, route: Route) -> Result<Appetite, Halt>;

    /// Takes this many more wins, which were counted and not hit.
    fn add_wins(&mut self, _wins: u128) -> Result<(), Halt> {
        Ok(())
    }

    /// If given, only paths that enter one of these spots are wanted.
    fn through(&self) -> Option<&CellSet> {
        None
    }
}

/// What a [`Seeker`] wants after a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Appetite {
    EveryRoute,
    /// None that makes the same sums along another path.
    OtherSums,
    Nothing,
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    /// The seeker wants nothing more.
    Satisfied,
    /// Every route of these lengths has been searched.
    Searched,
    /// So has every longer one, since there is none or none could do.
    NothingLonger,
}

/// What the rounds of one question share.
pub(super) struct Search<'a> {
    puzzle: &'a Puzzle,
    pace: &'a PausableMeter,
    bags: Bags<'a>,
    outer_span: Span,
    findings: Findings<'a>,
}

struct Findings<'a> {
    openings: Openings<'a>,
    has_met_overflow: bool,
}

impl<'a> Search<'a> {
    pub async fn new(puzzle: &'a Puzzle, pace: &'a PausableMeter) -> Result<Self, Stop> {
        pace.spend(puzzle.work()).await?;
        let findings = Findings { openings: Openings::new(puzzle, pace), has_met_overflow: false };
        Ok(Self { puzzle, pace, bags: Bags::new(puzzle.game.bag(), pace)?, outer_span: puzzle.outer_span(), findings })
    }

    /// Offers the seeker the routes of these lengths that meet its purposes. It may be offered one twice.
    pub async fn round(&mut self, lengths: RangeInclusive<usize>, seeker: &mut impl Seeker) -> Result<End, Halt> {
        if lengths.is_empty() || self.is_out_of_reach(seeker) {
            return Ok(End::NothingLonger);
        }
        let mut waiting = vec![lengths];
        while let Some(lengths) = waiting.pop() {
            match self.search_together(lengths.clone(), seeker).await? {
                // The longest first, since those reach furthest.
                None => waiting.extend(lengths.map(|length| length..=length)),
                Some(end) if end == End::Satisfied || waiting.is_empty() => return Ok(end),
                Some(_) => {}
            }
        }
        Ok(End::Searched)
    }

    /// Gives `None`, and searches nothing, if both the paths and the walks are too many. Those of one length are fewer.
    ///
    /// Where the paths are many, a descent of the walks goes first. It is slow only where the walks promise much that no
    /// path keeps, so it takes turns with the batches of paths, and whichever ends first has searched everything.
    async fn search_together(
        &mut self,
        lengths: RangeInclusive<usize>,
        seeker: &mut impl Seeker,
    ) -> Result<Option<End>, Halt> {
        let puzzle = self.puzzle;
        let pace = self.pace;
        let tactics = self.pace.meter.tactics();
        if tactics.forwards || !self.bags.extend_to(*lengths.end(), pace).await? {
            return self.play_forwards(lengths, seeker).await.map(Some);
        }
        // The walks have no count of the paths behind a value, and cannot be told which tiles to enter.
        let is_counting = matches!(seeker.purposes()[0], Purpose::Count { .. });
        let through = seeker.through().cloned();
        let path_count =
            if is_counting || through.is_some() { None } else { Some(self.count_paths(*lengths.end()).await?) };
        let mut share = path_count.map_or(0, |paths| first_share(paths, tactics));
        let walks = match share {
            0 => None,
            _ => unless_short_of_memory(Batch::of_walks(puzzle, &self.bags, lengths.clone(), pace).await)?.flatten(),
        };
        if walks.is_none() && path_count == Some(COUNTLESS_PATHS) && lengths.start() < lengths.end() {
            return Ok(None);
        }
        let mut on_walks = walks.as_ref().map(|walks| Box::new(Descent::new(walks, &seeker.purposes(), pace)));

        let mut paths = Paths::new(puzzle, lengths, through.as_ref());
        let weights = if is_counting { Weights::Paths } else { Weights::Presence };
        let size = if tactics.eager { EAGER_SIZE } else { FULL_SIZE };
        loop {
            if let Some(descent) = &mut on_walks {
                match self.findings.pursue(descent, share, seeker, pace).await? {
                    ControlFlow::Break(()) => return Ok(Some(End::Satisfied)),
                    ControlFlow::Continue(()) if descent.is_done() => return Ok(Some(End::Searched)),
                    ControlFlow::Continue(()) => {}
                }
            }
            let Some(batch) = Batch::of_paths(&mut paths, &self.bags, weights, size, pace).await? else { break };
            let mut descent = Descent::new(&batch, &seeker.purposes(), pace);
            if self.findings.pursue(&mut descent, u64::MAX, seeker, pace).await?.is_break() {
                return Ok(Some(End::Satisfied));
            }
            if paths.is_done() {
                break;
            }
            share += batch.work() + descent.work_with_tables();
        }
        Ok(Some(if paths.went_all_the_way() { End::Searched } else { End::NothingLonger }))
    }

    /// Whether the seeker's target is too large for any route, however the tiles lay.
    fn is_out_of_reach(&self, seeker: &impl Seeker) -> bool {
        let (Purpose::List { target, .. } | Purpose::Count { target }) = seeker.purposes()[0] else { return false };
        !self.outer_span.may_contain(target.to_f64())
    }

    /// Whether there are too many paths of up to this many moves to count.
    pub async fn has_countless_paths(&self, longest: usize) -> Result<bool, Stop> {
        Ok(self.count_paths(longest).await? == COUNTLESS_PATHS)
    }

    async fn count_paths(&self, longest: usize) -> Result<u64, Stop> {
        let mut count = 0;
        if longest > FEW_MOVES {
            let mut walk = Walk::new(&self.puzzle.reach, longest).take(COUNTLESS_PATHS as usize);
            let step = || {
                if walk.next().is_none() {
                    return Ok(None);
                }
                count += 1;
                Ok(Some(COUNT_WORK))
            };
            self.pace.repeat(step).await?;
        }
        Ok(count)
    }

    /// Takes a short, greedy look at a few paths of these lengths.
    pub async fn scout(&mut self, lengths: RangeInclusive<usize>, seeker: &mut impl Seeker) -> Result<bool, Halt> {
        let pace = self.pace;
        let through = seeker.through().cloned();
        if !self.bags.extend_to(*lengths.end(), pace).await? {
            return Ok(false);
        }
        let mut paths = Paths::new(self.puzzle, lengths, through.as_ref()).at_most(SCOUT_STEPS);
        let Some(batch) = Batch::of_paths(&mut paths, &self.bags, Weights::Presence, SCOUT_SIZE, pace).await? else {
            return Ok(false);
        };
        let mut descent = Descent::new(&batch, &seeker.purposes(), pace).greedy();
        Ok(self.findings.pursue(&mut descent, SCOUT_WORK, seeker, pace).await?.is_break())
    }

    /// Plays a few random routes, at a small part of the cost of the bounds. Bitwise moves send many routes to each of a
    /// few values, and make the bounds both dear and loose.
    pub async fn gamble(&self, seeker: &mut impl Seeker) -> Result<bool, Halt> {
        let bag = self.puzzle.game.bag();
        let bags: u64 = bag.kinds().map(|op| bag.count(op) as u64 + 1).product();
        let work = MAX_GAMBLE_WORK.min(GAMBLE_WORK * bags);
        Ok(Forwards::new(self.puzzle, seeker, self.pace).gamble(work).await?.is_break())
    }

    async fn play_forwards(&mut self, lengths: RangeInclusive<usize>, seeker: &mut impl Seeker) -> Result<End, Halt> {
        let mut forwards = Forwards::new(self.puzzle, seeker, self.pace);
        let flow = forwards.play_all(lengths).await?;
        self.findings.has_met_overflow |= forwards.has_met_overflow;
        Ok(if flow.is_break() { End::Satisfied } else { End::Searched })
    }

    /// The one verdict on overflow: an error if a route of these lengths overflows, and might otherwise finish in `window`.
    ///
    /// The rounds take a move that overflows as one that cannot be played, and only note that they dropped something. What
    /// they dropped may be no route's value at all, but the undoing of a move that no route makes.
    pub async fn check_overflow(&mut self, lengths: RangeInclusive<usize>, window: Span) -> Result<(), Halt> {
        if self.findings.has_met_overflow && !window.is_empty() {
            Box::pin(self.round(lengths, &mut OverflowSeeker { puzzle: self.puzzle, window })).await?;
        }
        Ok(())
    }
}

/// The work that a descent of the walks gets at first, or none where the paths are few.
fn first_share(paths: u64, tactics: &Tactics) -> u64 {
    match tactics {
        Tactics { on_walks: true, eager: true, .. } => EAGER_WORK,
        Tactics { on_walks: true, .. } => u64::MAX / 2,
        _ if paths < MANY_PATHS => 0,
        _ => paths * PATH_WORK,
    }
}

impl<'a> Findings<'a> {
    /// Takes a descent to its end or to this much work in all, and breaks if the seeker is satisfied first.
    async fn pursue(
        &mut self,
        descent: &mut Descent<'_>,
        max_work: u64,
        seeker: &mut impl Seeker,
        pace: &'a PausableMeter,
    ) -> Result<ControlFlow<()>, Halt> {
        let mut hits = Vec::new();
        while !descent.is_done() && descent.work_with_tables() < max_work {
            let purposes = seeker.purposes();
            let before = descent.work();
            let wins = descent.take_turn(&purposes, &self.openings, &mut hits).await?;
            self.has_met_overflow |= descent.has_met_overflow();
            seeker.add_wins(wins)?;
            for hit in hits.drain(..) {
                for route in descent.batch().routes(&hit) {
                    match seeker.take(route)? {
                        Appetite::Nothing => return Ok(ControlFlow::Break(())),
                        Appetite::OtherSums => break,
                        Appetite::EveryRoute => pace.spend(ROUTE_WORK).await?,
                    }
                }
            }
            if !descent.is_done() && matches!(purposes[0], Purpose::List { .. } | Purpose::Count { .. }) {
                self.openings.deepen(descent.batch().puzzle, descent.work() - before, pace).await?;
            }
        }
        Ok(ControlFlow::Continue(()))
    }
}

struct OverflowSeeker<'a> {
    puzzle: &'a Puzzle,
    window: Span,
}

impl Seeker for OverflowSeeker<'_> {
    fn purposes(&self) -> SmallVec<[Purpose; 2]> {
        smallvec::smallvec![Purpose::Overflow(self.window)]
    }

    /// Playing the route gives the error, in the words of the rules.
    fn take(&mut self, route: Route) -> Result<Appetite, Halt> {
        self.puzzle.value_after(&route)?;
        Ok(Appetite::OtherSums)
    }
}
