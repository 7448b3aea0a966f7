//! Proposing stars.

use combinatory_core::{Finish, Game, Level, Route, Star, Value};

use crate::engine::{Order, Pace, Puzzle, find_win, run_to_end};
use crate::meter::Halt;

/// The three stars of a level with a target, given a shortest win.
pub(crate) fn for_target(level: &Level, shortest: &Route) -> Vec<Star> {
    let star = |max_moves, max_hints| {
        let mut star = Star::default();
        (star.max_moves, star.max_hints, star.route) = (max_moves, max_hints, Some(shortest.clone()));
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
pub(crate) fn for_scores(puzzle: &Puzzle, pace: &Pace) -> Result<Vec<Star>, Halt> {
    let star = |score: Value| {
        let mut star = Star::default();
        star.min_value = Some(score);
        star.route = run_to_end(find_win(puzzle, score.into(), Order::Any, pace))?;
        Ok(star)
    };
    scores(puzzle, pace)?.into_iter().map(star).collect()
}

/// The lower quartile, median and maximum by nearest rank, so that each is itself reachable.
fn scores(puzzle: &Puzzle, pace: &Pace) -> Result<Vec<Value>, Halt> {
    fn walk(game: &mut Game, values: &mut std::collections::BTreeSet<Value>, pace: &Pace) -> Result<(), Halt> {
        pace.meter.spend(200)?;
        values.extend(game.may_finish().then(|| game.value()));
        for next in game.moves().collect::<Vec<_>>() {
            game.play(next)?;
            walk(game, values, pace)?;
            game.undo();
        }
        Ok(())
    }
    let mut values = Default::default();
    walk(&mut puzzle.game.clone(), &mut values, pace)?;
    let positive = || values.iter().copied().filter(|value| value.is_integer() && *value > Value::ZERO);
    let count = positive().count();
    let ranks = [count.div_ceil(4), count.div_ceil(2), count];
    Ok(ranks.into_iter().filter_map(|rank| positive().nth(rank.checked_sub(1)?)).collect())
}
