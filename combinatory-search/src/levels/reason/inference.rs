//! The reasoning along one win, a move at a time.

use combinatory_core::{Cell, Game, Level, Move, Op, Route, Step, Value};

use super::approach::{Approach, Position};
use super::map::{HERE, Spot, each};
use super::{Deduction, End, Known, Objection, Problem, Reasoning};
use crate::budget::pausable::PausableMeter;
use crate::levels::rating::grade::with_goal;
use crate::{Error, Options, Outcome, hint};

/// A move that is being considered, with its arithmetic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "schema", derive(serde::Serialize, schemars::JsonSchema))]
#[non_exhaustive]
pub struct Choice {
    /// The cell that it enters.
    pub cell: Cell,
    /// The operation that it spends.
    pub op: Op,
    /// The number on that cell.
    pub tile: Value,
    /// The value before it.
    pub before: Value,
    /// The value after it.
    pub after: Value,
}

impl From<Step> for Choice {
    fn from(step: Step) -> Self {
        Self { cell: step.cell, op: step.played.op, tile: step.tile, before: step.before, after: step.after }
    }
}

/// What deduction says about one move of a route. It is written as English sentences, which do not tell which of the
/// open choices is right.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Inference {
    /// The end that is worked from.
    pub end: End,
    /// Which move of the route it is about, from 1.
    pub number: usize,
    /// How many moves the whole route has.
    pub of: usize,
    /// How many other moves are still to be chosen.
    pub others: usize,
    /// The value at the end that is worked towards.
    pub far_value: Value,
    /// The tiles through which no path of the right length goes.
    pub off_path: Vec<Cell>,
    /// The moves that are ruled out, each with the reason.
    pub ruled_out: Vec<(Choice, Objection)>,
    /// The moves that must be tried.
    pub open: Vec<Choice>,
}

impl Inference {
    /// The deduction that rules out the most here.
    pub fn deduction(&self) -> Option<Deduction> {
        let count = |deduction: Deduction| match deduction {
            // A tile stands for several moves, but a person takes in a whole colour of them at a glance.
            Deduction::Shape => self.off_path.len().min(1),
            _ => self.ruled_out.iter().filter(|(_, objection)| objection.deduction() == deduction).count(),
        };
        Deduction::ALL.iter().rev().copied().max_by_key(|&deduction| count(deduction)).filter(|&most| count(most) > 0)
    }

    fn new(approach: &Approach, position: &Position, played: usize) -> Self {
        let Problem { map, bags, .. } = approach.problem;
        let number = if approach.end == End::Start { approach.moves + 1 - position.left } else { position.left };
        let mut inference = Self {
            end: approach.end,
            number: played + number,
            of: played + approach.moves,
            others: position.left - 1,
            far_value: approach.far_value(),
            off_path: Vec::new(),
            ruled_out: Vec::new(),
            open: Vec::new(),
        };
        for spot in each(approach.neighbours(position)) {
            if !approach.has_path(position, spot) {
                inference.off_path.push(map.cells[spot]);
                continue;
            }
            for &spent in bags.spendable(position.bag) {
                let Some(next) = approach.advance(position, spot, spent) else { continue };
                let choice = choice(approach, position, &next, spot, spent.0);
                match approach.objection(&next) {
                    Some(objection) => inference.ruled_out.push((choice, objection)),
                    None => inference.open.push(choice),
                }
            }
        }
        inference.open.sort_by_key(|choice| (choice.op, choice.tile, choice.cell));
        inference.ruled_out.sort_by_key(|(choice, _)| (choice.op, choice.tile, choice.cell));
        inference
    }
}

fn choice(approach: &Approach, near: &Position, far: &Position, spot: Spot, op: Op) -> Choice {
    let (before, after) = if approach.end == End::Start { (near.value, far.value) } else { (far.value, near.value) };
    Choice { cell: approach.problem.map.cells[spot], op, tile: approach.problem.map.tiles[spot], before, after }
}

/// Inferences in the order in which they are made, each with the choice that wins.
type Chain = Vec<(Inference, Choice)>;

