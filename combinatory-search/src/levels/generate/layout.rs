//! Choosing a bag, an outline and a start, so that every tile is on a path of the full length.

use combinatory_core::{Cell, Finish, Game, Level, Op, OpBag, Value};
use smallvec::SmallVec;

use super::square::Square;
use super::{LevelSpec, Shape, Sketch};
use crate::dice::Dice;
use crate::levels::reason::{HERE, Problem, Spot, Spots};

/// The outlines and starts that are tried for one candidate.
const TRIES: usize = 96;

/// By moves: how many routes a board should offer, counting every order of the bag along every path. Up to six moves
/// that is a little over what a random board gives, so that a low effort never comes from a lack of choice.
const ROUTES: [usize; LevelSpec::MAX_MOVES + 1] = [0, 2, 8, 42, 240, 1860, 8100, 12_000, 30_000];
/// By moves: the most paths that are asked for, since a bag with few orders would take a huge board.
const PATHS: [usize; LevelSpec::MAX_MOVES + 1] = [0, 2, 4, 7, 14, 72, 135, 100, 100];

/// From this many moves on, a level is long. Every further route then adds much to the trial.
pub(super) const LONG: usize = 6;

/// A larger board has so many places to end that going through them is a chore.
const MOST_TILES: usize = 20;

/// No tile of a square board is further from the start, which keeps their number within the reasoner's limit.
const MAX_RANGE: usize = 7;

pub(super) type Path = SmallVec<[Spot; 8]>;

/// A board that lacks only its numbers and its target.
pub(super) struct Layout {
    pub blank: Level,
    pub problem: Problem,
    /// The spots whose numbers the generator may choose.
    pub free: Vec<Spot>,
    /// The second spot of a start tile that may be entered.
    pub start_again: Option<Spot>,
    pub moves: usize,
    pub paths: Vec<Path>,
}

/// A tile that no path of the full length crosses.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stranded {
    pub tile: Cell,
    pub start: Cell,
    pub moves: usize,
}

/// A bag for a win of `moves` moves, with `products` multiplications if they are allowed and there is room.
pub(super) fn bag(spec: &LevelSpec, moves: usize, products: usize, dice: &mut Dice) -> OpBag {
    let len = LevelSpec::MAX_MOVES.min(moves + usize::from(spec.rules.finish == Finish::AnyMove));
    let mut bag = spec.bag.unwrap_or(spec.needs);
    while spec.bag.is_none() && bag.len() < len {
        // A new kind is likelier than a second of one, and a further product or quotient is a last resort.
        let weight = |op: Op| -> u32 {
            match (op, bag.count(op)) {
                (Op::Multiply, count) if count < products.min(len - 1) => 2000,
                (Op::Multiply, count) if count >= products => 0,
                (Op::Divide, 1) if moves >= LONG => 1,
                (Op::Divide, 1..) => 0,
                (_, 0) if moves >= LONG - 1 => 8,
                (_, 0) => 16,
                (_, 1) => 3,
                _ => 1,
            }
        };
        let mut roll = dice.below(spec.ops.iter().map(|&op| weight(op)).sum());
        let mut drawn = None;
        for &op in &spec.ops {
            if roll < weight(op) {
                drawn = Some(op);
                break;
            }
            roll -= weight(op);
        }
        let next = drawn.unwrap_or_else(|| dice.pick(&spec.ops));
        bag = bag.with(next).expect("the bag is small");
    }
    bag
}

impl Layout {
    /// The layout that comes nearest to the right number of routes, of some that are tried. The shape whose `turn` it is
    /// has the first half of the tries to itself.
    pub fn choose(spec: &LevelSpec, turn: usize, moves: usize, bag: OpBag, dice: &mut Dice) -> Result<Self, Stranded> {
        let shapes = if spec.shapes.is_empty() { Shape::ALL } else { &spec.shapes };
        let mut draw = |tried: usize| {
            let shape = if 2 * tried < TRIES { shapes[turn % shapes.len()] } else { dice.pick(shapes) };
            let sketch = spec.sketch.clone().unwrap_or_else(|| Sketch::of_outline(shape.outline(moves, dice)));
            Self::new(spec, &sketch, moves, bag, dice)
        };
        let tries = if spec.sketch.as_ref().is_some_and(|sketch| sketch.start.is_some()) { 1 } else { TRIES };
        let mut best = draw(0);
        for tried in 1..tries {
            if best.as_ref().is_ok_and(|best| best.miss() == 0) {
                break;
            }
            best = match (best, draw(tried)) {
                (Ok(best), Ok(next)) if next.miss() < best.miss() => Ok(next),
                (Err(_), next) => next,
                (best, _) => best,
            };
        }
        best
    }

