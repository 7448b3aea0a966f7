//! Finding what a player should do next.

use combinatory_core::{Cell, Game, Move, Route, Star, Value};
use combinatory_search::{Hint, Options, Outcome, best, hint};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Error, words};

/// One piece of advice, as it is saved. It names a position, so it stays true while the player backs up to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Tip {
    after: Route,
    next: Option<Move>,
}

/// A hint, from where the player stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Advice {
    /// The moves to take back first.
    pub undo: usize,
    /// The move to make then, or none if the player should stop there.
    pub next: Option<Move>,
    /// The tile that the move enters, once there is nothing to take back.
    pub cell: Option<Cell>,
    /// A sentence in English.
    pub text: String,
}

impl Tip {
    /// The advice, unless the game has left the position that it is about.
    pub fn advice(&self, game: &Game) -> Option<Advice> {
        let undo = game.route().strip_prefix(&self.after[..])?.len();
        let cell = self
            .next
            .filter(|_| undo == 0)
            .and_then(|next| game.level().board().neighbour(game.cell(), next.direction));
        let then = match self.next {
            Some(next) => format!("go {} with {}", words::way(next.direction), words::sign(next.op)),
            None if undo == 0 => "stop here".to_owned(),
            None => "stop".to_owned(),
        };
        let first = if undo > 0 { format!("take back {}, then ", words::counted(undo, "move")) } else { String::new() };
        Some(Advice { undo, next: self.next, cell, text: format!("Hint: {first}{then}.") })
    }
}

/// The way to the target, or else to a score that earns every star. `None` if no route wins.
pub(super) fn find(game: &Game, stars: &[Star], options: &Options) -> Result<Option<Tip>, Error> {
    let mut game = game.clone();
    let Some(aim) = aim(&mut game, stars, options)? else { return Ok(None) };
    let tip = |hint: Hint| {
        let kept = hint.route().len() - hint.remaining().len();
        Tip { after: hint.route()[..kept].iter().copied().collect(), next: hint.next() }
    };
    match hint(Game::from_route(&game.level().clone().with_target(aim), &game.route())?, options)? {
        Outcome::Unknown(stop) => Err(stop.into()),
        outcome => Ok(outcome.solved().map(tip)),
    }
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
