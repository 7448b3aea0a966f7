//! The puzzle of the vault that the digger is in.

use combinatory_core::{self as puzzle, Cell, Direction, Illegal, Move, Op, Route};
use combinatory_search::{Clue, Options, explain};
use serde::{Deserialize, Serialize};

use crate::Vault;

/// What is kept of a visit to a vault. The position follows from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Visit {
    /// The vault's place among those that have been seen.
    pub vault: usize,
    /// The side that the digger came in by.
    pub side: tile_world::Direction,
    pub route: Route,
    pub op: Option<Op>,
    pub bought: Option<Bought>,
}

/// The last hint. It names its position, so that coming back there shows it again for nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Bought {
    after: Route,
    /// The clue on show, and those still to be told. The last names the move.
    clues: Vec<String>,
    next: Move,
}

/// The puzzle of the vault that the digger is in, as it stands.
#[derive(Clone, Debug)]
pub struct Attempt<'a> {
    vault: &'a Vault,
    visit: &'a Visit,
    game: puzzle::Game,
}

/// The hint on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint<'a> {
    /// A sentence or a few, in English.
    pub text: &'a str,
    /// The tile to step on, once that is all that is left to tell. Until then, asking again costs nothing.
    pub cell: Option<Cell>,
}

impl<'a> Attempt<'a> {
    pub(crate) fn new(vault: &'a Vault, visit: &'a Visit) -> Result<Self, puzzle::Error> {
        Ok(Self { vault, visit, game: puzzle::Game::from_route(&vault.level, &visit.route)? })
    }

    /// The vault.
    pub fn vault(&self) -> &'a Vault {
        self.vault
    }

    /// The position.
    pub fn game(&self) -> &puzzle::Game {
        &self.game
    }

    /// The operation that the next step spends: the one last chosen while there is one left, and then the first.
    pub fn op(&self) -> Option<Op> {
        let bag = self.game.bag();
        self.visit.op.filter(|&op| bag.count(op) > 0).or(bag.kinds().next())
    }

    /// The hint that was bought for this position.
    pub fn hint(&self) -> Option<Hint<'a>> {
        let bought = self.visit.bought.as_ref().filter(|bought| bought.after == self.visit.route)?;
        let cell = self.ahead(bought.next.direction).filter(|_| bought.clues.len() == 1);
        Some(Hint { text: bought.clues.first()?, cell })
    }

    /// The kind of operation after the chosen one.
    pub(crate) fn next_op(&self) -> Option<Op> {
        let kinds = self.game.bag().kinds();
        kinds.clone().find(|&op| Some(op) > self.op()).or(kinds.min())
    }

    /// Whether this is the way that the digger came.
    pub(crate) fn is_back(&self, way: Direction) -> bool {
        let mut game = self.game.clone();
        game.undo().is_some() && self.ahead(way) == Some(game.cell())
    }

    /// The move that a step is, if the rules allow it.
    pub(crate) fn judge(&self, way: Direction) -> Result<Move, Illegal> {
        let next = Move::new(way, self.op().unwrap_or(Op::Add));
        match self.game.clone().play(next) {
            Ok(_) => Ok(next),
            Err(puzzle::Error::IllegalMove { reason, .. }) => Err(reason),
            Err(_) => Err(Illegal::Oversized),
        }
    }

    /// A hint for this position, or for the last one from which the vault can still be won.
    pub(crate) fn advise(&self) -> Option<Bought> {
        let explanation = explain(&self.game, &Options::new().max_work(HINT_WORK)).ok()?.solved()?;
        let (hint, route) = (explanation.hint(), &self.visit.route);
        let clues = explanation.clues().iter().filter(|clue| !matches!(clue, Clue::Undo { .. }));
        let after = route[..route.len() - hint.undo()].iter().copied().collect();
        Some(Bought { after, clues: clues.map(Clue::to_string).collect(), next: hint.next()? })
    }

    fn ahead(&self, way: Direction) -> Option<Cell> {
        self.game.level().board().neighbour(self.game.cell(), way)
    }
}

/// Far more than any generated vault takes. It bounds what an edited save can cost.
const HINT_WORK: u64 = 1_000_000_000;

impl Visit {
    pub fn undo(&mut self) {
        self.op = self.route.pop().map(|undone| undone.op).or(self.op);
    }

    /// Goes back to the position that a hint is for, and says how many moves that took.
    pub fn take(&mut self, bought: Bought) -> usize {
        let undone = self.route.len() - bought.after.len();
        self.route = bought.after.clone();
        self.bought = Some(bought);
        self.choose_advised();
        undone
    }

    pub fn tell_more(&mut self) {
        if let Some(bought) = self.bought.as_mut().filter(|bought| bought.clues.len() > 1) {
            bought.clues.remove(0);
        }
        self.choose_advised();
    }

    fn choose_advised(&mut self) {
        self.op =
            self.bought.as_ref().filter(|bought| bought.clues.len() == 1).map(|bought| bought.next.op).or(self.op);
    }
}
