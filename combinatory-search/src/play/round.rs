//! One level being played.

use combinatory_core::{Direction, Game, Illegal, Level, Move, Op, Star};
use combinatory_words::Message;
use serde::Serialize;

use super::advice::{self, Advice};
use super::input::{Input, Refusal, RefusalCode};
use super::record::{Record, Tip};
use crate::Options;

/// How many counted hints stay free to see again. A player who has had more has lost any star that hints can cost.
const MAX_PAID: usize = 64;

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
    game: Game,
    stars: Vec<Star>,
    record: Record,
    refusal: Option<Refusal>,
}

impl Round {
    /// Continues a level from its record. A record may have been edited, so moves from the first illegal one on are
    /// dropped. The stars are the level's own, or else those [proposed](Record::proposed).
    pub fn resume(level: &Level, record: Record) -> Self {
        let mut stars = match &record.proposed {
            Some(proposed) if level.stars().is_empty() => proposed.clone(),
            _ => level.stars().to_vec(),
        };
        for star in &mut stars {
            star.route = None;
        }
        let mut round = Self { game: play_while_legal(level, &record.route), stars, record, refusal: None };
        round.record.ended &= round.can_stop();
        round.update_record();
        round
    }

    /// All that there is to save.
    pub fn record(&self) -> &Record {
        &self.record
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
        match self.record.op {
            Some(op) if bag.count(op) > 0 => Some(op),
            _ => bag.kinds().next(),
        }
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

    /// The stars that asking for a hint or a clue here would put out of reach.
    pub fn hint_price(&self) -> usize {
        let is_paid = self.record.hinted_positions().any(|position| *position == self.record.route);
        if is_paid || self.record.shown.is_some() || self.game.is_won() {
            return 0;
        }
        self.stars.iter().filter(|star| star.max_hints == Some(self.hints())).count()
    }

    /// The hint on show. It counts down as moves are taken back, and goes with the next move.
    pub fn advice(&self) -> Option<Advice> {
        self.record.shown.as_ref()?.advice(&self.game)
    }

    /// Why the last input did nothing.
    pub fn refusal(&self) -> Option<&Refusal> {
        self.refusal.as_ref()
    }

    /// Shows why the host did not do what the player asked, until the next input.
    pub fn refuse(&mut self, refusal: Refusal) {
        self.refusal = Some(refusal);
    }

    /// Does what the player asked, or leaves a [refusal](Self::refusal). Only a hint searches, within `options`.
    pub fn input(&mut self, input: Input, options: &Options) {
        self.refusal = self.apply(input, options).err();
        self.update_record();
    }

    fn apply(&mut self, input: Input, options: &Options) -> Result<(), Refusal> {
        match input {
            Input::Step { direction, op } => self.step(direction, op)?,
            Input::Choose { op } => self.choose(op)?,
            Input::Cycle { back } => self.cycle(back),
            Input::Undo => self.undo(),
            Input::Restart => self.restore(&[], 0),
            Input::Hint => self.hint(false, options)?,
            Input::Clue => self.hint(true, options)?,
            Input::End => self.end()?,
            Input::Restore { route, hints } => self.restore(&route, hints),
        }
        Ok(())
    }

    fn update_record(&mut self) {
        self.record.route = self.game.route();
        match self.advice() {
            Some(Advice { clue: Some(clue), .. }) => self.record.note_told(&clue),
            Some(_) => {}
            None => self.record.shown = None,
        }
        if self.is_finished() {
            self.record.best = self.record.best.max(Some(self.earned()));
        }
    }

    fn can_stop(&self) -> bool {
        self.game.level().target().is_none() && self.game.may_finish()
    }

    fn step(&mut self, direction: Direction, op: Option<Op>) -> Result<(), Refusal> {
        if self.is_finished() {
            return Ok(());
        }
        let Some(op) = op.or(self.op()) else { return Ok(()) };
        self.game.play(Move::new(direction, op)).map_err(Refusal::of_move)?;
        // Even a move that was not advised may win, and then the advice to take it back would be false.
        self.record.shown = None;
        Ok(())
    }

    fn choose(&mut self, op: Op) -> Result<(), Refusal> {
        if self.game.bag().count(op) == 0 {
            return Err(Refusal::of_illegal(Illegal::NotInBag(op)));
        }
        self.record.op = Some(op);
        Ok(())
    }

    fn cycle(&mut self, back: bool) {
        let kinds: Vec<_> = self.game.bag().kinds().collect();
        let Some(index) = kinds.iter().position(|&op| Some(op) == self.op()) else { return };
        let offset = if back { kinds.len() - 1 } else { 1 };
        self.record.op = Some(kinds[(index + offset) % kinds.len()]);
    }

    /// Ending is undone before any move is.
    fn undo(&mut self) {
        if self.record.ended {
            self.record.ended = false;
            return;
        }
        if let Some(undone) = self.game.undo() {
            self.record.op = Some(undone.op);
        }
        self.choose_advised();
    }

    fn restore(&mut self, route: &[Move], hints: usize) {
        self.game = play_while_legal(self.game.level(), route);
        self.record.ended = false;
        self.record.hints = self.record.hints.max(hints);
        self.choose_advised();
    }

    fn end(&mut self) -> Result<(), Refusal> {
        if self.may_end() {
            self.record.ended = true;
            self.record.shown = None;
        } else if !self.is_finished() {
            let why = match self.game.level().target() {
                Some(target) => Message::new("refusal-end-off-target").with("target", target),
                None if self.game.steps().is_empty() => Message::new("refusal-end-unmoved"),
                None => Message::new("refusal-end-unspent"),
            };
            return Err(Refusal::new(RefusalCode::CannotEnd, why));
        }
        Ok(())
    }

    fn hint(&mut self, by_clues: bool, options: &Options) -> Result<(), Refusal> {
        if let Some(shown) = &mut self.record.shown {
            shown.tell_more(&self.game, by_clues);
        } else if !self.game.is_won() {
            let shown = advice::find(&self.game, &self.stars, &self.record, by_clues, options)
                .map_err(Refusal::of_hint)?
                .ok_or_else(|| Refusal::new(RefusalCode::Impossible, Message::new("refusal-impossible")))?;
            let has_news = shown.advice(&self.game).is_some_and(|advice| advice.undo > 0 || advice.next.is_some());
            if has_news || !self.is_finished() {
                self.pay_for(&shown.tip);
                self.record.shown = Some(shown);
                self.record.ended = false;
            }
        }
        self.choose_advised();
        Ok(())
    }

    fn pay_for(&mut self, tip: &Tip) {
        if !self.record.paid.contains(tip) {
            if !self.record.has_named(&self.game, tip) {
                self.record.hints = self.record.hints.saturating_add(1);
            }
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

fn play_while_legal(level: &Level, route: &[Move]) -> Game {
    let mut game = Game::new(level);
    for &next in route {
        if game.play(next).is_err() {
            break;
        }
    }
    game
}
