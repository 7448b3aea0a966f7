//! `explain` and `walkthrough`

use combinatory_core::{Cell, Move, Route, Value};
use combinatory_search::{self as search, Choice, Deduction, End, Objection};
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
    /// The deduction that it rests on.
    pub deduction: Option<Deduction>,
    /// The end that it works from.
    pub end: Option<End>,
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
    /// The move, with its arithmetic.
    #[serde(flatten)]
    pub choice: Choice,
    /// The bound that it passes, if that is why it is ruled out.
    pub limit: Option<Value>,
    /// Why it is ruled out, if it is, such as `too-high`.
    pub objection: Option<&'static str>,
}

/// How a level is reasoned out.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct WalkedThrough {
    /// Whether the search ran to its end.
    pub finished: bool,
    /// How to begin, in English.
    pub intro: String,
    /// The key idea: the deduction that matters most in the level.
    pub key: Option<Deduction>,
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
        let mut answer = Explained {
            clues: Vec::new(),
            finished: found.stopped().is_none(),
            next: None,
            outcome: Outcome::of(&found),
            undo: None,
            stopped: found.stopped(),
        };
        if let Some(explanation) = found.solved() {
            answer.clues = explanation.clues().iter().map(clue).collect();
            answer.next = explanation.hint().next();
            answer.undo = Some(explanation.hint().undo());
        }
        Ok(answer)
    }
}

impl Request for Walkthrough {
    const METHOD: &'static str = "walkthrough";
    type Answer = WalkedThrough;

    fn answer(self, options: &Options) -> Result<WalkedThrough, Error> {
        let found = search::walkthrough(&self.level.read()?, options)?;
        let mut answer = WalkedThrough {
            finished: found.stopped().is_none(),
            intro: String::new(),
            key: None,
            outcome: Outcome::of(&found),
            route: None,
            stages: Vec::new(),
            text: String::new(),
            stopped: found.stopped(),
        };
        if let Some(walkthrough) = found.solved() {
            answer.intro = walkthrough.opening();
            answer.key = walkthrough.key();
            answer.route = Some(walkthrough.route());
            answer.stages = walkthrough.stages().iter().map(stage).collect();
            answer.text = walkthrough.to_string();
        }
        Ok(answer)
    }
}

fn stage((inference, taken): &(search::Inference, Choice)) -> WalkedStage {
    WalkedStage {
        cell: taken.cell,
        number: inference.number,
        open: open(inference),
        ruled_out: ruled_out(inference),
        taken: considered(*taken, None),
        text: inference.conclusion(taken),
    }
}

fn considered(choice: Choice, objection: Option<Objection>) -> ConsideredMove {
    ConsideredMove { choice, limit: objection.and_then(Objection::limit), objection: objection.map(Objection::code) }
}

fn open(inference: &search::Inference) -> Vec<ConsideredMove> {
    inference.open.iter().map(|&choice| considered(choice, None)).collect()
}

fn ruled_out(inference: &search::Inference) -> Vec<ConsideredMove> {
    inference.ruled_out.iter().map(|&(choice, objection)| considered(choice, Some(objection))).collect()
}

fn clue(clue: &search::Clue) -> ExplainedClue {
    let mut answer = ExplainedClue { kind: "nudge", text: clue.to_string(), ..ExplainedClue::default() };
    match clue {
        search::Clue::Undo { because, .. } => {
            answer.kind = "undo";
            answer.deduction = because.map(Objection::deduction);
        }
        search::Clue::Nudge { end, deduction, .. } => {
            answer.end = Some(*end);
            answer.deduction = *deduction;
        }
        search::Clue::Narrow(inference) => {
            answer.kind = "narrow";
            answer.end = Some(inference.end);
            answer.deduction = inference.deduction();
            answer.choices = open(inference);
            answer.ruled_out = ruled_out(inference);
        }
        search::Clue::Last(last) => {
            answer.kind = "last";
            answer.choices = vec![considered(*last, None)];
        }
        search::Clue::Move(step) => {
            answer.kind = "move";
            answer.choices = vec![considered((*step).into(), None)];
        }
        _ => {}
    }
    answer
}
