//! A position, prepared for searching.

use combinatory_core::{Error, Game, Op, Route, Rules, Value};

use super::number::{Number, Tile};
use super::span::Span;
use crate::reach::{Reach, Spot};

/// One of the distinct numbers on the tiles within reach, as its place in [`Puzzle::tiles`].
pub(crate) type TileId = u16;

/// What every question about one position needs.
#[derive(Debug)]
pub(crate) struct Puzzle {
    pub game: Game,
    pub reach: Reach,
    /// The player's value.
    pub(super) start: Number,
    /// Ascending.
    pub(super) tiles: Vec<Tile>,
    /// The work of trying each of `+ - * /` with an average one of them.
    pub(super) edge_work: u64,
    /// By spot.
    tile_ids: Vec<TileId>,
    /// The kinds of bitwise operation in the bag.
    pub(super) bitwise: Vec<Op>,
    pub(super) rules: Rules,
    /// Every value from the floor to the ceiling, and a hair more.
    pub(super) limits: Span,
    /// A hair less than that.
    well_within_limits: Span,
}

impl Puzzle {
    pub fn new(game: Game) -> Self {
        let reach = Reach::new(&game);
        let mut tiles: Vec<Value> = reach.spots().map(|spot| reach.tile(spot)).collect();
        tiles.sort_unstable();
        tiles.dedup();
        let tile_id = |spot| tiles.partition_point(|&tile| tile < reach.tile(spot)) as TileId;
        let tile_ids = reach.spots().map(tile_id).collect();
        let tiles: Vec<Tile> = tiles.into_iter().map(Tile::from).collect();

        let rules = game.level().rules();
        let around = |limit: Option<Value>, none| limit.map_or(Span::point(none), |at| Span::around(at.to_f64()));
        let (floor, ceiling) = (around(rules.floor, f64::NEG_INFINITY), around(rules.ceiling, f64::INFINITY));
        Self {
            start: game.value().into(),
            edge_work: tiles.iter().map(Tile::work).sum::<u64>() / tiles.len() as u64,
            bitwise: game.bag().kinds().filter(|op| op.is_bitwise()).collect(),
            limits: Span { low: floor.low, high: ceiling.high },
            well_within_limits: Span { low: floor.high, high: ceiling.low },
            game,
            reach,
            tiles,
            tile_ids,
            rules,
        }
    }

    /// Whether most tiles are large or decimal.
    pub(super) fn has_large_tiles(&self) -> bool {
        2 * self.tiles.iter().filter(|tile| !tile.is_small()).count() > self.tiles.len()
    }

    /// Whether few routes are likely to meet on one value: the tiles are large, and nothing cuts values down.
    pub(super) fn is_sparse(&self) -> bool {
        self.has_large_tiles() && self.bitwise.is_empty() && !self.rules.whole
    }

    /// The operations in the bag, each as often as it is there.
    pub(super) fn ops(&self) -> impl Iterator<Item = Op> {
        Op::ALL.into_iter().flat_map(|op| std::iter::repeat_n(op, self.game.bag().count(op)))
    }

    /// The size of the tile that is furthest from zero.
    pub(super) fn largest_tile(&self) -> f64 {
        self.tiles.iter().map(|tile| tile.near.abs()).fold(0.0, f64::max)
    }

    /// A span that holds every value of every route, as if each move could enter whichever tile suited it best.
    ///
    /// Sizes grow fastest if all that adds comes before all that multiplies. A bitwise move other than `<<` adds no more
    /// than the size of its tile.
    pub(super) fn outer_span(&self) -> Span {
        let sizes = self.tiles.iter().map(|tile| tile.near.abs()).filter(|&size| size > 0.0);
        let smallest = sizes.fold(1.0, f64::min);
        let largest = self.largest_tile().max(1.0);
        let longest_shift = self.tiles.iter().map(|tile| tile.whole & 31).max().unwrap_or(0);
        let mut sum = self.start.near().abs();
        let mut product = 1.0;
        for op in self.ops() {
            match op {
                Op::Multiply => product *= largest,
                Op::Divide => product /= smallest,
                Op::ShiftLeft => product *= f64::from(1_u32 << longest_shift),
                _ => sum += largest,
            }
        }
        // The 1 keeps a zero from meeting an infinity, and the factor covers every rounding.
        let size = (sum + 1.0) * product * (1.0 + 1e-9);
        Span { low: -size, high: size }
    }

    /// Roughly what [`Puzzle::new`] cost.
    pub(super) fn work(&self) -> u64 {
        200 * self.tile_ids.len() as u64
    }

    #[inline]
    pub(super) fn tile_id(&self, spot: Spot) -> TileId {
        self.tile_ids[usize::from(spot)]
    }

    #[inline]
    pub(super) fn tile(&self, id: TileId) -> &Tile {
        &self.tiles[usize::from(id)]
    }

    /// [`Rules::allows`], which most values need not be widened for.
    #[inline]
    pub(super) fn allows(&self, value: &Number) -> bool {
        if !self.rules.limits_values() {
            return true;
        }
        let near = value.near();
        let Span { low, high } = self.well_within_limits;
        let is_fraction_refused = self.rules.whole && value.denominator() != Some(1);
        !is_fraction_refused
            && self.limits.contains(near)
            && ((low < near && near < high) || self.rules.allows(value.to_value()))
    }

    /// [`Rules::apply`]: what a move gives, or `None` if it is illegal.
    #[inline(always)]
    pub(super) fn play(&self, value: &Number, op: Op, tile: &Tile) -> Result<Option<Number>, Box<Error>> {
        match value.apply(op, tile) {
            Some(result) => Ok(self.allows(&result).then_some(result)),
            None => self.judge_overflow(value, op, tile).map(|()| None),
        }
    }

    /// The value on which a route from the start of the level finishes, by the rules alone.
    pub(super) fn value_after(&self, route: &Route) -> Result<Value, Error> {
        Ok(Game::from_route(self.game.level(), route)?.value())
    }

    #[cold]
    fn judge_overflow(&self, value: &Number, op: Op, tile: &Tile) -> Result<(), Box<Error>> {
        self.rules.apply(op, value.to_value(), tile.exact).map(drop).map_err(Box::new)
    }
}
