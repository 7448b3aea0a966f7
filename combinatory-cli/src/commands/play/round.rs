//! One level being played.

use combinatory_core::{Direction, Error, Game, Level, Move, Op, Star, Value};
use combinatory_search::{Hint, Options, Outcome, Sliced, hint_sliced};

use crate::stars;

/// The work of one slice of a hint, which keeps the keys answering within a frame or two.
const SLICE_WORK: u64 = 20_000_000;

/// What the game has to say about the last key.
#[derive(Debug)]
pub enum Notice {
    None,
    Refusal(String),
    Thinking(Sliced<Hint>),
    Hint(Hint),
}

#[derive(Debug)]
pub struct Round {
    pub game: Game,
    pub stars: Vec<Star>,
    /// Restarting does not clear this, or the last star could be had by copying a hint.
    pub hints: usize,
    pub notice: Notice,
    wanted: Op,
}

impl Round {
    pub fn new(level: &Level, hints: usize, options: &Options) -> Self {
        let stars = stars::to_play_for(level, options);
        Self { game: Game::new(level), stars, hints, notice: Notice::None, wanted: Op::Add }
    }

    /// The operation that the next move spends: the one last chosen while there is one left, and then the first.
    pub fn op(&self) -> Option<Op> {
        let bag = self.game.bag();
        Some(self.wanted).filter(|&op| bag.count(op) > 0).or(bag.kinds().next())
    }

    /// How many stars stopping now would earn.
    pub fn earned(&self) -> usize {
        self.stars.iter().filter(|star| star.is_earned(&self.game, self.hints)).count()
    }

    pub fn is_stuck(&self) -> bool {
        self.game.moves().next().is_none()
    }

    /// Whether the level is won or, if it has no target, played out.
    pub fn is_complete(&self) -> bool {
        self.game.is_won() || (self.game.level().target().is_none() && self.game.may_finish() && self.is_stuck())
    }

    pub fn choose(&mut self, op: Op) {
        if self.game.bag().count(op) == 0 {
            self.notice = Notice::Refusal(format!("There is no {op} in the bag."));
            return;
        }
        self.wanted = op;
        if matches!(self.notice, Notice::Refusal(_)) {
            self.notice = Notice::None;
        }
    }

    /// Chooses the next operation in the bag, or the one before.
    pub fn cycle(&mut self, forwards: bool) {
        let kinds: Vec<_> = self.game.bag().kinds().collect();
        if let Some(place) = kinds.iter().position(|&op| Some(op) == self.op()) {
            self.choose(kinds[(place + if forwards { 1 } else { kinds.len() - 1 }) % kinds.len()]);
        }
    }

    pub fn step(&mut self, direction: Direction) {
        let Some(op) = self.op().filter(|_| !self.game.is_won()) else { return };
        self.notice = match self.game.play(Move::new(direction, op)) {
            Ok(_) => Notice::None,
            Err(Error::IllegalMove { reason, .. }) => Notice::Refusal(format!("No way there: {reason}.")),
            Err(error) => Notice::Refusal(format!("No way there: {error}.")),
        };
    }

    pub fn undo(&mut self) {
        self.wanted = self.game.undo().map_or(self.wanted, |undone| undone.op);
        self.notice = Notice::None;
    }

    pub fn restart(&mut self) {
        self.game = Game::new(self.game.level());
        self.notice = Notice::None;
    }

    /// Starts looking for a hint. Asking again while one is on show is free.
    pub fn ask(&mut self, options: &Options) {
        if self.game.is_won() || matches!(self.notice, Notice::Thinking(_) | Notice::Hint(_)) {
            return;
        }
        self.notice = match self.goal() {
            Some(goal) => {
                let mut game = Game::new(&self.game.level().clone().with_target(goal));
                self.game.steps().iter().for_each(|step| _ = game.play(step.played));
                Notice::Thinking(hint_sliced(game, options))
            }
            None => Notice::Refusal("This level has no target to hint at.".to_owned()),
        };
    }

    /// The target, or else the score of the best star.
    fn goal(&self) -> Option<Value> {
        self.game.level().target().or_else(|| self.stars.iter().filter_map(|star| star.min_value).max())
    }

    /// Looks for a hint a little longer, and says whether it was looking for one.
    pub fn think(&mut self) -> bool {
        let Notice::Thinking(search) = &mut self.notice else { return false };
        self.notice = match search.advance(SLICE_WORK) {
            Ok(None) => return true,
            Ok(Some(Outcome::Solved(hint))) => {
                self.hints += 1;
                self.wanted = hint.next().filter(|_| hint.undo() == 0).map_or(self.wanted, |next| next.op);
                Notice::Hint(hint)
            }
            Ok(Some(Outcome::Impossible)) => Notice::Refusal("No hint: this level cannot be won.".to_owned()),
            Ok(Some(Outcome::Unknown(stop))) => Notice::Refusal(format!("No hint: {stop}.")),
            Err(error) => Notice::Refusal(format!("No hint: {error}.")),
        };
        true
    }
}
