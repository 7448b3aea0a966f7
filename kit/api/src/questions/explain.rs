//! `explain` and `walkthrough`

use combinatory_core::{Cell, Move, Op, Route, Value};
use combinatory_search as search;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Outcome;
use crate::{Error, LevelSource, Options, Request, Stop};

/// Gives hints that explain, from a nudge to the move. A game should ask `play`, which gives them one at a time.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "ExplainParams")]
#[non_exhaustive]
pub struct Explain {
    /// The level.
    pub level: LevelSource,
    /// The moves played so far.
    #[serde(default)]
    pub route: Route,
}

/// Explains a shortest win, move by move. A level with no target is played for its largest value.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "WalkthroughParams")]
#[non_exhaustive]
pub struct Walkthrough {
    /// The level.
    pub level: LevelSource,
}

/// Hints that explain.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Explained {
    /// Each gives away more than the one before.
    pub clues: Vec<ExplainedClue>,
    /// Whether the search ran to its end.
    pub finished: bool,
    /// The move that they lead to, or null if the game is won by then.
    pub next: Option<Move>,
    /// Whether the level can be won, even from its start.
    pub outcome: Outcome,
    /// The moves to take back first.
    pub undo: Option<usize>,
    /// Why the search ended early, if it did.
    #[serde(skip)]
    pub stopped: Option<Stop>,
}

/// One hint.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ExplainedClue {
    /// The moves that it names: those left open, the last one, or the one to make.
    pub choices: Vec<ConsideredMove>,
    /// The deduction that it rests on, such as `factors`.
    pub deduction: Option<String>,
    /// The end that it works from: `start` or `target`.
    pub end: Option<String>,
    /// `undo`, `nudge`, `narrow`, `last` or `move`.
    pub kind: &'static str,
    /// The moves that it rules out.
    pub ruled_out: Vec<ConsideredMove>,
    /// The clue in English.
    pub text: String,
}

/// A move that the reasoner considers.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ConsideredMove {
    /// The value after it.
    pub after: Value,
    /// The value before it.
    pub before: Value,
    /// The cell that it enters.
    pub cell: Cell,
    /// The bound that it passes, if that is why it is ruled out.
    pub limit: Option<Value>,
    /// Why it is ruled out, if it is, such as `too-high`.
    pub objection: Option<&'static str>,
    /// The operation that it spends.
    pub op: Op,
    /// The number on that cell.
    pub tile: Value,
}

/// How a level is reasoned out.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct WalkedThrough {
    /// Whether the search ran to its end.
    pub finished: bool,
    /// How to begin, in English.
    pub intro: String,
    /// The deduction that the level turns on.
    pub key: Option<String>,
    /// Whether the level can be won.
    pub outcome: Outcome,
    /// The win.
    pub route: Option<Route>,
    /// A stage for each move, in the order in which they are worked out.
    pub stages: Vec<WalkedStage>,
    /// All of it in English, a paragraph to a line.
    pub text: String,
    /// Why the search ended early, if it did.
    #[serde(skip)]
    pub stopped: Option<Stop>,
}

/// The reasoning about one move.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct WalkedStage {
    /// The cell that the winning move enters.
    pub cell: Cell,
    /// Which move of the route it is, from 1.
    pub number: usize,
    /// The moves that must be tried.
    pub open: Vec<ConsideredMove>,
    /// The moves that are ruled out.
    pub ruled_out: Vec<ConsideredMove>,
    /// The move that wins.
    pub taken: ConsideredMove,
    /// The stage in English.
    pub text: String,
}

impl Explain {
    /// Asks about the position after `route`.
    pub fn new(level: impl Into<LevelSource>, route: Route) -> Self {
        Self { level: level.into(), route }
    }
}

impl Walkthrough {
    /// Asks how a level is reasoned out.
    pub fn new(level: impl Into<LevelSource>) -> Self {
        Self { level: level.into() }
    }
}

impl Request for Explain {
    const METHOD: &'static str = "explain";
    type Answer = Explained;

    fn answer(self, options: &Options) -> Result<Explained, Error> {
        let found = search::explain(self.level.after(&self.route)?, options)?;
        let (outcome, stopped, found) = (Outcome::of(&found), found.stopped(), found.solved());
        let (next, undo) =
            (found.as_ref().and_then(|found| found.hint().next()), found.as_ref().map(|found| found.hint().undo()));
        let clues = found.iter().flat_map(|found| found.clues()).map(clue).collect();
        Ok(Explained { clues, finished: stopped.is_none(), next, outcome, undo, stopped })
    }
}

impl Request for Walkthrough {
    const METHOD: &'static str = "walkthrough";
    type Answer = WalkedThrough;

    fn answer(self, options: &Options) -> Result<WalkedThrough, Error> {
        let found = search::walkthrough(&self.level.read()?, options)?;
        let (outcome, stopped, found) = (Outcome::of(&found), found.stopped(), found.solved());
        let stage = |(inference, taken): &(search::Inference, search::Choice)| WalkedStage {
            cell: taken.cell,
            number: inference.number,
            open: open(inference),
            ruled_out: ruled_out(inference),
            taken: considered(*taken, None),
            text: inference.conclusion(taken),
        };
        Ok(WalkedThrough {
            finished: stopped.is_none(),
            intro: found.as_ref().map(search::Walkthrough::opening).unwrap_or_default(),
            key: found.as_ref().and_then(|found| found.key()).map(|key| key.to_string()),
            outcome,
            route: found.as_ref().map(search::Walkthrough::route),
            stages: found.iter().flat_map(|found| found.stages()).map(stage).collect(),
            text: found.as_ref().map(ToString::to_string).unwrap_or_default(),
            stopped,
        })
    }
}

fn considered(choice: search::Choice, objection: Option<search::Objection>) -> ConsideredMove {
    let search::Choice { after, before, cell, op, tile, .. } = choice;
    let (limit, objection) = (objection.and_then(search::Objection::limit), objection.map(search::Objection::code));
    ConsideredMove { after, before, cell, limit, objection, op, tile }
}

fn open(inference: &search::Inference) -> Vec<ConsideredMove> {
    inference.open.iter().map(|&choice| considered(choice, None)).collect()
}

fn ruled_out(inference: &search::Inference) -> Vec<ConsideredMove> {
    inference.ruled_out.iter().map(|&(choice, objection)| considered(choice, Some(objection))).collect()
}

fn clue(clue: &search::Clue) -> ExplainedClue {
    let bare = |kind, end: Option<search::End>, deduction: Option<search::Deduction>| ExplainedClue {
        deduction: deduction.map(|deduction| deduction.to_string()),
        end: end.map(|end| end.to_string()),
        kind,
        text: clue.to_string(),
        ..ExplainedClue::default()
    };
    let naming = |kind, choice| ExplainedClue { choices: vec![considered(choice, None)], ..bare(kind, None, None) };
    match clue {
        search::Clue::Undo { because, .. } => bare("undo", None, because.map(search::Objection::deduction)),
        search::Clue::Nudge { end, deduction, .. } => bare("nudge", Some(*end), *deduction),
        search::Clue::Narrow(inference) => {
            let bare = bare("narrow", Some(inference.end), inference.deduction());
            ExplainedClue { choices: open(inference), ruled_out: ruled_out(inference), ..bare }
        }
        search::Clue::Last(last) => naming("last", *last),
        search::Clue::Move(step) => naming("move", (*step).into()),
        _ => bare("nudge", None, None),
    }
}
