//! The part of a board that a position can still get to, its paths, and the lengths at which they may finish.

mod walk;

use std::ops::RangeInclusive;

use combinatory_core::{Cell, CellSet, Direction, Finish, Game, Value};
use smallvec::SmallVec;

pub(crate) use self::walk::Walk;

/// A cell's number within a [`Reach`].
pub(crate) type Spot = u16;

/// The open cells within as many steps of the player as there are operations left, as a graph.
///
/// They are numbered nearest first, so the visited mask of an ordinary search fits two machine words however large the
/// board is. A search built on this needs no other rule about movement: follow `exits`, and enter no spot twice.
#[derive(Clone, Debug)]
pub(crate) struct Reach {
    spots: Vec<Place>,
    lengths: RangeInclusive<usize>,
}

#[derive(Clone, Debug)]
struct Place {
    cell: Cell,
    tile: Value,
    exits: SmallVec<[(Direction, Spot); 4]>,
}

impl Reach {
    /// Where the player stands. Exits lead to it only if the rules let it be entered.
    pub const START: Spot = 0;

    pub fn new(game: &Game) -> Self {
        let board = game.level().board();
        let place = |cell| Place { cell, tile: board.get(cell).unwrap_or_default(), exits: SmallVec::new() };
        let index = |cell: Cell| cell.row * board.cols() + cell.col;
        let mut numbers = vec![None; board.rows() * board.cols()];
        numbers[index(game.cell())] = Some(Self::START);
        let mut spots = vec![place(game.cell())];

        let mut ring = 0..1;
        for _ in 0..game.bag().len() {
            for from in ring.clone() {
                for direction in Direction::ALL {
                    if let Some(cell) = board.neighbour(spots[from].cell, direction).filter(|&cell| game.is_open(cell))
                    {
                        let spot = *numbers[index(cell)].get_or_insert_with(|| {
                            spots.push(place(cell));
                            (spots.len() - 1) as Spot
                        });
                        spots[from].exits.push((direction, spot));
                    }
                }
            }
            ring = ring.end..spots.len();
        }
        let fewest = match game.level().rules().finish {
            _ if game.may_finish() => 0,
            Finish::AnyMove => 1,
            Finish::AllOps => game.bag().len().max(1),
        };
        let open = spots.iter().filter(|place| game.is_open(place.cell)).count();
        Self { spots, lengths: fewest..=game.bag().len().min(open) }
    }

    /// How many more moves a route may have when it finishes. It is empty if there are too few tiles for any.
    pub fn lengths(&self) -> RangeInclusive<usize> {
        self.lengths.clone()
    }

    pub fn spots(&self) -> impl ExactSizeIterator<Item = Spot> + use<> {
        0..self.spots.len() as Spot
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        self.spots[usize::from(spot)].cell
    }

    #[inline]
    pub fn tile(&self, spot: Spot) -> Value {
        self.spots[usize::from(spot)].tile
    }

    /// The neighbours that may be entered, in the order of [`Direction::ALL`]. The farthest ring has none.
    #[inline]
    pub fn exits(&self, spot: Spot) -> &[(Direction, Spot)] {
        &self.spots[usize::from(spot)].exits
    }

    /// A visited mask with nothing in it.
    pub fn unvisited(&self) -> CellSet {
        CellSet::new(self.spots.len())
    }
}
