//! One level being played.

use combinatory_core::{Direction, Game, Level, Move, Op, Star};
use combinatory_search::Options;
use schemars::JsonSchema;
use serde::Serialize;

use super::advice::{self, Advice, Tip};
use super::input::{Input, Refusal, RefusalCode};
use super::progress::{Progress, Record};
use super::stars::{stars_for, unspoilt};
use crate::Error;

/// The pieces of advice that stay free. A player who has had more has lost any star that hints can cost.
const MAX_PAID: usize = 64;

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Status {
    /// There are moves to make.
    Playing,
    /// There are none, and the game is not finished.
    Stuck,
    /// The target has been reached.
    Won,
    /// A level with no target has been stopped, or played out.
    Ended,
}

/// One level being played.
#[derive(Clone, Debug)]
pub struct Round {
    key: String,
    game: Game,
    stars: Vec<Star>,
    record: Record,
    pub(super) refusal: Option<Refusal>,
}

impl Round {
    /// Takes the level up where the player left it.
    pub(super) fn resume(level: &Level, progress: &Progress, options: &Options) -> Result<Self, Error> {
        progress.check()?;
        let key = Progress::key(level);
        let mut record = progress.record(&key).cloned().unwrap_or_default();
        let stars = match &record.proposed {
            _ if !level.stars().is_empty() => unspoilt(level.stars()),
            Some(proposed) => proposed.clone(),
            None => record.proposed.insert(unspoilt(&stars_for(level, options)?)).clone(),
        };
        let mut round = Self { key, game: played_as_far_as_legal(level, &record.route), stars, record, refusal: None };
        round.record.ended &= round.can_stop();
        round.settle();
        Ok(round)
    }

    pub(super) fn save(&self, progress: &mut Progress) {
        progress.keep(&self.key, &self.record);
    }

