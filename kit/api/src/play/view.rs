//! All that a front end draws of a round. It never holds a solution.

use combinatory_core::{Band, Board, Cell, Direction, Game, Move, Op, Rules, Star, Value};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Advice, Progress, Refusal, Round, Status};
use crate::words;

/// All that a front end draws of a level in play. It never holds a solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct View {
    /// What the level is recorded under.
    pub key: String,
    /// The level's name.
    pub name: Option<String>,
    /// Its difficulty.
    pub band: Option<Band>,
    /// Its tiles as decimals, row by row. A hole is empty.
    pub grid: Vec<Vec<String>>,
    /// Where the player started.
    pub start: Cell,
    /// The value to finish on, or none if the level is played for a score.
    pub target: Option<Value>,
    /// Its rules.
    pub rules: Rules,
    /// The whole bag, as it was at the start.
    pub ops: Vec<Op>,
    /// What to do, in a sentence or two.
    pub task: String,
    /// Where the player stands.
    pub cell: Cell,
    /// The player's value.
    pub value: Value,
    /// The operations not yet spent.
    pub bag: Vec<Op>,
    /// The one that the next move spends.
    pub op: Option<Op>,
    /// The moves that are legal with it.
    pub exits: Vec<Exit>,
    /// The moves so far.
    pub trail: Trail,
    /// How the game stands.
    pub status: Status,
    /// Whether the input `end` would end it.
    pub may_end: bool,
    /// The stars on offer.
    pub stars: Vec<Goal>,
    /// The most stars of any finished game of this level.
    pub best: usize,
    /// The hints taken on this level.
    pub hints: usize,
    /// The hint on show.
    pub advice: Option<Advice>,
    /// Why the last input did nothing.
    pub refusal: Option<Refusal>,
    /// The one line to show: the refusal, the advice or the result. It may be empty.
    pub message: String,
}

/// A tile that the player can step onto.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Exit {
    /// Which way it lies.
    pub direction: Direction,
    /// Where it is.
    pub cell: Cell,
}

/// A star on offer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Goal {
    /// What it asks for, in English.
    pub goal: String,
    /// The same, for a game that has its own wording.
    pub needs: Star,
    /// Whether stopping now earns it.
    pub earned: bool,
}

/// Moves, with all that is needed to draw them and to write out their arithmetic.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Trail {
    /// Where they begin.
    pub start: Cell,
    /// The number there, as a decimal.
    pub first: String,
    /// Each move.
    pub steps: Vec<TrailStep>,
}

/// One move of a trail.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct TrailStep {
    /// The move.
    #[serde(rename = "move")]
    pub played: Move,
    /// Its operation.
    pub op: Op,
    /// The cell that it entered.
    pub cell: Cell,
    /// The number there, as a decimal.
    pub tile: String,
    /// The player's value after it.
    pub value: Value,
}

impl From<&Round> for View {
    fn from(round: &Round) -> Self {
        let game = round.game();
        let level = game.level();
        let moves = game.moves().filter(|legal| Some(legal.op) == round.op() && !round.is_finished());
        Self {
            key: Progress::key(level),
            name: level.name().map(str::to_owned),
            band: level.difficulty().map(|difficulty| difficulty.band),
            grid: tiles(level.board()),
            start: level.start(),
            target: level.target(),
            rules: level.rules(),
            ops: level.ops().to_vec(),
            task: words::task(level),
            cell: game.cell(),
            value: game.value(),
            bag: game.bag().iter().collect(),
            op: round.op(),
            exits: moves.filter_map(|legal| Exit::of(game, legal.direction)).collect(),
            trail: game.into(),
            status: round.status(),
            may_end: round.may_end(),
            stars: round.stars().iter().map(|star| Goal::of(star, game, round.hints())).collect(),
            best: round.best(),
            hints: round.hints(),
            advice: round.advice(),
            refusal: round.refusal().cloned(),
            message: message(round),
        }
    }
}

impl Exit {
    fn of(game: &Game, direction: Direction) -> Option<Self> {
        Some(Self { direction, cell: game.level().board().neighbour(game.cell(), direction)? })
    }
}

impl Goal {
    fn of(star: &Star, game: &Game, hints: usize) -> Self {
        Self { goal: words::goal(star), needs: star.clone(), earned: star.is_earned(game, hints) }
    }
}

impl From<&Game> for Trail {
    fn from(game: &Game) -> Self {
        let steps = game.steps().iter().map(|step| TrailStep {
            played: step.played,
            op: step.played.op,
            cell: step.cell,
            tile: decimal(step.tile),
            value: step.after,
        });
        Self { start: game.level().start(), first: decimal(game.level().start_value()), steps: steps.collect() }
    }
}

fn decimal(tile: Value) -> String {
    tile.to_decimal().expect("every tile is a decimal")
}

pub(crate) fn tiles(board: &Board) -> Vec<Vec<String>> {
    let text = |&tile: &Value| if tile.is_zero() { String::new() } else { decimal(tile) };
    board.iter_rows().map(|row| row.iter().map(text).collect()).collect()
}

fn message(round: &Round) -> String {
    if let Some(refusal) = round.refusal() {
        return refusal.text.clone();
    }
    if let Some(advice) = round.advice() {
        return advice.text;
    }
    let stars = match round.stars().len() {
        0 => String::new(),
        all => format!(" {} of {}.", round.earned(), words::counted(all, "star")),
    };
    match round.status() {
        Status::Won => format!("Solved!{stars}"),
        Status::Ended => format!("You scored {}.{stars}", round.game().value()),
        Status::Stuck if round.game().bag().is_empty() => "The bag is empty. Undo a move, or take a hint.".to_owned(),
        Status::Stuck => "There is no way on. Undo a move, or take a hint.".to_owned(),
        _ => String::new(),
    }
}
