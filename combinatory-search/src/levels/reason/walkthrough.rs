//! A whole level reasoned out: the key idea, and then for each move the reasons and the few cases that they leave.

use std::fmt;

use combinatory_core::{Cell, Game, Level, Move, Route, Step};
use combinatory_words::{Catalogue, Message};

use super::approach::Approach;
use super::clue::{self, Clue, ClueKind, MOST_LISTED};
use super::explain::{end_for, steps};
use super::inference::{self, Inference};
use super::notation::{number, operation};
use super::{Choice, Deduction, End, Problem, Reasoner, Reasoning, RuledOut};
use crate::budget::pausable::PausableMeter;
use crate::levels::rating::grade::with_goal;
use crate::{Error, Options, Outcome, hint};

/// The most reasons that are spelt out for one move.
const MOST_REASONS: usize = 4;
/// The most numbers in the sentence on where a path can go.
const MOST_TILES: usize = 6;

/// How a level is reasoned out: the answer of [`walkthrough`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walkthrough {
    steps: Vec<Step>,
    given: usize,
    /// What comes before the key idea.
    preface: Vec<Message>,
    idea: Option<Clue>,
    key: Option<Deduction>,
    stages: Vec<Stage>,
}

/// The reasoning about one move of a [`Walkthrough`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "schema", derive(serde::Serialize, schemars::JsonSchema), schemars(rename = "WalkedStage"))]
#[non_exhaustive]
pub struct Stage {
    /// The cell that the winning move enters.
    pub cell: Cell,
    /// The reasoning, a sentence at a time. The last names the winning move.
    pub clues: Vec<Clue>,
    /// The cells that are ruled out.
    pub cross: Vec<Cell>,
    /// The cells of the open moves.
    pub mark: Vec<Cell>,
    /// Which move of the route it is, from 1.
    pub number: usize,
    /// The moves that must be tried.
    pub open: Vec<Choice>,
    /// The moves that are ruled out.
    pub ruled_out: Vec<RuledOut>,
    /// The move that wins.
    pub taken: Choice,
}

impl Stage {
    /// The reasoning, as a paragraph.
    pub fn text(&self, catalogue: &Catalogue) -> String {
        let sentences: Vec<Message> = self.clues.iter().map(|clue| clue.says.clone()).collect();
        catalogue.say_all(&sentences)
    }

    fn new(approach: &Approach, inference: Inference) -> Self {
        let mut clues = Vec::from_iter(paths(&inference));
        let reasons = inference.reasons();
        let told: usize = reasons.iter().take(MOST_REASONS).map(|reason| reason.ruled_out.len()).sum();
        let is_told_in_full = told == inference.ruled_out.len();
        clues.extend(reasons.into_iter().take(MOST_REASONS));

        let open = inference.different_open();
        let is_forced = open.len() == 1;
        if inference.others > 0 && !(is_forced && is_told_in_full) {
            let says = match open.len() {
                ..=MOST_LISTED if told == 0 => Message::new("clue-cases"),
                ..=MOST_LISTED if is_told_in_full => Message::new("clue-leaves"),
                ..=MOST_LISTED => Message::new("clue-checks-leave"),
                _ => Message::new("clue-many-cases"),
            };
            clues.push(inference.outcome(says.with("moves", clue::list(&open)).with("count", open.len())));
        }
        if open.len() <= MOST_LISTED {
            clues.extend(dead_ends(approach, &inference));
        }

        let taken = inference.taken;
        let id = match inference.end {
            End::Start if inference.others == 0 => "clue-finish",
            End::Target if inference.others == 0 => "clue-begin",
            _ if is_forced => "clue-so",
            _ => "clue-take",
        };
        let says = Message::new(id).with("move", operation(taken.op, taken.tile)).with("sum", taken.to_string());
        clues.push(Clue::naming(ClueKind::Move, says, taken));

        let (mark, cross) = inference.open_and_closed_cells();
        let Inference { number, open, ruled_out, .. } = inference;
        Self { cell: taken.cell, clues, cross, mark, number, open, ruled_out, taken }
    }
}

/// The numbers that a path of the right length can enter, if that rules out a tile and leaves few.
fn paths(inference: &Inference) -> Option<Clue> {
    let mut tiles: Vec<_> = inference.choices().map(|choice| choice.tile).collect();
    tiles.sort_unstable();
    tiles.dedup();
    if inference.off_path.is_empty() || inference.others == 0 || tiles.len() > MOST_TILES {
        return None;
    }
    let tiles = Message::or(tiles.into_iter().map(number));
    let says = Message::new("clue-path").with("number", inference.number).with("tiles", tiles);
    Some(Clue {
        choices: inference.open.clone(),
        cross: inference.off_path.clone(),
        deduction: Some(Deduction::Shape),
        end: Some(inference.end),
        mark: inference.on_path.clone(),
        ..Clue::new(ClueKind::Narrow, says)
    })
}

