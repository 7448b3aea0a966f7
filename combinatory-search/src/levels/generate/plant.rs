//! Choosing the operations along a path, and taking the target from where it ends. That makes every level solvable.

use combinatory_core::{Direction, Game, Move, Op, Value};
use smallvec::SmallVec;

use crate::dice::Dice;

/// The moves tried on one board before it is given up. A fresh board is a better bet than a longer search.
const PATIENCE: u32 = 400;

/// What the planted route may be like.
#[derive(Debug)]
pub(super) struct RouteLimits {
    /// The numerator of the target is no smaller.
    pub floor: u128,
    /// No numerator on the way is larger.
    pub ceiling: u128,
    /// No denominator on the way is larger.
    pub max_denominator: i128,
    pub negative_steps: bool,
    pub negative_target: bool,
    pub fractional_target: bool,
    /// Whether to allow steps that waste a move, such as `× 1`, `5 − 5` or `+ 3` and then `− 3`.
    pub idle_steps: bool,
}

/// Plays `game` to the end of `path` with random operations that suit `limits`, and says whether it found any.
pub(super) fn plant(game: &mut Game, path: &[Direction], limits: &RouteLimits, dice: &mut Dice) -> bool {
    extend(game, path, limits, &mut { PATIENCE }, dice)
}

fn extend(game: &mut Game, path: &[Direction], limits: &RouteLimits, patience: &mut u32, dice: &mut Dice) -> bool {
    let Some((&direction, rest)) = path.split_first() else {
        return limits.allows_target(game.value(), game.level().start_value());
    };
    let mut ops: SmallVec<[Op; Op::ALL.len()]> = game.bag().kinds().collect();
    dice.shuffle(&mut ops);
    for op in ops {
        if *patience > 0 && game.play(Move::new(direction, op)).is_ok() {
            *patience -= 1;
            if limits.allows_step(game) && extend(game, rest, limits, patience, dice) {
                return true;
            }
            game.undo();
        }
    }
    false
}

impl RouteLimits {
    /// Whether the last move of `game` may be part of the route.
    fn allows_step(&self, game: &Game) -> bool {
        let value = game.value();
        let idle = || value.is_zero() || game.steps().iter().any(|step| step.before == value);
        value.numerator().unsigned_abs() <= self.ceiling
            && value.denominator() <= self.max_denominator
            && (self.negative_steps || value >= Value::ZERO)
            && (self.idle_steps || !idle())
    }

    fn allows_target(&self, target: Value, start: Value) -> bool {
        target != start
            && target.numerator().unsigned_abs() >= self.floor
            && (self.fractional_target || target.is_integer())
            && (self.negative_target || target > Value::ZERO)
    }
}
