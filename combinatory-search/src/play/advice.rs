//! Finding what a player should do next.

use combinatory_core::{Cell, Game, Move, Star, Value};
use combinatory_words::Message;
use serde::Serialize;

use super::record::{ShownTip, Tip};
use crate::{Clue, Error, Explanation, Options, Outcome, best, hint};

/// A hint, from where the player stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
    /// What to tell the player, a sentence each.
    pub says: Vec<Message>,
}

impl ShownTip {
    /// The advice, unless the game has left the position that it is about.
    pub fn advice(&self, game: &Game) -> Option<Advice> {
        let undo = game.route().strip_prefix(&self.tip.after[..])?.len();
        if let Some(clue) = self.clues.first() {
            let says = match &self.why {
                _ if undo == 0 => Message::verbatim(clue),
                Some(why) => Message::verbatim(why),
                None => Message::new("advice-undo").with("count", undo),
            };
            return Some(Advice { undo, next: None, cell: None, more: true, says: vec![says] });
        }
        let next = self.tip.next;
        let cell = match next {
            Some(next) if undo == 0 => game.level().board().neighbour(game.cell(), next.direction),
            _ => None,
        };
        let with_move = |id, next: Move| Message::new(id).with("direction", next.direction).with("op", next.op);
        let says = match next {
            Some(next) if undo == 0 => with_move("advice-move", next),
            Some(next) => with_move("advice-undo-move", next).with("count", undo),
            None if undo == 0 => Message::new("advice-stop"),
            None => Message::new("advice-undo-stop").with("count", undo),
        };
        Some(Advice { undo, next, cell, more: false, says: vec![says] })
    }

    /// Goes on to the next clue, or straight to the move. Clues wait until the moves have been taken back.
    pub fn tell_more(&mut self, game: &Game, by_clues: bool) {
        if !by_clues {
            self.clues.clear();
        } else if game.steps().len() == self.tip.after.len() && !self.clues.is_empty() {
            self.clues.remove(0);
        }
    }

    fn add_clues(&mut self, explanation: &Explanation) {
        for clue in explanation.clues() {
            match clue {
                Clue::Undo { .. } => self.why = Some(clue.to_string()),
                Clue::Move(_) => {}
                clue => self.clues.push(clue.to_string()),
            }
        }
    }
}

/// A hint towards the target, or else towards a score that earns every star. `None` if no route wins.
pub(super) fn find(game: &Game, stars: &[Star], by_clues: bool, options: &Options) -> Result<Option<ShownTip>, Error> {
    let mut game = game.clone();
    let target = game.level().target();
    if target.is_none() {
        let Some(score) = score_to_aim_at(&mut game, stars, options)? else { return Ok(None) };
        game = Game::from_route(&game.level().clone().with_target(score), &game.route())?;
    }
    let hint = match hint(&game, options)? {
        Outcome::Solved(hint) => hint,
        Outcome::Impossible => return Ok(None),
        Outcome::Unknown(stop) => return Err(Error::Stopped(stop)),
    };
    let kept_moves = hint.route().len() - hint.remaining().len();
    let tip = Tip { after: hint.route()[..kept_moves].iter().copied().collect(), next: hint.next() };
    let mut shown = ShownTip { tip, why: None, clues: Vec::new() };
    // Clues reason back from a target, so a level that has none gets only the move.
    if by_clues && target.is_some() {
        shown.add_clues(&Explanation::new(&game, hint)?);
    }
    Ok(Some(shown))
}

/// Undoes as few moves of `game` as it takes to earn every star, and gives the best score from there.
fn score_to_aim_at(game: &mut Game, stars: &[Star], options: &Options) -> Result<Option<Value>, Error> {
    let Some(highest) = highest_score(&Game::new(game.level()), options)? else { return Ok(None) };
    // A star's score is a threshold, so there may be no route that ends exactly on it.
    let enough = match stars.iter().filter_map(|star| star.min_value).max() {
        Some(threshold) => threshold.min(highest),
        None => highest,
    };
    while !game.steps().is_empty() {
        if let Some(score) = highest_score(game, options)?
            && score >= enough
        {
            return Ok(Some(score));
        }
        game.undo();
    }
    Ok(Some(highest))
}

/// The best score of any route that continues this game, or stops where it is.
fn highest_score(game: &Game, options: &Options) -> Result<Option<Value>, Error> {
    let found = best(game, options)?;
    if let Some(stop) = found.stopped() {
        return Err(Error::Stopped(stop));
    }
    let by_going_on = found.max().map(|max| max.value());
    let by_stopping = game.may_finish().then(|| game.value());
    Ok(by_going_on.max(by_stopping))
}