    /// A square board with random holes, unless it has no room for the moves.
    pub fn square(spec: &LevelSpec, moves: usize, bag: OpBag, dice: &mut Dice) -> Option<Self> {
        let square = Square::new(spec, moves, moves.min(MAX_RANGE), dice)?;
        let mut sketch = Sketch { start: Some(square.start()), ..Sketch::of_outline(square.outline()) };
        loop {
            match Self::new(spec, &sketch, moves, bag, dice) {
                Ok(layout) if layout.paths.is_empty() => return None,
                Ok(layout) => return Some(layout),
                Err(Stranded { tile, .. }) => sketch.rows[tile.row][tile.col] = Some(Value::ZERO),
            }
        }
    }

    fn wanted_paths(&self) -> usize {
        let orders = self.problem.bags.orders(self.blank.bag().len()) as usize;
        ROUTES[self.moves].div_ceil(orders).clamp(self.moves.max(2), PATHS[self.moves])
    }

    /// How far it falls short of the paths that are wanted.
    pub fn percent_short(&self) -> u32 {
        (100 * self.wanted_paths().saturating_sub(self.paths.len()) / self.wanted_paths()) as u32
    }

    /// How far it is from a board with the right number of paths, a choice of first tile, and few enough tiles to take in.
    fn miss(&self) -> usize {
        let wanted = self.wanted_paths();
        let paths = self.paths.len();
        let map = &self.problem.map;
        let is_forced = self.paths.iter().all(|path| path[0] == self.paths[0][0]);
        // A few more paths are as good, and too few are worse than too many.
        let spare = wanted / if self.moves < LONG { 2 } else { 6 };
        4 * wanted.saturating_sub(paths)
            + paths.saturating_sub(wanted + spare + 1)
            + 2 * wanted * usize::from(is_forced)
            + 8 * map.cells.len().saturating_sub(MOST_TILES)
    }

    fn new(spec: &LevelSpec, sketch: &Sketch, moves: usize, bag: OpBag, dice: &mut Dice) -> Result<Self, Stranded> {
        let board = sketch.board().expect("a sketch is a board");
        let tiles: Vec<Cell> = board.iter().filter(|(_, tile)| !tile.is_zero()).map(|(cell, _)| cell).collect();
        let start = sketch.start.unwrap_or_else(|| dice.pick(&tiles));
        let blank = Level::new(board, start, bag.iter()).expect("the start is a tile").with_rules(spec.rules);
        let problem = Problem::new(&Game::new(&blank), Value::ZERO).expect("a spec keeps to the reasoner's limits");

        let map = &problem.map;
        let mut paths = Vec::new();
        let mut crossed = 0 as Spots;
        map.for_each_path(moves, &mut |path| {
            crossed = path.iter().fold(crossed, |crossed, spot| crossed | 1 << spot);
            paths.push(Path::from_slice(path));
        });
        let is_stranded = |&&tile: &&Cell| tile != start && map.spot(tile).is_none_or(|spot| crossed >> spot & 1 == 0);
        if let Some(&tile) = tiles.iter().find(is_stranded) {
            return Err(Stranded { tile, start, moves });
        }
        let start_again = map.spot(start);
        let is_free =
            |&spot: &Spot| Some(spot) != start_again && sketch.rows[map.cells[spot].row][map.cells[spot].col].is_none();
        let free = (HERE..map.cells.len()).filter(is_free).collect();
        Ok(Self { blank, problem, free, start_again, moves, paths })
    }
}
