//! A position, prepared for searching.

use combinatory_core::{Game, Op, Value};

use super::bags::{Bags, Layers};
use super::number::Tile;
use crate::reach::{Reach, Spot};

/// Stands for one of the distinct numbers on the tiles within reach.
pub(super) type Letter = u16;

/// What every question about one position needs.
#[derive(Debug)]
pub(crate) struct Puzzle {
    pub game: Game,
    pub reach: Reach,
    /// The number that each letter stands for.
    pub(super) tiles: Vec<Tile>,
    /// The work of trying each operation with an average one of them.
    pub(super) edge_work: u64,
    letters: Vec<Letter>,
    pub(super) bags: Bags,
    /// Present when every move can be undone, so that searches run backwards.
    pub(super) layers: Option<Layers>,
}

impl Puzzle {
    pub fn new(game: Game) -> Self {
        let reach = Reach::new(&game);
        let mut tiles: Vec<Value> = reach.spots().map(|spot| reach.tile(spot)).collect();
        tiles.sort_unstable();
        tiles.dedup();
        let letter = |spot| tiles.partition_point(|&tile| tile < reach.tile(spot)) as Letter;
        let letters = reach.spots().map(letter).collect();
        let bags = Bags::new(game.bag());
        let is_plain = !game.bag().kinds().any(Op::is_bitwise) && !game.level().rules().limits_values();
        let layers = is_plain.then(|| Layers::new(&bags));
        let tiles: Vec<Tile> = tiles.into_iter().map(Tile::from).collect();
        let edge_work = tiles.iter().map(Tile::work).sum::<u64>() / tiles.len() as u64;
        Self { game, reach, tiles, edge_work, letters, bags, layers }
    }

    /// Roughly what [`Puzzle::new`] cost.
    pub(super) fn work(&self) -> u64 {
        (200 * self.letters.len() + 20 * self.layers.as_ref().map_or(0, Layers::len)) as u64
    }

    #[inline]
    pub(super) fn letter(&self, spot: Spot) -> Letter {
        self.letters[usize::from(spot)]
    }

    pub(super) fn is_backward(&self) -> bool {
        self.layers.is_some()
    }
}
