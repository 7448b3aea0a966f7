//! Hints that explain, from a nudge to the move.

use combinatory_core::{Game, Step};
use combinatory_words::Message;

use super::approach::Approach;
use super::clue::{self, Clue, ClueKind, MOST_LISTED};
pub(crate) use super::inference::steps;
use super::inference::{self, Inference};
pub(crate) use super::lost::undo;
use super::notation::number;
use super::{End, Problem, Reasoner, Reasoning, Survey};
use crate::{Error, Hint, Options, Outcome, hint};

/// The most reasons that are given for one move. A player who wants more is better served by the answer.
const MOST_REASONS: usize = 2;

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
    /// If the level has no target, or if the hint is for another game, and its moves cannot be played.
    pub fn new(game: &Game, hint: Hint) -> Result<Self, Error> {
        let target = game.level().target().ok_or(Error::NoTarget)?;
        let mut clues = Vec::new();
        let mut game = game.clone();
        if hint.undo() > 0 {
            clues.push(undo(&game, target, hint.undo()));
            for _ in 0..hint.undo() {
                game.undo();
            }
        }
        let win = steps(&game, hint.remaining())?;
        if let Some(&next) = win.first() {
            clues.extend(clues_by_move(&game, &win, best_end(&game, &win)).swap_remove(0));
            clues.push(Clue::next_move(next));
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

/// The end from which to explain `win`, the rest of a winning game.
pub(crate) fn best_end(game: &Game, win: &[Step]) -> End {
    match win.last().and_then(|last| Problem::new(game, last.after)) {
        Some(problem) => end_for(&problem, Reasoner::new(&problem).best_survey(Reasoning::MAX_EFFORT).as_ref(), win),
        None => End::Target,
    }
}

pub(super) fn end_for(problem: &Problem, survey: Option<&Survey>, win: &[Step]) -> End {
    if win.len() == 1 || !problem.is_reversible() {
        return End::Start;
    }
    survey.map_or(End::Target, |survey| survey.end)
}

/// The clues that come before the first move of `win`, which is not empty. There is a list of them for each move that
/// they settle. Working backwards, each list builds on the one before.
pub(crate) fn clues_by_move(game: &Game, win: &[Step], end: End) -> Vec<Vec<Clue>> {
    let last = win[win.len() - 1];
    let ending = (win.len() > 1).then(|| Clue::ending(last.into(), true));
    let inferences = Problem::new(game, last.after).and_then(|problem| {
        let end = if problem.is_reversible() { end } else { End::Start };
        inference::along(&Approach::new(&problem, end, win.len()), win, game.steps().len())
    });
    let Some(inferences) = inferences else {
        let nudge = Clue::new(ClueKind::Nudge, Message::new("clue-length").with("count", win.len()));
        return vec![[nudge].into_iter().chain(ending).collect()];
    };

    let mut lists = Vec::new();
    for (index, inference) in inferences.iter().enumerate() {
        let mut clues = Vec::new();
        if index == 0 && win.len() > 1 && clue::has_several_lengths(game) {
            clues.push(Clue::shortest_win(win.len()));
        }
        let nudge = inference.nudge(inferences.get(index + 1).map(|then| then.taken));
        let reasons = inference.reasons().into_iter().take(MOST_REASONS - clues.len());
        for clue in [nudge].into_iter().chain(reasons).chain(shortlist(inference)) {
            clues.push(clue.for_shortest_win(game));
        }
        clues.extend(if index == 0 { ending.clone() } else { Some(Clue::ending(inference.taken, false)) });
        lists.push(clues);
        // What is left is the first move, or the moves after it.
        if inference.end == End::Start || inference.others == 1 {
            break;
        }
    }
    lists
}

/// The moves that are left, if they are few. A single one is named by the clue that follows.
fn shortlist(inference: &Inference) -> Option<Clue> {
    let open = inference.different_open();
    if inference.ruled_out.is_empty() || inference.others == 0 || !(2..=MOST_LISTED).contains(&open.len()) {
        return None;
    }
    let id = if inference.end == End::Start { "clue-next-is" } else { "clue-made-by" };
    Some(inference.outcome(Message::new(id).with("moves", clue::list(&open)).with("value", number(inference.value()))))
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
/// let last = explanation.clues().last().unwrap();
/// assert_eq!(last.to_string(), "Go right: 3 + 4 = 7.");
/// assert_eq!(last.mark, [Cell::new(0, 1)]);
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
