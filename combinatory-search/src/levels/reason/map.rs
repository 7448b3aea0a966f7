//! The tiles in reach and the ways between them, as bit masks.

use combinatory_core::{Cell, Direction, Game, Value};

/// A tile's number within a [`Map`].
pub(crate) type Spot = usize;
/// A set of spots, a bit each.
pub(crate) type Spots = u128;

/// Where the player stands. No exit leads to it: a start tile that may be entered has a second spot of its own.
pub(crate) const HERE: Spot = 0;

/// Each spot of a set, in order.
pub(crate) fn each(mut spots: Spots) -> impl Iterator<Item = Spot> + Clone {
    std::iter::from_fn(move || {
        let spot = (spots != 0).then(|| spots.trailing_zeros() as Spot)?;
        spots &= spots - 1;
        Some(spot)
    })
}

/// The open tiles within as many steps of the player as there are operations left, nearest first.
#[derive(Clone, Debug)]
pub(crate) struct Map {
    pub cells: Vec<Cell>,
    /// The number on each spot. That of [`HERE`] is the player's value.
    pub tiles: Vec<Value>,
    exits: Vec<Spots>,
    /// By a number of moves: where a walk of that many can end, if it may cross itself.
    rings: Vec<Spots>,
}

impl Map {
    /// The map of a position, unless more tiles are in reach than [`Spots`] has bits.
    pub fn new(game: &Game) -> Option<Self> {
        let (board, moves) = (game.level().board(), game.bag().len());
        let around = |cell| Direction::ALL.into_iter().filter_map(move |way| board.neighbour(cell, way));
        let mut cells = vec![game.cell()];
        let mut ring = 0..1;
        for _ in 0..moves {
            for from in ring.clone() {
                for cell in around(cells[from]).filter(|&cell| game.is_open(cell)) {
                    if !cells[1..].contains(&cell) {
                        cells.push(cell);
                    }
                }
            }
            if cells.len() > Spots::BITS as usize {
                return None;
            }
            ring = ring.end..cells.len();
        }
        let bit = |cell| cells[1..].iter().position(|&other| other == cell).map_or(0, |index| 2 << index);
        let exits: Vec<Spots> = cells.iter().map(|&cell| around(cell).map(bit).sum()).collect();
        let mut rings = vec![1 << HERE];
        for step in 0..moves {
            rings.push(each(rings[step]).fold(0, |ring, spot| ring | exits[spot]));
        }
        let mut tiles: Vec<_> = cells.iter().map(|&cell| board.get(cell).unwrap_or_default()).collect();
        tiles[HERE] = game.value();
        Some(Self { cells, tiles, exits, rings })
    }

    pub fn exits(&self, spot: Spot) -> Spots {
        self.exits[spot]
    }

    /// The tiles of the right colour and distance for move number `step` to enter.
    pub fn ring(&self, step: usize) -> Spots {
        self.rings[step]
    }

    /// The tiles up to `steps` moves away.
    pub fn within(&self, steps: usize) -> Spots {
        self.rings[1..=steps].iter().fold(0, |all, ring| all | ring)
    }

    /// Whether a path that avoids `used` can enter `spot` with move number `step`.
    pub fn leads_to(&self, spot: Spot, step: usize, used: Spots) -> bool {
        let used = used | 1 << spot;
        let earlier = || each(self.exits[spot] & self.rings[step - 1] & !used);
        self.rings[step] >> spot & 1 == 1 && (step == 1 || earlier().any(|from| self.leads_to(from, step - 1, used)))
    }

    /// Whether a path that avoids `used` can go on from `spot` for `more` moves.
    pub fn leads_on(&self, spot: Spot, more: usize, used: Spots) -> bool {
        let used = used | 1 << spot;
        more == 0 || each(self.exits[spot] & !used).any(|next| self.leads_on(next, more - 1, used))
    }

    /// Calls `visit` with the spots that each path of `moves` moves enters.
    pub fn for_each_path(&self, moves: usize, visit: &mut impl FnMut(&[Spot])) {
        self.extend_path(&mut Vec::with_capacity(moves), 0, moves, visit);
    }

    fn extend_path(&self, path: &mut Vec<Spot>, used: Spots, moves: usize, visit: &mut impl FnMut(&[Spot])) {
        if path.len() == moves {
            return visit(path);
        }
        for next in each(self.exits[path.last().copied().unwrap_or(HERE)] & !used) {
            path.push(next);
            self.extend_path(path, used | 1 << next, moves, visit);
            path.pop();
        }
    }

    pub fn spot(&self, cell: Cell) -> Option<Spot> {
        (1..self.cells.len()).find(|&spot| self.cells[spot] == cell)
    }

    /// The way from a spot to its neighbour.
    pub fn direction(&self, from: Spot, to: Spot) -> Direction {
        match (self.cells[from], self.cells[to]) {
            (from, to) if to.col > from.col => Direction::Right,
            (from, to) if to.col < from.col => Direction::Left,
            (from, to) if to.row > from.row => Direction::Down,
            _ => Direction::Up,
        }
    }
}
