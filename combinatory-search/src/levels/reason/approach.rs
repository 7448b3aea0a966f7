//! Working at a route of one length from one end: which moves can come next.

use combinatory_core::{Op, Value};

use super::bags::BagId;
use super::map::{HERE, Spot, Spots, each};
use super::outlook::{Outlook, inverse};
use super::{End, Problem};

/// How far the work from one end has come.
#[derive(Clone, Copy, Debug)]
pub(super) struct Position {
    /// The tile of the move chosen last. Working backwards, there is none at first.
    pub at: Option<Spot>,
    pub used: Spots,
    /// Working forwards, the value in hand. Working backwards, the value that the other moves must make.
    pub value: Value,
    pub bag: BagId,
    /// The moves still to choose.
    pub left: usize,
}

#[derive(Debug)]
pub(super) struct Approach<'a> {
    pub problem: &'a Problem,
    pub end: End,
    pub moves: usize,
    /// By what is left of the bag.
    pub outlooks: Vec<Outlook>,
    pub has_only_whole_tiles: bool,
    pub has_negative_tile: bool,
}

impl<'a> Approach<'a> {
    pub fn new(problem: &'a Problem, end: End, moves: usize) -> Self {
        let mut tiles = each(problem.map.within(moves)).map(|spot| problem.map.tiles[spot]);
        Self {
            problem,
            end,
            moves,
            outlooks: Outlook::table(problem, end, moves),
            has_only_whole_tiles: tiles.clone().all(Value::is_integer),
            has_negative_tile: tiles.any(|tile| tile.numerator() < 0),
        }
    }

    /// The value at the end that is worked towards.
    pub fn far_value(&self) -> Value {
        if self.end == End::Start { self.problem.target } else { self.problem.map.tiles[HERE] }
    }

    pub fn root(&self) -> Position {
        let (at, value) = match self.end {
            End::Start => (Some(HERE), self.problem.map.tiles[HERE]),
            End::Target => (None, self.problem.target),
        };
        Position { at, used: 0, value, bag: self.problem.bags.full(), left: self.moves }
    }

    /// The tiles that the next move to choose might enter, going by distance alone.
    pub fn neighbours(&self, position: &Position) -> Spots {
        let map = &self.problem.map;
        let near = if self.end == End::Target { map.within(position.left) } else { Spots::MAX };
        position.at.map_or(near, |at| map.exits(at) & near) & !position.used
    }

    /// Whether a path of the right length goes through `spot`.
    pub fn has_path(&self, position: &Position, spot: Spot) -> bool {
        let map = &self.problem.map;
        match self.end {
            End::Start => map.leads_on(spot, position.left - 1, position.used),
            End::Target => map.leads_to(spot, position.left, position.used),
        }
    }

    /// The position on the far side of a move. There is none if its value does not fit, so that no route has it.
    pub fn advance(&self, position: &Position, spot: Spot, (op, bag): (Op, BagId)) -> Option<Position> {
        let op = if self.end == End::Start { op } else { inverse(op) };
        let value = op.apply(position.value, self.problem.map.tiles[spot]).ok()?;
        Some(Position { at: Some(spot), used: position.used | 1 << spot, value, bag, left: position.left - 1 })
    }
}
