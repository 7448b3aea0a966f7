//! Proposing stars.

use combinatory_core::{Finish, Level, Route, Star, Value};

use crate::budget::meter::{Halt, PendingWork};
use crate::budget::pausable::{PausableMeter, run_to_end};
use crate::routes::{Order, Puzzle, find_win};
use crate::values;

/// The work of reading one value back from a set.
const VALUE_WORK: u64 = 10;

/// The three stars of a level with a target, given a shortest win.
pub(crate) fn for_target(level: &Level, shortest: &Route) -> Vec<Star> {
    let star = |max_moves, max_hints| {
        let mut star = Star::default();
        star.max_moves = max_moves;
        star.max_hints = max_hints;
        star.route = Some(shortest.clone());
        star
    };
    let fewest = Some(shortest.len());
    match level.rules().finish {
        Finish::AnyMove => vec![star(None, None), star(fewest, None), star(fewest, Some(0))],
        // Every win is as long as every other, so only hints can tell them apart.
        Finish::AllOps => vec![star(None, None), star(None, Some(1)), star(None, Some(0))],
    }
}

/// The three stars of a level without a target, or none if it reaches no positive whole value.
pub(crate) fn for_scores(puzzle: &Puzzle, pace: &PausableMeter) -> Result<Vec<Star>, Halt> {
    let star = |score: Value| {
        let mut star = Star::default();
        star.min_value = Some(score);
        star.route = run_to_end(find_win(puzzle, score.into(), Order::Any, pace))?;
        Ok(star)
    };
    scores(puzzle, pace)?.into_iter().map(star).collect()
}

/// The lower quartile, median and maximum by nearest rank, so that each is itself reachable.
fn scores(puzzle: &Puzzle, pace: &PausableMeter) -> Result<Vec<Value>, Halt> {
    let values = values::search(&puzzle.game, &pace.meter)?;
    if let Some(stop) = values.stopped() {
        return Err(stop.into());
    }
    let mut count = 0_u64;
    let mut tab = PendingWork::default();
    for _ in values.integers(Value::from(1)..) {
        tab.spend(&pace.meter, VALUE_WORK)?;
        count += 1;
    }
    let ranks = [count.div_ceil(4), count.div_ceil(2), count];
    let mut scores = Vec::new();
    for (value, rank) in values.integers(Value::from(1)..).zip(1..) {
        tab.spend(&pace.meter, VALUE_WORK)?;
        scores.extend(ranks.iter().filter(|&&wanted| wanted == rank).map(|_| value));
    }
    Ok(scores)
}