/// The inferences along `win`, the rest of a winning game. There are none past the reasoner's limits.
pub(super) fn along(game: &Game, win: &[Step]) -> Option<(Chain, Option<Deduction>)> {
    let mut problem = Problem::new(game, win.last()?.after)?;
    problem.lengths = win.len()..=win.len();
    let survey = problem.survey_best(Known::ALL, Reasoning::MAX_EFFORT);
    let usual_end = if problem.is_reversible() { End::Target } else { End::Start };
    let end = survey.as_ref().map_or(usual_end, |survey| survey.end);
    let end = if win.len() == 1 { End::Start } else { end };

    let approach = Approach::new(&problem, end, win.len(), Known::ALL);
    let (mut position, mut inferences, mut steps) = (approach.root(), Vec::new(), win.to_vec());
    if end == End::Target {
        steps.reverse();
    }
    for step in steps {
        inferences.push((Inference::new(&approach, &position, game.steps().len()), step.into()));
        let spent = (step.played.op, problem.bags.without(position.bag, step.played.op));
        position = approach.advance(&position, problem.map.spot(step.cell)?, spent)?;
    }
    Some((inferences, survey.and_then(|survey| problem.key(&survey))))
}

/// Why a position is lost, if one look at it shows the same for a win of any length.
pub(super) fn against(game: &Game) -> Option<Objection> {
    let problem = Problem::new(game, game.level().target()?)?;
    let objection = |moves| {
        let approach = Approach::new(&problem, End::Start, moves, Known::ALL);
        approach.objection(&approach.root()).map(|objection| match objection {
            // The limit differs with the length.
            Objection::TooHigh(_) => Objection::TooHigh(None),
            Objection::TooLow(_) => Objection::TooLow(None),
            other => other,
        })
    };
    let is_possible = |&moves: &usize| (moves > 0 || game.bag().is_empty()) && problem.map.leads_on(HERE, moves, 0);
    problem.lengths.clone().filter(is_possible).map(objection).reduce(|one, other| one.filter(|_| one == other))?
}

/// How a level is reasoned out: the answer of [`walkthrough`]. It is written as numbered paragraphs of English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walkthrough {
    pub(super) steps: Vec<Step>,
    pub(super) given: usize,
    pub(super) stages: Vec<(Inference, Choice)>,
    pub(super) key: Option<Deduction>,
}

impl Walkthrough {
    /// The win that it leads to.
    pub fn route(&self) -> Route {
        self.steps.iter().map(|step| step.played).collect()
    }

    /// The first moves of a level that is too large to reason about, which are given without reasons. Usually none.
    pub fn given(&self) -> &[Step] {
        &self.steps[..self.given]
    }

    /// An inference for each other move, in the order in which they are made, with the choice that leads to the win.
    pub fn stages(&self) -> &[(Inference, Choice)] {
        &self.stages
    }

    /// The deduction that the level turns on.
    pub fn key(&self) -> Option<Deduction> {
        self.key
    }
}

/// The steps of `moves`, played on from a position.
pub(super) fn steps(game: &Game, moves: &[Move]) -> Result<Vec<Step>, Error> {
    let mut end = game.clone();
    moves.iter().try_for_each(|&next| end.play(next).map(drop))?;
    Ok(end.steps()[game.steps().len()..].to_vec())
}

/// Explains a shortest win of any level, move by move. One with no target is played for its largest value.
///
/// ```
/// use combinatory_core::{Board, Cell, Level, Op};
/// use combinatory_search::{Options, walkthrough};
///
/// let board = Board::from_rows([[3, 4, 8], [2, 5, 9]])?;
/// let level = Level::new(board, Cell::new(0, 0), Op::parse_list("+**")?)?.with_target(315);
/// let walkthrough = walkthrough(&level, &Options::new())?.solved().unwrap();
/// assert!(walkthrough.to_string().contains("The last move is × 9"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If an overflow may have hidden a win.
pub fn walkthrough(level: &Level, options: &Options) -> Result<Outcome<Walkthrough>, Error> {
    let level = match Outcome::of(with_goal(level, &PausableMeter::new(options)))? {
        Outcome::Solved(level) => level,
        Outcome::Impossible => return Ok(Outcome::Impossible),
        Outcome::Unknown(stop) => return Ok(Outcome::Unknown(stop)),
    };
    let mut game = Game::new(&level);
    let steps = match hint(&game, options)? {
        Outcome::Solved(hint) => steps(&game, hint.remaining())?,
        Outcome::Impossible => return Ok(Outcome::Impossible),
        Outcome::Unknown(stop) => return Ok(Outcome::Unknown(stop)),
    };
    for given in 0..steps.len() {
        if let Some((stages, key)) = along(&game, &steps[given..]) {
            return Ok(Outcome::Solved(Walkthrough { steps, given, stages, key }));
        }
        game.play(steps[given].played)?;
    }
    Ok(Outcome::Solved(Walkthrough { given: steps.len(), steps, stages: Vec::new(), key: None }))
}
