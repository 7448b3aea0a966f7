//! Making candidates one after another, keeping the best, and saying what to change if none will do.

use combinatory_core::{Board, Level, Op, OpBag, Route, Value};

use super::climb::{Aim, Candidate, Climb};
use super::layout::{self, LONG, Layout};
use super::misses::Misses;
use super::numbers::Numbers;
use super::{LevelSpec, first_wins};
use crate::budget::meter::Halt;
use crate::budget::pausable::PausableMeter;
use crate::dice::Dice;
use crate::levels::reason::POSITION_WORK;
use crate::levels::{rating, stars};
use crate::{Deduction, Error};

type ByMoves<T> = [T; LevelSpec::MAX_MOVES + 1];

/// The effort to aim at, with the basic deductions.
pub(crate) const EFFORT: ByMoves<u32> = [0, 2, 5, 9, 16, 24, 36, 56, 250];
/// The usual rating of a level with that effort.
const RATING: ByMoves<u32> = [0, 4, 13, 24, 37, 51, 66, 77, 88];

/// The work of one climb, and of all the climbs for a level, in positions of effort.
const CLIMB_WORK: ByMoves<u32> = [0, 1000, 2000, 5000, 12_000, 30_000, 45_000, 60_000, 80_000];
const LEVEL_WORK: u32 = 240_000;
/// How many times as much is spent before a request is refused.
const PERSISTENCE: u32 = 5;
/// The same if candidates only take too much trial, since a later one nearly always takes less.
const PERSISTENCE_FOR_LIMITS: u32 = 40;
/// The attempts that keep one bag. With a new bag each time, the best would nearly always have the most obliging one.
const ATTEMPTS_PER_BAG: u32 = 3;
/// What choosing a layout counts as.
const LAYOUT_WORK: u32 = 3000;

/// A miss of this many points of rating calls for another number of moves.
const FAR_MISS: u32 = 4;

impl LevelSpec {
    /// The rating that lies `part / whole` of the way through those that its levels usually have.
    pub(crate) fn rating_at(&self, part: usize, whole: usize) -> u32 {
        let (low, high) = self.rating_range().into_inner();
        let usual =
            |moves: usize, spread| RATING[moves.min(Self::MAX_MOVES)].saturating_add_signed(spread).clamp(low, high);
        let (easiest, hardest) = (usual(*self.move_range().start(), -3), usual(*self.move_range().end(), 3));
        easiest + ((u64::from(hardest - easiest) * part as u64 + whole as u64 / 2) / whole as u64) as u32
    }
}

pub(super) fn make(spec: &LevelSpec, turn: usize, mut dice: Dice, pace: &PausableMeter) -> Result<Level, Halt> {
    let (low, high) = spec.rating_range().into_inner();
    let lengths = spec.move_range();
    let rating = spec.aim.or(spec.rating).unwrap_or_else(|| spec.rating_at(dice.below(101) as usize, 100));
    // A rating far above that of the longest level could come only from trial.
    let rating = rating.min(RATING[*lengths.end()] + FAR_MISS);
    // A climb stops within a point of its aim, which must still be in the range.
    let rating = if high - low < 2 { low } else { rating.clamp(low + 1, high - 1) };
    let moves = lengths.min_by_key(|&moves| RATING[moves].abs_diff(rating)).expect("the spec has been checked");

    let mut workshop =
        Workshop { spec, turn, dice, rating, moves, work: 0, bag: None, best: None, misses: Misses::default() };

    while !workshop.is_done() {
        let before = workshop.work;
        workshop.attempt(pace)?;
        pace.meter.spend(POSITION_WORK * u64::from(workshop.work - before))?;
    }
    match workshop.best {
        Some((blank, candidate)) => finish(&blank, &candidate),
        None => Err(Error::Unmet { advice: workshop.misses.advice(spec) }.into()),
    }
}

struct Workshop<'a> {
    spec: &'a LevelSpec,
    turn: usize,
    dice: Dice,
    rating: u32,
    /// The length of the next candidate.
    moves: usize,
    work: u32,
    bag: Option<KeptBag>,
    best: Option<(Level, Candidate)>,
    misses: Misses,
}

struct KeptBag {
    bag: OpBag,
    moves: usize,
    attempts: u32,
}

