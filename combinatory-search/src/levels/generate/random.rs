//! Levels too long to reason through: a random route among random tiles, whose end is the target.

use combinatory_core::{Board, Direction, Finish, Game, Level, Move, Op, OpBag, Value};

use super::square::Square;
use super::tiles::{Tiles, is_in_tables};
use super::{LevelSpec, first_wins};
use crate::Error;
use crate::budget::meter::Halt;
use crate::budget::pausable::PausableMeter;
use crate::dice::Dice;
use crate::levels::reason::Idle;
use crate::levels::stars;

/// The boards that are tried before a request is refused.
const MAX_BOARDS: u32 = 400;
/// How many of them may be searched for other wins, which costs far more than laying one out.
const MAX_SEARCHES: u32 = 40;
/// What laying out one board and planting a route on it costs.
const BOARD_WORK: u64 = 200_000;
/// The moves tried on one board. A fresh board is a better bet than a longer search.
const PATIENCE: u32 = 400;
/// After this many boards with no route, a route may have idle moves, negative numbers and fractions.
const FUSSY_BOARDS: u32 = 20;
/// The moves in the win where a route may stop early and the spec leaves the choice.
const USUAL_MOVES: usize = 6;
/// The bounds on a route stop growing here, well short of overflow.
const MAX_BOUND: u128 = 1 << 100;

pub(super) fn make(spec: &LevelSpec, mut dice: Dice, pace: &PausableMeter) -> Result<Level, Halt> {
    let lengths = spec.move_range();
    let moves = USUAL_MOVES.clamp(*lengths.start(), *lengths.end());
    let mut planter = Planter { spec, least_target: 100, largest: 1000, failures: 0, patience: 0 };
    let mut advice = "the board has no room for that many moves; allow a larger size, or fewer moves";
    let mut searches = 0;
    for _ in 0..MAX_BOARDS {
        pace.meter.spend(BOARD_WORK)?;
        let bag = spec.bag.unwrap_or_else(|| draw_bag(spec, moves, &mut dice));
        let Some(square) = Square::new(spec, moves, bag.len(), &mut dice) else { continue };
        let level = Level::new(fill(&square, spec, &mut dice)?, square.start(), bag.iter())?.with_rules(spec.rules);
        let mut game = Game::new(&level);
        if !planter.plant(&mut game, &square.path(), &mut dice) {
            if searches == 0 {
                advice = match spec.max_factor {
                    Some(_) => "no route kept to the rules and the tables; allow a larger factor, or other operations",
                    None => {
                        "no route kept to the rules; widen the floor and ceiling, or allow other tiles or operations"
                    }
                };
            }
            continue;
        }
        let level = level.with_target(game.value());
        let Some(rival) = find_rival(spec, &level, moves, pace)? else {
            let stars = stars::for_target(&level, &game.route());
            return Ok(level.with_solution(game.route()).with_stars(stars));
        };
        advice = rival;
        planter.aim_higher();
        searches += 1;
        if searches == MAX_SEARCHES {
            break;
        }
    }
    Err(Error::Unmet { advice: advice.to_owned() }.into())
}

/// What to change, if the level has a win of under `moves` moves, or a second win that the spec forbids.
fn find_rival(
    spec: &LevelSpec,
    level: &Level,
    moves: usize,
    pace: &PausableMeter,
) -> Result<Option<&'static str>, Halt> {
    if spec.rules.finish == Finish::AllOps && !spec.unique {
        return Ok(None);
    }
    let wins = first_wins(level, if spec.unique { 2 } else { 1 }, pace)?;
    if wins.iter().any(|win| win.len() < moves) {
        Ok(Some("every candidate had a shorter win; ask for fewer moves, or that the whole bag is spent"))
    } else if wins.len() > 1 {
        Ok(Some("no candidate had only one win; allow several wins, or ask for fewer operations or more holes"))
    } else {
        Ok(None)
    }
}

