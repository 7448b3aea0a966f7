//! Finding what a player should do next.

use combinatory_core::{Cell, Game, Move, Route, Star, Value};
use combinatory_search::{Clue, Explanation, Options, Outcome, best, hint};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Error, words};

/// One piece of advice, as it is saved. It names a position, so it stays true while the player backs up to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Tip {
    after: Route,
    next: Option<Move>,
}

/// The advice on show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Shown {
    #[serde(flatten)]
    pub tip: Tip,
    /// Why moves must be taken back. It names how many, so it goes once one has been.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub why: Option<String>,
    /// The clues that stand before the move, of which the first is on show.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub clues: Vec<String>,
}

/// A hint, from where the player stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Advice {
    /// The moves to take back first.
    pub undo: usize,
    /// The move to make then. It is none while there is `more` to be told, or if the player should stop there.
    pub next: Option<Move>,
    /// The tile that the move enters, once there is nothing to take back.
    pub cell: Option<Cell>,
    /// Whether this is a clue, and asking again tells more at no further cost.
    pub more: bool,
    /// A sentence or a few, in English.
    pub text: String,
}

impl Shown {
    /// The advice, unless the game has left the position that it is about.
    pub fn advice(&self, game: &Game) -> Option<Advice> {
        let undo = game.route().strip_prefix(&self.tip.after[..])?.len();
        let back = format!("take back {}", words::counted(undo, "move"));
        if let Some(clue) = self.clues.first() {
            let text = if undo == 0 { clue.clone() } else { self.why.clone().unwrap_or(format!("Hint: {back}.")) };
            return Some(Advice { undo, next: None, cell: None, more: true, text });
        }
        let next = self.tip.next;
        let cell =
            next.filter(|_| undo == 0).and_then(|next| game.level().board().neighbour(game.cell(), next.direction));
        let then = match next {
            Some(next) => format!("go {} with {}", words::way(next.direction), words::sign(next.op)),
            None if undo == 0 => "stop here".to_owned(),
            None => "stop".to_owned(),
        };
        let text = if undo > 0 { format!("Hint: {back}, then {then}.") } else { format!("Hint: {then}.") };
        Some(Advice { undo, next, cell, more: false, text })
    }

    /// Goes on to the next clue, or straight to the move. Clues wait until the moves have been taken back.
    pub fn tell_more(&mut self, game: &Game, by_clues: bool) {
        if !by_clues {
            self.clues.clear();
        } else if game.steps().len() == self.tip.after.len() && !self.clues.is_empty() {
            self.clues.remove(0);
        }
    }

    fn explain(&mut self, explanation: &Explanation) {
        for clue in explanation.clues() {
            match clue {
                Clue::Undo { .. } => self.why = Some(clue.to_string()),
                Clue::Move(_) => {}
                clue => self.clues.push(clue.to_string()),
            }
        }
    }
}

/// The way to the target, or else to a score that earns every star. `None` if no route wins.
pub(super) fn find(game: &Game, stars: &[Star], by_clues: bool, options: &Options) -> Result<Option<Shown>, Error> {
    // Clues reason back from a target, so a level that has none gets the bare move.
    let (mut game, by_clues) = (game.clone(), by_clues && game.level().target().is_some());
    let Some(aim) = aim(&mut game, stars, options)? else { return Ok(None) };
    let game = Game::from_route(&game.level().clone().with_target(aim), &game.route())?;
    let hint = match hint(&game, options)? {
        Outcome::Solved(hint) => hint,
        Outcome::Impossible => return Ok(None),
        Outcome::Unknown(stop) => return Err(stop.into()),
    };
    let after = hint.route()[..hint.route().len() - hint.remaining().len()].iter().copied().collect();
    let mut shown = Shown { tip: Tip { after, next: hint.next() }, why: None, clues: Vec::new() };
    if by_clues {
        shown.explain(&Explanation::new(&game, hint)?);
    }
    Ok(Some(shown))
}

/// The target, or else the best score to be had after taking back as few moves of `game` as every star needs.
pub(crate) fn aim(game: &mut Game, stars: &[Star], options: &Options) -> Result<Option<Value>, Error> {
    if let Some(target) = game.level().target() {
        return Ok(Some(target));
    }
    let Some(highest) = highest_from(&Game::new(game.level()), options)? else { return Ok(None) };
    // A star's score is a threshold, which no route need finish on exactly.
    let enough = stars.iter().filter_map(|star| star.min_value).max().map_or(highest, |least| least.min(highest));
    while !game.steps().is_empty() {
        if let Some(score) = highest_from(game, options)?.filter(|&score| score >= enough) {
            return Ok(Some(score));
        }
        game.undo();
    }
    Ok(Some(highest))
}

/// The best score of any route that begins as this game has, or stops where it is.
fn highest_from(game: &Game, options: &Options) -> Result<Option<Value>, Error> {
    let found = best(game, options)?;
    let onward = found.max().map(|max| max.value());
    found.stopped().map_or(Ok(onward.max(game.may_finish().then(|| game.value()))), |stop| Err(stop.into()))
}
