//! Playing routes forwards for a seeker. That can find an easy answer, but proves nothing in any useful time.

use std::ops::{ControlFlow, RangeInclusive};

use combinatory_core::{CellSet, Error, Move, Op, OpBag, Route};

use super::descent::Purpose;
use super::number::Number;
use super::playout::Playout;
use super::puzzle::Puzzle;
use super::search::{Appetite, Seeker};
use crate::budget::meter::Halt;
use crate::budget::pausable::{PausableMeter, WorkCounter};
use crate::dice::Dice;
use crate::reach::{Reach, Spot, Walk};

/// The work of one step along a path, and of one random move beyond its arithmetic.
const STEP_WORK: u64 = 8;
const RANDOM_WORK: u64 = 20;

/// Each way of playing breaks once the seeker is satisfied.
pub(super) struct Forwards<'a, S> {
    puzzle: &'a Puzzle,
    seeker: &'a mut S,
    work: WorkCounter<'a>,
    pub has_met_overflow: bool,
}

impl<'a, S: Seeker> Forwards<'a, S> {
    pub fn new(puzzle: &'a Puzzle, seeker: &'a mut S, pace: &'a PausableMeter) -> Self {
        Self { puzzle, seeker, work: pace.work_counter(), has_met_overflow: false }
    }

    /// Plays every route of these lengths, a path at a time.
    pub async fn play_all(&mut self, lengths: RangeInclusive<usize>) -> Result<ControlFlow<()>, Halt> {
        let mut walk = Walk::new(&self.puzzle.reach, *lengths.end());
        while !walk.is_done() {
            let enters = |spots: &CellSet| walk.path().any(|spot| spots.contains(spot.into()));
            if lengths.contains(&walk.path().len())
                && self.seeker.through().is_none_or(enters)
                && self.play_along(walk.path().collect()).await?.is_break()
            {
                return Ok(ControlFlow::Break(()));
            }
            self.work.spend(STEP_WORK).await?;
            walk.next();
        }
        self.work.settle().await?;
        Ok(ControlFlow::Continue(()))
    }

    async fn play_along(&mut self, path: Vec<Spot>) -> Result<ControlFlow<()>, Halt> {
        let len = path.len();
        let mut playout = Playout::along(self.puzzle, path);
        let mut purposes = self.seeker.purposes();
        let mut played = Some(Ok::<(), Box<Error>>(()));
        while let Some(result) = played {
            let position = playout.position();
            let is_wanted = |purpose: &Purpose| purpose.wants(position.value.to_value(), position.bag, self.puzzle);
            match result {
                Err(overflow) if matches!(purposes[0], Purpose::Overflow(_)) => return Err((*overflow).into()),
                Err(_) => self.has_met_overflow = true,
                Ok(()) if playout.len() < len || !purposes.iter().any(is_wanted) => {}
                Ok(()) if self.seeker.take(playout.route())? == Appetite::Nothing => return Ok(ControlFlow::Break(())),
                Ok(()) => purposes = self.seeker.purposes(),
            }
            self.work.spend(4 * playout.work()).await?;
            played = playout.advance();
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Plays random routes towards the seeker's target, for about this much work. They are the same each time.
    pub async fn gamble(&mut self, work: u64) -> Result<ControlFlow<()>, Halt> {
        let puzzle = self.puzzle;
        let purpose = self.seeker.purposes()[0];
        let (Purpose::List { target, .. }, None) = (purpose, self.seeker.through()) else {
            return Ok(ControlFlow::Continue(()));
        };
        let target = Number::from(target);
        let fewest = *puzzle.reach.lengths().start();
        let is_win =
            |value: &Number, left, len| *value == target && len >= fewest && purpose.allows_leaving(left, puzzle);
        let mut ops: Vec<Op> = puzzle.ops().collect();
        let mut dice = Dice::new(&[]);
        let route_work = (RANDOM_WORK + puzzle.edge_work / 4) * ops.len() as u64;
        for _ in 0..work / route_work {
            dice.shuffle(&mut ops);
            if let Some(route) = wander(puzzle, &ops, &mut dice, is_win)
                && self.seeker.take(route)? == Appetite::Nothing
            {
                return Ok(ControlFlow::Break(()));
            }
            self.work.spend(route_work).await?;
        }
        self.work.settle().await?;
        Ok(ControlFlow::Continue(()))
    }
}

/// Spends these operations in turn along a random path, until a value, the bag that is left and the number of moves
/// make a win. It gives up at a move that cannot be played.
fn wander(
    puzzle: &Puzzle,
    ops: &[Op],
    dice: &mut Dice,
    is_win: impl Fn(&Number, OpBag, usize) -> bool,
) -> Option<Route> {
    let mut value = puzzle.start.clone();
    let mut bag = puzzle.game.bag();
    let mut spot = Reach::START;
    let (mut visited, mut route) = (puzzle.reach.unvisited(), puzzle.game.route());
    for (played, &op) in ops.iter().enumerate() {
        let exits = puzzle.reach.exits(spot);
        let (before, after) = exits.split_at(dice.below(exits.len() as u32) as usize);
        let &(direction, next) = after.iter().chain(before).find(|&&(_, to)| !visited.contains(to.into()))?;
        value = puzzle.play(&value, op, puzzle.tile(puzzle.tile_id(next))).ok()??;
        bag = bag.without(op)?;
        spot = next;
        visited.insert(spot.into());
        route.extend([Move::new(direction, op)]);
        if is_win(&value, bag, played + 1) {
            return Some(route);
        }
    }
    None
}