    /// What the level is recorded under.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// The position.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        let is_stuck = self.game.moves().next().is_none();
        if self.game.is_won() {
            Status::Won
        } else if self.record.ended || (is_stuck && self.can_stop()) {
            Status::Ended
        } else if is_stuck {
            Status::Stuck
        } else {
            Status::Playing
        }
    }

    /// Whether the level is won or ended.
    pub fn is_finished(&self) -> bool {
        matches!(self.status(), Status::Won | Status::Ended)
    }

    /// Whether [`Input::End`] would end it.
    pub fn may_end(&self) -> bool {
        self.can_stop() && !self.is_finished()
    }

    /// The operation that the next move spends: the one last chosen while there is one left, and then the first.
    pub fn op(&self) -> Option<Op> {
        let bag = self.game.bag();
        self.record.op.filter(|&op| bag.count(op) > 0).or(bag.kinds().next())
    }

    /// The stars on offer, without their routes.
    pub fn stars(&self) -> &[Star] {
        &self.stars
    }

    /// How many stars stopping now would earn.
    pub fn earned(&self) -> usize {
        self.stars.iter().filter(|star| star.is_earned(&self.game, self.hints())).count()
    }

    /// The most stars of any finished game of this level.
    pub fn best(&self) -> usize {
        self.record.best.unwrap_or(0).min(self.stars.len())
    }

    /// The hints taken on this level, in all of its games.
    pub fn hints(&self) -> usize {
        self.record.hints
    }

    /// The hint on show. It counts down as moves are taken back, and goes with the next move.
    pub fn advice(&self) -> Option<Advice> {
        self.record.shown.as_ref()?.advice(&self.game)
    }

    /// Why the last input did nothing.
    pub fn refusal(&self) -> Option<&Refusal> {
        self.refusal.as_ref()
    }

    pub(super) fn input(&mut self, input: Input, options: &Options) {
        let done = match input {
            Input::Step { direction, op } => self.step(direction, op),
            Input::Choose { op } => self.choose(op),
            Input::Cycle { back } => self.cycle(back),
            Input::Undo => self.undo(),
            Input::Restart => self.replace(&[], 0),
            Input::Hint => self.hint(false, options),
            Input::Clue => self.hint(true, options),
            Input::End => self.end(),
            Input::Restore { route, hints } => self.replace(&route, hints),
        };
        self.refusal = done.err();
        self.settle();
    }

    /// Brings the record up to date with the game.
    fn settle(&mut self) {
        let before = std::mem::replace(&mut self.record.route, self.game.route());
        if let Some(shown) = self.record.shown.as_mut().filter(|_| before != self.record.route) {
            shown.why = None;
        }
        if self.advice().is_none() {
            self.record.shown = None;
        }
        if self.is_finished() {
            self.record.best = self.record.best.max(Some(self.earned()));
        }
    }

    fn can_stop(&self) -> bool {
        self.game.level().target().is_none() && self.game.may_finish()
    }

    fn step(&mut self, direction: Direction, op: Option<Op>) -> Result<(), Refusal> {
        let Some(op) = op.or(self.op()).filter(|_| !self.is_finished()) else { return Ok(()) };
        self.game.play(Move::new(direction, op)).map_err(Refusal::of_move)?;
        // Even a move that was not advised may win, and then the advice to take it back would be false.
        self.record.shown = None;
        Ok(())
    }

    fn choose(&mut self, op: Op) -> Result<(), Refusal> {
        if self.game.bag().count(op) == 0 {
            return Err(Refusal::new(RefusalCode::NotInBag, format!("There is no {op} in the bag.")));
        }
        self.record.op = Some(op);
        Ok(())
    }

    fn cycle(&mut self, back: bool) -> Result<(), Refusal> {
        let kinds: Vec<_> = self.game.bag().kinds().collect();
        let Some(place) = kinds.iter().position(|&op| Some(op) == self.op()) else { return Ok(()) };
        self.choose(kinds[(place + if back { kinds.len() - 1 } else { 1 }) % kinds.len()])
    }

    /// Ending is undone before any move is.
    fn undo(&mut self) -> Result<(), Refusal> {
        if !std::mem::take(&mut self.record.ended) {
            self.record.op = self.game.undo().map(|undone| undone.op).or(self.record.op);
            self.choose_advised();
        }
        Ok(())
    }

    fn replace(&mut self, route: &[Move], hints: usize) -> Result<(), Refusal> {
        self.game = played_as_far_as_legal(self.game.level(), route);
        (self.record.ended, self.record.hints) = (false, self.record.hints.max(hints));
        self.choose_advised();
        Ok(())
    }

    fn end(&mut self) -> Result<(), Refusal> {
        if self.may_end() {
            (self.record.ended, self.record.shown) = (true, None);
        } else if !self.is_finished() {
            let why = match self.game.level().target() {
                Some(target) => format!("This level ends only on {target}."),
                None if self.game.steps().is_empty() => "Make a move first.".to_owned(),
                None => "Spend every operation first.".to_owned(),
            };
            return Err(Refusal::new(RefusalCode::CannotEnd, why));
        }
        Ok(())
    }

    fn hint(&mut self, by_clues: bool, options: &Options) -> Result<(), Refusal> {
        if let Some(shown) = &mut self.record.shown {
            shown.tell_more(&self.game, by_clues);
        } else if !self.game.is_won() {
            let shown = advice::find(&self.game, &self.stars, by_clues, options)
                .map_err(|error| Refusal::new(RefusalCode::NoHint, format!("No hint: {error}.")))?
                .ok_or_else(|| Refusal::new(RefusalCode::Impossible, "No hint: this level cannot be won."))?;
            let has_news = shown.advice(&self.game).is_some_and(|advice| advice.undo > 0 || advice.next.is_some());
            if has_news || !self.is_finished() {
                self.pay_for(&shown.tip);
                (self.record.shown, self.record.ended) = (Some(shown), false);
            }
        }
        self.choose_advised();
        Ok(())
    }

    fn pay_for(&mut self, tip: &Tip) {
        if !self.record.paid.contains(tip) {
            self.record.hints = self.record.hints.saturating_add(1);
            self.record.paid.insert(0, tip.clone());
            self.record.paid.truncate(MAX_PAID);
        }
    }

    fn choose_advised(&mut self) {
        if let Some(Advice { undo: 0, next: Some(next), .. }) = self.advice() {
            self.record.op = Some(next.op);
        }
    }
}

/// A saved route may have been edited, and must not lock the player out of the level.
fn played_as_far_as_legal(level: &Level, route: &[Move]) -> Game {
    let mut game = Game::new(level);
    _ = route.iter().try_for_each(|&next| game.play(next).map(drop));
    game
}