/// The open moves that lead to no win, by how soon they fail.
fn dead_ends(approach: &Approach, inference: &Inference) -> Vec<Clue> {
    let mut failures: Vec<(usize, Choice)> = Vec::new();
    for twins in inference.open.chunk_by(Choice::is_like) {
        let mut deepest = Some(0);
        for choice in twins {
            let failure = inference.follow(approach, choice).filter(|survey| survey.wins.is_empty());
            deepest = deepest.zip(failure).map(|(deepest, survey)| survey.deepest.max(deepest));
        }
        failures.extend(deepest.map(|deepest| (deepest + 1, twins[0])));
    }
    failures.sort_by_key(|&(steps, _)| steps);

    let mut clues = Vec::new();
    for alike in failures.chunk_by(|one, other| one.0 == other.0) {
        let choices: Vec<Choice> = alike.iter().map(|&(_, choice)| choice).collect();
        let values = Message::or(choices.iter().map(|choice| number(inference.beyond(choice))));
        let id = if inference.end == End::Start { "clue-dead-end-forward" } else { "clue-dead-end-back" };
        let says =
            Message::new(id).with("moves", clue::list(&choices)).with("values", values).with("steps", alike[0].0);
        clues.push(Clue { end: Some(inference.end), ..Clue::new(ClueKind::Narrow, says) });
    }
    clues
}

impl Walkthrough {
    /// Explains a shortest win from the start of a level. The first moves are given if the rest is too long to reason out.
    pub(super) fn new(mut game: Game, win: &[Move]) -> Result<Self, Error> {
        let steps = steps(&game, win)?;
        let mut found = Self { steps, given: 0, preface: Vec::new(), idea: None, key: None, stages: Vec::new() };
        while found.given < found.steps.len() && found.reason_from(&game).is_none() {
            game.play(found.steps[found.given].played)?;
            found.given += 1;
        }
        if found.given > 0 {
            found.preface.insert(0, Message::new("clue-given").with("sums", sums(found.given())));
        }
        Ok(found)
    }

    /// The win that it leads to.
    pub fn route(&self) -> Route {
        self.steps.iter().map(|step| step.played).collect()
    }

    /// The first moves of a level that is too large to reason about, which are given without reasons. Usually none.
    pub fn given(&self) -> &[Step] {
        &self.steps[..self.given]
    }

    /// The deduction that the level turns on, as [`Reasoning::key`] tells.
    pub fn key(&self) -> Option<Deduction> {
        self.key
    }

    /// The end to work from and the key idea, with the cells where the work begins.
    pub fn idea(&self) -> Option<&Clue> {
        self.idea.as_ref()
    }

    /// A stage for each move that is not given, in the order in which they are worked out.
    pub fn stages(&self) -> &[Stage] {
        &self.stages
    }

    /// How to begin.
    pub fn intro(&self, catalogue: &Catalogue) -> String {
        let mut sentences = self.preface.clone();
        sentences.extend(self.idea.iter().map(|idea| idea.says.clone()));
        catalogue.say_all(&sentences)
    }

    /// All of it, a paragraph to a line.
    pub fn text(&self, catalogue: &Catalogue) -> String {
        let mut lines = vec![self.intro(catalogue)];
        for (index, stage) in self.stages.iter().enumerate() {
            lines.push(format!("{}. {}", index + 1, stage.text(catalogue)));
        }
        let route = Message::new("clue-route").with("route", self.route().to_string()).with("sums", sums(&self.steps));
        lines.push(catalogue.say(&route));
        lines.join("\n") + "\n"
    }

    /// Reasons out the steps that are not given, from the position before them, unless it is past the reasoner's limits.
    fn reason_from(&mut self, game: &Game) -> Option<()> {
        let win = &self.steps[self.given..];
        let problem = Problem::new(game, win.last()?.after)?;
        let mut reasoner = Reasoner::new(&problem);
        let survey = reasoner.best_survey(Reasoning::MAX_EFFORT);
        let approach = Approach::new(&problem, end_for(&problem, survey.as_ref(), win), win.len());
        let inferences = inference::along(&approach, win, self.given)?;

        self.key = survey.and_then(|survey| reasoner.key(&survey));
        self.idea = Some(idea(&inferences[0], self.key));
        if clue::has_several_lengths(game) {
            self.preface.push(Message::new("clue-about-shortest").with("count", self.steps.len()));
        }
        self.stages = inferences.into_iter().map(|inference| Stage::new(&approach, inference)).collect();
        Some(())
    }
}

fn idea(first: &Inference, key: Option<Deduction>) -> Clue {
    let id = format!("clue-idea-{}", key.filter(|_| first.others > 0).map_or("none", Deduction::name));
    let end = if first.end == End::Start { "start" } else { "target" };
    let says = Message::new("clue-idea").with("idea", Message::new(id)).with("end", end);
    Clue { deduction: key, says: says.with("value", number(first.value())), ..first.nudge(None) }
}

fn sums(steps: &[Step]) -> String {
    steps.iter().map(|&step| Choice::from(step).to_string()).collect::<Vec<_>>().join(", ")
}

/// Writes all of it in English, a paragraph to a line.
impl fmt::Display for Walkthrough {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(&Catalogue::english()))
    }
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
/// assert!(walkthrough.to_string().contains("35 × 9 = 315"));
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
    let game = Game::new(&level);
    Ok(match hint(&game, options)? {
        Outcome::Solved(hint) => Outcome::Solved(Walkthrough::new(game, hint.remaining())?),
        Outcome::Impossible => Outcome::Impossible,
        Outcome::Unknown(stop) => Outcome::Unknown(stop),
    })
}
