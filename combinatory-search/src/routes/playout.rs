//! Playing every route forwards, with no pruning.

use combinatory_core::{CellSet, Error, Move, Op, OpBag, Route};

use super::number::Number;
use super::puzzle::Puzzle;
use crate::reach::{Reach, Spot};

/// The work of one move, beyond its arithmetic.
const MOVE_WORK: u64 = 10;

/// Where a route has got to.
#[derive(Debug)]
pub(super) struct Position {
    pub value: Number,
    pub bag: OpBag,
    pub spot: Spot,
    /// How many of its moves have been tried: each exit with each kind of operation in the puzzle's bag.
    tried: usize,
}

/// Depth-first play of the routes from the player's cell, a move at a time.
#[derive(Debug)]
pub(super) struct Playout<'a> {
    puzzle: &'a Puzzle,
    longest: usize,
    /// The spots that every route must enter first, in order.
    guide: Vec<Spot>,
    kinds: Vec<Op>,
    visited: CellSet,
    /// The player's own position, and one after each move.
    positions: Vec<Position>,
    moves: Vec<Move>,
}

impl<'a> Playout<'a> {
    /// Stands on the route of no moves.
    pub fn new(puzzle: &'a Puzzle, longest: usize) -> Self {
        let (bag, visited) = (puzzle.game.bag(), puzzle.reach.unvisited());
        let positions = vec![Position { value: puzzle.start.clone(), bag, spot: Reach::START, tried: 0 }];
        Self { puzzle, longest, guide: Vec::new(), kinds: bag.kinds().collect(), visited, positions, moves: Vec::new() }
    }

    /// Plays only along one path.
    pub fn along(puzzle: &'a Puzzle, path: Vec<Spot>) -> Self {
        let longest = path.len();
        Self { guide: path, ..Self::new(puzzle, longest) }
    }

    /// One playout for each legal first move, standing on it. Together they play every route of at least one move.
    pub fn by_first_move(puzzle: &'a Puzzle, longest: usize) -> Result<Vec<Self>, Box<Error>> {
        let mut firsts = Self::new(puzzle, 1);
        let mut playouts = Vec::new();
        while let Some(played) = firsts.advance() {
            played?;
            let mut playout = Self::new(puzzle, longest);
            let first = firsts.position();
            playout.positions[0].tried = usize::MAX;
            playout.enter(firsts.moves[0], Position { value: first.value.clone(), tried: 0, ..*first });
            playouts.push(playout);
        }
        Ok(playouts)
    }

    /// Where the current route has got to. There is one until [`Playout::advance`] gives `None`.
    #[inline]
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    pub fn len(&self) -> usize {
        self.moves.len()
    }

    /// The current route, from the start of the level.
    pub fn route(&self) -> Route {
        let mut route = self.puzzle.game.route();
        route.extend(self.moves.iter().copied());
        route
    }

    /// The work of coming to the current route.
    #[inline]
    pub fn work(&self) -> u64 {
        MOVE_WORK + self.position().value.work(self.puzzle.edge_work) / 4
    }

    /// Moves on to the next route. A move that overflows is reported, and nothing behind it is played.
    #[inline]
    pub fn advance(&mut self) -> Option<Result<(), Box<Error>>> {
        loop {
            let from = self.positions.last_mut()?;
            let exits = if self.moves.len() < self.longest { self.puzzle.reach.exits(from.spot) } else { &[] };
            if from.tried >= exits.len() * self.kinds.len() {
                self.visited.remove(from.spot.into());
                self.positions.pop();
                self.moves.pop();
                continue;
            }
            let ((direction, spot), op) =
                (exits[from.tried / self.kinds.len()], self.kinds[from.tried % self.kinds.len()]);
            from.tried += 1;
            let is_on_guide = self.guide.get(self.moves.len()).is_none_or(|&next| next == spot);
            if !is_on_guide || self.visited.contains(spot.into()) {
                continue;
            }
            let Some(bag) = from.bag.without(op) else { continue };
            match self.puzzle.play(&from.value, op, self.puzzle.tile(self.puzzle.tile_id(spot))) {
                Ok(Some(value)) => self.enter(Move::new(direction, op), Position { value, bag, spot, tried: 0 }),
                Ok(None) => continue,
                Err(overflow) => return Some(Err(overflow)),
            }
            return Some(Ok(()));
        }
    }

    #[inline]
    fn enter(&mut self, played: Move, position: Position) {
        self.visited.insert(position.spot.into());
        self.positions.push(position);
        self.moves.push(played);
    }
}
