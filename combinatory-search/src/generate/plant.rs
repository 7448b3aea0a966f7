//! Choosing a route first, and taking the target from where it ends. That makes every level solvable.

use combinatory_core::{Direction, Game, Move, Op, Value};
use smallvec::SmallVec;

use crate::dice::Dice;

/// The moves tried on one board before it is given up. A fresh board is a better bet than a longer search.
const PATIENCE: u32 = 400;

/// What the planted route may be like.
#[derive(Debug)]
pub(super) struct Taste {
    pub moves: usize,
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

/// Why no route was planted.
pub(super) enum Barren {
    NoRoom,
    NoTarget,
}

/// Plays `game` to the end of a random route that suits `taste`.
pub(super) fn plant(game: &mut Game, taste: &Taste, dice: &mut Dice) -> Result<(), Barren> {
    // The path comes first. Choosing it together with the operations would spend all patience in one dead end.
    if !extend(game, taste.moves, &mut { PATIENCE }, dice, &|game, _| any_direction(game), &|_| true) {
        return Err(Barren::NoRoom);
    }
    let path = game.route();
    while game.undo().is_some() {}
    let along_path = |game: &Game, depth: usize| {
        game.bag().kinds().map(|op| Move::new(path[depth].direction, op)).collect::<Moves>()
    };
    let found = extend(game, taste.moves, &mut { PATIENCE }, dice, &along_path, &|game| taste.allows(game));
    if found { Ok(()) } else { Err(Barren::NoTarget) }
}

type Moves = SmallVec<[Move; Op::ALL.len()]>;

fn any_direction(game: &Game) -> Moves {
    let op = game.bag().kinds().next();
    op.into_iter().flat_map(|op| Direction::ALL.map(|direction| Move::new(direction, op))).collect()
}

/// A random depth-first search for a game of `moves` moves, each of them a choice that is allowed.
fn extend(
    game: &mut Game,
    moves: usize,
    patience: &mut u32,
    dice: &mut Dice,
    choices: &impl Fn(&Game, usize) -> Moves,
    allows: &impl Fn(&Game) -> bool,
) -> bool {
    if game.steps().len() == moves {
        return true;
    }
    let mut options = choices(game, game.steps().len());
    dice.shuffle(&mut options);
    for next in options {
        if *patience > 0 && game.play(next).is_ok() {
            *patience -= 1;
            if allows(game) && extend(game, moves, patience, dice, choices, allows) {
                return true;
            }
            game.undo();
        }
    }
    false
}

impl Taste {
    /// Whether the last move of `game` may be part of the route.
    fn allows(&self, game: &Game) -> bool {
        let value = game.value();
        let idle = || value.is_zero() || game.steps().iter().any(|step| step.before == value);
        value.numerator().unsigned_abs() <= self.ceiling
            && value.denominator() <= self.max_denominator
            && (self.negative_steps || value >= Value::ZERO)
            && (self.idle_steps || !idle())
            && (game.steps().len() < self.moves || self.allows_target(value, game.level().start_value()))
    }

    fn allows_target(&self, target: Value, start: Value) -> bool {
        target != start
            && target.numerator().unsigned_abs() >= self.floor
            && (self.fractional_target || target.is_integer())
            && (self.negative_target || target > Value::ZERO)
    }
}
