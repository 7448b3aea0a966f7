//! Hints that explain, from a nudge to the move.

use combinatory_core::{Game, Step, Value};

use super::inference::{self, Choice, Inference};
use super::{Deduction, End, Objection};
use crate::{Error, Hint, Options, Outcome, hint};

/// One hint. It is written as English, and its fields are there for a game that has its own words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Clue {
    /// The position is lost. The clues after this one are about the position after the undoing.
    #[non_exhaustive]
    Undo {
        /// How many moves to take back.
        moves: usize,
        /// The value after the first wrong move.
        value: Value,
        /// What is wrong with that value, if one look shows it.
        because: Option<Objection>,
    },
    /// What to think about.
    #[non_exhaustive]
    Nudge {
        /// The end to work from.
        end: End,
        /// The value at that end.
        value: Value,
        /// How many more moves the win has.
        moves: usize,
        /// What helps the most there.
        deduction: Option<Deduction>,
    },
    /// What that leaves of the moves at that end, and why.
    Narrow(Inference),
    /// The last move of the win.
    Last(Choice),
    /// The move to make.
    Move(Step),
}

/// The answer of [`explain`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    hint: Hint,
    clues: Vec<Clue>,
}

impl Explanation {
    /// Explains a hint that was found for this game, as by [`hint_sliced`](crate::hint_sliced).
    ///
    /// # Errors
    /// If the hint is for another game, and its moves cannot be played.
    pub fn new(game: &Game, hint: Hint) -> Result<Self, Error> {
        let (mut game, mut clues) = (game.clone(), Vec::new());
        if hint.undo() > 0 {
            (1..hint.undo()).for_each(|_| _ = game.undo());
            clues.push(Clue::Undo { moves: hint.undo(), value: game.value(), because: inference::against(&game) });
            game.undo();
        }
        let win = inference::steps(&game, hint.remaining())?;
        if let Some(&next) = win.first() {
            clues.extend(approach(&game, &win));
            clues.push(Clue::Move(next));
        }
        Ok(Self { hint, clues })
    }

    /// The clues, each giving away more than the one before. The last is the move, unless the game is won by then.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The bare hint that they lead to.
    pub fn hint(&self) -> &Hint {
        &self.hint
    }
}

/// The clues that come before the move.
fn approach(game: &Game, win: &[Step]) -> Vec<Clue> {
    let (moves, last) = (win.len(), win[win.len() - 1]);
    let Some((inference, _)) = inference::along(game, win).and_then(|(stages, _)| stages.into_iter().next()) else {
        let nudge = Clue::Nudge { end: End::Target, value: last.after, moves, deduction: None };
        return [nudge].into_iter().chain((moves > 1).then(|| Clue::Last(last.into()))).collect();
    };
    let (end, is_settled) = (inference.end, inference.open.len() == 1);
    let value = if end == End::Start { game.value() } else { last.after };
    let mut clues = vec![Clue::Nudge { end, value, moves, deduction: inference.deduction() }];
    if moves > 1 {
        clues.extend(inference.deduction().map(|_| Clue::Narrow(inference)));
        // Where deduction left one move, the clue before has named it.
        clues.extend((!is_settled || clues.len() == 1).then(|| Clue::Last(last.into())));
    }
    clues
}

/// Gives hints that explain, from any position: a nudge, then what deduction leaves, and at last the move of
/// [`hint()`]. Show them one at a time.
///
/// ```
/// use combinatory_core::{Board, Cell, Level, Op};
/// use combinatory_search::{Options, explain};
///
/// let board = Board::from_rows([[3, 4, 8], [2, 5, 9]])?;
/// let level = Level::new(board, Cell::new(0, 0), Op::parse_list("+**")?)?.with_target(315);
/// let explanation = explain(&level, &Options::new())?.solved().unwrap();
/// assert_eq!(explanation.clues().last().unwrap().to_string(), "Go right: 3 + 4 = 7.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// As [`hint()`].
pub fn explain(position: impl Into<Game>, options: &Options) -> Result<Outcome<Explanation>, Error> {
    let game = position.into();
    Ok(match hint(&game, options)? {
        Outcome::Solved(hint) => Outcome::Solved(Explanation::new(&game, hint)?),
        Outcome::Impossible => Outcome::Impossible,
        Outcome::Unknown(stop) => Outcome::Unknown(stop),
    })
}