impl Workshop<'_> {
    fn is_done(&self) -> bool {
        match &self.best {
            Some((_, best)) if !best.is_within_limits => self.work >= 2 * LEVEL_WORK,
            // The longer it has taken, the more a candidate may have amiss.
            Some((_, best)) => best.cost <= 30 * self.work / LEVEL_WORK || self.work >= LEVEL_WORK,
            None if self.misses.needed_too_much_trial => self.work >= PERSISTENCE_FOR_LIMITS * LEVEL_WORK,
            // A shift by a large or negative tile passes every tidy bound, so it gets a last round with none.
            None if self.may_use(Op::ShiftLeft) || self.spec.needs.count(Op::ShiftLeft) > 0 => {
                self.work >= (PERSISTENCE + 1) * LEVEL_WORK
            }
            None => self.work >= PERSISTENCE * LEVEL_WORK,
        }
    }

    fn may_use(&self, op: Op) -> bool {
        match self.spec.bag {
            Some(bag) => bag.count(op) > 0,
            None => self.spec.ops.contains(&op),
        }
    }

    /// The deduction to build the level on. Left alone, nearly every climb would end where size decides all.
    fn insight(&self) -> Option<Deduction> {
        use Deduction::{Factors, Multiples, Parity, Rules, Shape, Size};
        let LevelSpec { rules, insight, .. } = self.spec;
        let multiplies = self.may_use(Op::Multiply);
        let suited: &[Deduction] = match (self.moves, multiplies) {
            (..=2, _) => return *insight,
            _ if rules.ceiling.is_some() || (rules.floor.is_some() && !multiplies) => &[Rules],
            (..=4, true) => &[Factors, Size, Factors, Shape, Size],
            (5, true) => &[Factors, Size, Multiples],
            // A long level needs several deductions, and comes within its limits only where size is the first of them.
            (_, true) => return *insight,
            (_, false) => &[Size, Parity, Shape],
        };
        insight.or(Some(suited[self.turn % suited.len()]))
    }

    fn next_bag(&mut self, insight: Option<Deduction>) -> OpBag {
        let moves = self.moves;
        if let Some(kept) = self.bag.as_mut().filter(|kept| kept.moves == moves && kept.attempts < ATTEMPTS_PER_BAG) {
            kept.attempts += 1;
            return kept.bag;
        }
        // Products make a span of values so wide that size says little, and leave the work to factors.
        let products = match insight {
            Some(Deduction::Factors) => moves.div_ceil(2),
            Some(Deduction::Parity | Deduction::Shape) => 0,
            _ if moves >= LONG => 2 + usize::from(self.dice.below(4) == 0),
            _ => (moves + 1 + self.dice.below(2) as usize) / 3,
        };
        let bag = layout::bag(self.spec, moves, products, &mut self.dice);
        self.bag = Some(KeptBag { bag, moves, attempts: 1 });
        bag
    }

    fn attempt(&mut self, pace: &PausableMeter) -> Result<(), Halt> {
        let spec = self.spec;
        let moves = self.moves;
        let lengths = self.spec.move_range();
        let insight = self.insight();
        let bag = self.next_bag(insight);

        self.work += LAYOUT_WORK;
        let candidate = match self.lay_out(bag) {
            Some(layout) => self.climb(&layout, insight).map(|candidate| (layout.blank, candidate)),
            None => None,
        };
        let Some((blank, candidate)) = candidate else {
            self.moves = lengths.start() + self.dice.below(lengths.clone().count() as u32) as usize;
            return Ok(());
        };
        let is_in_range = spec.rating_range().contains(&candidate.rating);
        if candidate.rating.abs_diff(self.rating) >= FAR_MISS || !is_in_range {
            let next = if candidate.rating < self.rating { moves + 1 } else { moves - 1 };
            self.moves = next.clamp(*lengths.start(), *lengths.end());
        }
        if !is_in_range {
            let nearest = self.misses.rating.into_iter().chain([candidate.rating]);
            self.misses.rating = nearest.min_by_key(|rating| rating.abs_diff(self.rating));
        } else if spec.enforces_limits() && !candidate.is_within_limits {
            self.misses.needed_too_much_trial = true;
        } else if spec.insight.is_some() && !candidate.has_insight {
            self.misses.lacked_insight = true;
        } else if spec.unique && first_wins(&finish(&blank, &candidate)?, 2, pace)?.len() > 1 {
            self.misses.had_rival_wins = true;
        } else if self.best.as_ref().is_none_or(|(_, best)| candidate.rank() < best.rank()) {
            self.best = Some((blank, candidate));
        }
        Ok(())
    }

    fn lay_out(&mut self, bag: OpBag) -> Option<Layout> {
        let moves = self.moves;
        if self.spec.is_square() {
            return Layout::square(self.spec, moves, bag, &mut self.dice);
        }
        let is_free = self.spec.sketch.is_none() && self.spec.shapes.is_empty();
        match Layout::choose(self.spec, self.turn, moves, bag, &mut self.dice) {
            // A long level must not come within its limits by having few routes.
            Ok(layout) if moves >= LONG && is_free && layout.percent_short() > 0 => None,
            Ok(layout) => Some(layout),
            Err(stranded) => {
                self.misses.stranded = self.misses.stranded.filter(|known| known.moves > moves).or(Some(stranded));
                None
            }
        }
    }

    fn climb(&mut self, layout: &Layout, insight: Option<Deduction>) -> Option<Candidate> {
        let is_desperate = self.best.is_none() && self.work > LEVEL_WORK && !self.misses.needed_too_much_trial;
        let mut numbers = Numbers::new(self.spec, layout, insight, is_desperate);
        // The work includes this layout's, which may take an ordinary last attempt past the limit.
        if is_desperate && self.work >= PERSISTENCE * LEVEL_WORK + LAYOUT_WORK {
            numbers.allow_any_size();
        }
        let effort = EFFORT[layout.moves];
        let aim = Aim { rating: self.rating, effort, insight };
        let mut climb = Climb { layout, numbers: &numbers, aim, dice: &mut self.dice, work: 0, has_planted: false };
        let candidate = climb.run(CLIMB_WORK[layout.moves]);
        self.work += climb.work;
        self.misses.had_layout = true;
        self.misses.had_route |= climb.has_planted;
        // Otherwise the best candidate would always be the one with the fewest routes.
        candidate.map(|candidate| Candidate { cost: candidate.cost + layout.percent_short() / 2, ..candidate })
    }
}

fn finish(blank: &Level, candidate: &Candidate) -> Result<Level, Halt> {
    let Candidate { problem, solution, rating, .. } = candidate;
    let mut rows: Vec<_> = blank.board().iter_rows().map(<[Value]>::to_vec).collect();
    for (cell, &tile) in problem.map.cells.iter().zip(&problem.map.tiles) {
        rows[cell.row][cell.col] = tile;
    }
    let level = Level::new(Board::from_rows(rows)?, blank.start(), blank.bag().iter())?;
    let level = level.with_rules(blank.rules()).with_target(problem.target);

    let solution: Route = problem.moves(solution).collect();
    let stars = stars::for_target(&level, &solution);
    let difficulty = rating::difficulty(*rating);
    Ok(level.with_solution(solution).with_difficulty(difficulty).with_stars(stars))
}
