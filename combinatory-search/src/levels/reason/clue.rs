//! A clue as data, and those that tell where to look and what to play.

use std::fmt;

use combinatory_core::{Cell, Finish, Game, Op, Step};
use combinatory_words::{Arg, Message};

use super::inference::Inference;
use super::notation::{number, operation};
use super::{Choice, Deduction, End, RuledOut};

/// The most moves that a clue lists.
pub(super) const MOST_LISTED: usize = 5;

/// How much a clue gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "files", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum ClueKind {
    /// The position is lost. The clues after this one are about the position after the undoing.
    Undo,
    /// Which end to work from, and what to look at.
    Nudge,
    /// One reason that rules moves out, or the moves that are left.
    Narrow,
    /// A move from the end of the win.
    Last,
    /// The move to make.
    Move,
}

/// One true thing that helps a player, with the cells to show it on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "files", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Clue {
    /// The moves that it points to: those left open, or the one that it names.
    pub choices: Vec<Choice>,
    /// The cells to cross out: the move in question cannot enter them, or they are to be taken back.
    pub cross: Vec<Cell>,
    /// The deduction that it rests on.
    pub deduction: Option<Deduction>,
    /// The end that it works from.
    pub end: Option<End>,
    /// How much it gives away.
    pub kind: ClueKind,
    /// The cells to mark: the move in question enters one of them, or the player is to go back there.
    pub mark: Vec<Cell>,
    /// The moves that it rules out.
    pub ruled_out: Vec<RuledOut>,
    /// What it says, as a message of the catalogue with its numbers. In English that is at most 25 words.
    pub says: Message,
}

/// Writes what it says, in English.
impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.says.fmt(f)
    }
}

impl Clue {
    pub(super) fn new(kind: ClueKind, says: Message) -> Self {
        Self {
            choices: Vec::new(),
            cross: Vec::new(),
            deduction: None,
            end: None,
            kind,
            mark: Vec::new(),
            ruled_out: Vec::new(),
            says,
        }
    }

    /// Names one move.
    pub(super) fn naming(kind: ClueKind, says: Message, choice: Choice) -> Self {
        Self { choices: vec![choice], mark: vec![choice.cell], ..Self::new(kind, says) }
    }

    /// Says that it is only about the shortest win, if the rules of `game` allow wins of other lengths.
    pub(super) fn for_shortest_win(self, game: &Game) -> Self {
        if !has_several_lengths(game) {
            return self;
        }
        Self { says: Message::new("clue-for-shortest").with("clue", self.says), ..self }
    }

    pub(super) fn shortest_win(moves: usize) -> Self {
        Self::new(ClueKind::Nudge, Message::new("clue-shortest").with("count", moves))
    }

    /// A move from the end of the win.
    pub(super) fn ending(choice: Choice, is_last: bool) -> Self {
        let says = Message::new(if is_last { "clue-last" } else { "clue-before-that" })
            .with("move", operation(choice.op, choice.tile))
            .with("before", number(choice.before))
            .with("after", number(choice.after));
        Self::naming(ClueKind::Last, says, choice)
    }

    pub(crate) fn next_move(step: Step) -> Self {
        let choice = Choice::from(step);
        let says = Message::new("clue-move").with("direction", step.played.direction).with("sum", choice.to_string());
        Self::naming(ClueKind::Move, says, choice)
    }
}

pub(super) fn has_several_lengths(game: &Game) -> bool {
    game.level().rules().finish == Finish::AnyMove && game.bag().len() > 1
}

/// Writes `+ 2, + 4 or × 9`.
pub(super) fn list(choices: &[Choice]) -> Arg {
    Message::or(choices.iter().map(|choice| operation(choice.op, choice.tile)))
}

impl Inference {
    /// A question whose answer is the move that wins. `then` is the move that is chosen after this one.
    pub fn nudge(&self, then: Option<Choice>) -> Clue {
        let mut deduction = self.deduction();
        let is_sum = matches!(self.taken.op, Op::Add | Op::Subtract);
        let is_multiple = self.beyond(&self.taken).is_integer();
        let follows_product = then.is_some_and(|then| then.op == Op::Multiply && then.before.is_integer());
        let id = match (self.end, deduction) {
            _ if self.others == 0 => "clue-one-move",
            (End::Start, Some(Deduction::Rules)) => "clue-forward-rules",
            (End::Start, Some(Deduction::Parity)) => "clue-forward-parity",
            (End::Start, _) => "clue-forward",
            (End::Target, _) if self.taken.op == Op::Multiply && is_multiple && self.uses(Deduction::Factors) => {
                deduction = Some(Deduction::Factors);
                "clue-back-factors"
            }
            (End::Target, _) if is_sum && follows_product && self.uses(Deduction::Multiples) => {
                deduction = Some(Deduction::Multiples);
                "clue-back-multiples"
            }
            (End::Target, Some(Deduction::Size | Deduction::Opening)) => "clue-back-size",
            (End::Target, Some(Deduction::Parity)) => "clue-back-parity",
            (End::Target, Some(Deduction::Meeting)) => "clue-back-meeting",
            (End::Target, _) => {
                deduction = (!self.off_path.is_empty()).then_some(Deduction::Shape);
                "clue-back"
            }
        };
        let mut says = Message::new(id).with("value", number(self.value()));
        if self.end == End::Start {
            says = says.with("target", number(self.far_value));
        }
        let (mark, cross) = (self.on_path.clone(), self.off_path.clone());
        Clue { deduction, end: Some(self.end), mark, cross, ..Clue::new(ClueKind::Nudge, says) }
    }

    fn uses(&self, deduction: Deduction) -> bool {
        self.ruled_out.iter().any(|out| out.objection.deduction() == deduction)
    }

    /// What all the deductions leave.
    pub fn outcome(&self, says: Message) -> Clue {
        let (mark, cross) = self.open_and_closed_cells();
        Clue {
            choices: self.open.clone(),
            cross,
            deduction: self.deduction(),
            end: Some(self.end),
            mark,
            ruled_out: self.ruled_out.clone(),
            ..Clue::new(ClueKind::Narrow, says)
        }
    }
}