/// A bag for a win of `moves` moves. Where the spec allows, at most a third of it multiplies or divides.
fn draw_bag(spec: &LevelSpec, moves: usize, dice: &mut Dice) -> OpBag {
    let len = LevelSpec::MAX_OPS.min(moves + usize::from(spec.rules.finish == Finish::AnyMove));
    let mild: Vec<Op> = spec.ops.iter().copied().filter(|op| !matches!(op, Op::Multiply | Op::Divide)).collect();
    let mut bag = spec.needs;
    while bag.len() < len {
        let has_enough_scaling = bag.count(Op::Multiply) + bag.count(Op::Divide) >= len / 3;
        let kinds = if has_enough_scaling && !mild.is_empty() { &mild } else { &spec.ops };
        bag = bag.with(dice.pick(kinds)).expect("the bag is small");
    }
    bag
}

fn fill(square: &Square, spec: &LevelSpec, dice: &mut Dice) -> Result<Board, combinatory_core::Error> {
    let numbers = spec.tiles.clone().unwrap_or(Tiles::Range(1..=9)).numbers();
    let mut rows = Vec::new();
    for row in square.outline() {
        let tiles: Vec<i32> = row.into_iter().map(|is_tile| if is_tile { dice.pick(&numbers) } else { 0 }).collect();
        rows.push(tiles);
    }
    Board::from_rows(rows)
}

/// Chooses operations along a path, within bounds that adapt to each failure.
struct Planter<'a> {
    spec: &'a LevelSpec,
    /// The numerator of the target is no smaller.
    least_target: u128,
    /// No numerator or denominator on the way is larger.
    largest: u128,
    /// The boards on which no route was found.
    failures: u32,
    /// The moves that may still be tried on this board.
    patience: u32,
}

impl Planter<'_> {
    /// Plays `game` to the end of `path`, and says whether it could. If not, the next board gets wider bounds.
    fn plant(&mut self, game: &mut Game, path: &[Direction], dice: &mut Dice) -> bool {
        self.patience = PATIENCE;
        if self.extend(game, path, dice) {
            return true;
        }
        self.failures += 1;
        self.least_target /= 2;
        self.largest = MAX_BOUND.min(2 * self.largest);
        false
    }

    /// Asks for a larger target, which fewer routes reach.
    fn aim_higher(&mut self) {
        self.least_target = MAX_BOUND.min(3 * self.least_target + 1);
        self.largest = self.largest.max(4 * self.least_target);
    }

    fn extend(&mut self, game: &mut Game, path: &[Direction], dice: &mut Dice) -> bool {
        let Some((&direction, rest)) = path.split_first() else {
            let target = game.value();
            return target != game.level().start_value()
                && target.numerator().unsigned_abs() >= self.least_target
                && (self.spec.fractional_target || target.is_integer());
        };
        let mut ops: Vec<Op> = game.bag().kinds().collect();
        dice.shuffle(&mut ops);
        for op in ops {
            if self.patience > 0 && game.play(Move::new(direction, op)).is_ok() {
                self.patience -= 1;
                if self.allows_last_move(game) && self.extend(game, rest, dice) {
                    return true;
                }
                game.undo();
            }
        }
        false
    }

    fn allows_last_move(&self, game: &Game) -> bool {
        let value = game.value();
        let size = value.numerator().unsigned_abs().max(value.denominator().unsigned_abs());
        if size > self.largest || (self.spec.whole_steps && !value.is_integer()) {
            return false;
        }
        let step = game.steps().last().expect("a move has been played");
        if !is_in_tables(self.spec.max_factor, step.before, step.played.op, step.tile, step.after) {
            return false;
        }
        if self.failures >= FUSSY_BOARDS {
            return true;
        }
        let has_negative_tiles = self.spec.tiles.as_ref().is_some_and(Tiles::has_negatives);
        (value > Value::ZERO || has_negative_tiles)
            && (value.is_integer() || self.spec.fractional_target)
            && Idle::find(game.steps()).is_empty()
    }
}
