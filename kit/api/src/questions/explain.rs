//! `explain` and `walkthrough`

use std::ops::Deref;

use combinatory_core::{Move, Route};
use combinatory_search::{self as search, Clue, Deduction, Stage};
use combinatory_words::Catalogue;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Outcome;
use crate::play::Worded;
use crate::{Error, Language, LevelSource, Options, Request, Stop};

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
    /// The language of the text. It is English otherwise.
    pub language: Option<Language>,
}

/// Explains a shortest win, move by move. A level with no target is played for its largest value.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "WalkthroughParams")]
#[non_exhaustive]
pub struct Walkthrough {
    /// The level.
    pub level: LevelSource,
    /// The language of the text. It is English otherwise.
    pub language: Option<Language>,
}

/// A clue, with its text.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ExplainedClue {
    /// The clue as data.
    #[serde(flatten)]
    pub data: Clue,
    /// What it says, in the language of the request.
    pub text: String,
}

impl Deref for ExplainedClue {
    type Target = Clue;

    fn deref(&self) -> &Clue {
        &self.data
    }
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

/// How a level is reasoned out.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct WalkedThrough {
    /// Whether the search ran to its end.
    pub finished: bool,
    /// The key idea and the end to work from, with the cells where the work begins.
    pub idea: Option<ExplainedClue>,
    /// How to begin. It ends with the text of `idea`.
    pub intro: String,
    /// The deduction that matters most in the level, as `grade` gives it.
    pub key: Option<Deduction>,
    /// Whether the level can be won.
    pub outcome: Outcome,
    /// The win.
    pub route: Option<Route>,
    /// A stage for each move, in the order in which they are worked out.
    pub stages: Vec<Worded<Stage>>,
    /// All of it, a paragraph to a line.
    pub text: String,
    /// Why the search ended early, if it did.
    #[serde(skip)]
    pub stopped: Option<Stop>,
}

impl Explain {
    /// Asks about the position after `route`.
    pub fn new(level: impl Into<LevelSource>, route: Route) -> Self {
        Self { level: level.into(), route, language: None }
    }
}

impl Walkthrough {
    /// Asks how a level is reasoned out.
    pub fn new(level: impl Into<LevelSource>) -> Self {
        Self { level: level.into(), language: None }
    }
}

impl Request for Explain {
    const METHOD: &'static str = "explain";
    type Answer = Explained;

    fn answer(self, options: &Options) -> Result<Explained, Error> {
        let catalogue = Language::catalogue(self.language.as_ref())?;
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
            answer.clues = explanation.clues().iter().map(|clue| worded(clue, &catalogue)).collect();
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
        let catalogue = Language::catalogue(self.language.as_ref())?;
        let found = search::walkthrough(&self.level.read()?, options)?;
        let mut answer = WalkedThrough {
            finished: found.stopped().is_none(),
            idea: None,
            intro: String::new(),
            key: None,
            outcome: Outcome::of(&found),
            route: None,
            stages: Vec::new(),
            text: String::new(),
            stopped: found.stopped(),
        };
        if let Some(walkthrough) = found.solved() {
            answer.idea = walkthrough.idea().map(|idea| worded(idea, &catalogue));
            answer.intro = walkthrough.intro(&catalogue);
            answer.key = walkthrough.key();
            answer.route = Some(walkthrough.route());
            for stage in walkthrough.stages() {
                answer.stages.push(Worded { data: stage.clone(), text: stage.text(&catalogue) });
            }
            answer.text = walkthrough.text(&catalogue);
        }
        Ok(answer)
    }
}

fn worded(clue: &Clue, catalogue: &Catalogue) -> ExplainedClue {
    ExplainedClue { data: clue.clone(), text: catalogue.say(&clue.says) }
}
