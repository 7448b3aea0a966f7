//! All that a front end draws of a round. It never holds a solution.

use combinatory_core::{Band, Board, Cell, Direction, Game, Move, Op, Rules, Star, Value};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Advice, Progress, Refusal, Round, Status};
use crate::words::{self, Catalogue, Message};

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
    /// The stars that asking for a hint or a clue would put out of reach.
    pub hint_price: usize,
    /// The hint on show.
    pub advice: Option<Worded<Advice>>,
    /// Why the last input did nothing.
    pub refusal: Option<Worded<Refusal>>,
    /// The one line to show: the refusal, the advice or the result. It may be empty.
    pub message: String,
    /// The task and that line as messages, for a game that has its own catalogue.
    pub says: Says,
}

/// The sentences of a view, as messages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Says {
    /// What to do, and then the rules.
    pub task: Vec<Message>,
    /// The rules alone: those that limit the player's value.
    pub rules: Vec<Message>,
    /// The refusal, the advice or the result.
    pub message: Vec<Message>,
}

/// What the engine has to say, with its text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[schemars(rename = "{T}")]
#[non_exhaustive]
pub struct Worded<T> {
    /// The same as data.
    #[serde(flatten)]
    pub data: T,
    /// A sentence or a few, in the language of the request.
    pub text: String,
}

impl<T> std::ops::Deref for Worded<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.data
    }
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
    /// What it asks for, in the language of the request.
    pub goal: String,
    /// The same as a message.
    pub says: Message,
    /// The same as numbers.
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

impl View {
    /// The view of a round, with its text in the catalogue's language.
    pub fn new(round: &Round, catalogue: &Catalogue) -> Self {
        let mut view = Self::without_text(round);
        view.task = catalogue.say_all(&view.says.task);
        view.message = catalogue.say_all(&view.says.message);
        for star in &mut view.stars {
            star.goal = catalogue.say(&star.says);
        }
        if let Some(advice) = &mut view.advice {
            advice.text = catalogue.say_all(&advice.data.says);
        }
        if let Some(refusal) = &mut view.refusal {
            refusal.text = view.message.clone();
        }
        view
    }

    pub(super) fn without_text(round: &Round) -> Self {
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
            task: String::new(),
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
            hint_price: round.hint_price(),
            advice: round.advice().map(|data| Worded { data, text: String::new() }),
            refusal: round.refusal().cloned().map(|data| Worded { data, text: String::new() }),
            message: String::new(),
            says: Says { task: words::task(level), rules: words::rules(level), message: message(round) },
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
        Self { goal: String::new(), says: words::goal(star), needs: star.clone(), earned: star.is_earned(game, hints) }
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

fn message(round: &Round) -> Vec<Message> {
    let game = round.game();
    let left = game.bag().len();
    let says = if let Some(refusal) = round.refusal() {
        refusal.says.clone()
    } else if let Some(advice) = round.advice() {
        return advice.says;
    } else {
        let is_on_target = !game.steps().is_empty() && game.level().target() == Some(game.value());
        match round.status() {
            Status::Won => Message::new("won"),
            Status::Ended => Message::new("ended"),
            _ if is_on_target => Message::new("on-target-early").with("left", left),
            Status::Stuck => Message::new("stuck").with("left", left),
            _ => return Vec::new(),
        }
    };
    vec![says.with("value", game.value()).with("earned", round.earned()).with("stars", round.stars().len())]
}
