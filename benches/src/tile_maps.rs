//! The two usual ways to store an endless grid, and the inputs on which the tile world is compared to them.

use rustc_hash::FxHashMap;
use tile_world::{Direction, Position, Rect, World};

/// The side of the filled square, whose top left corner is the origin.
pub const SIDE: i64 = 2048;

const CHUNK: i64 = 32;

/// The filled square.
pub fn area() -> Rect {
    Rect::new(Position::ORIGIN, Position::new(SIDE - 1, SIDE - 1))
}

/// The tile at a position. It varies, so that a sum of tiles shows whether the right ones were read.
pub fn tile(at: Position) -> u8 {
    (at.x.wrapping_mul(31) ^ at.y.wrapping_mul(17) ^ at.x >> 8) as u8
}

/// A tile world in which `area` is filled.
pub fn world(area: Rect) -> World<u8> {
    let mut world: World<u8> = World::new(tile);
    world.munger().cover(area).expect("the area is within the limit");
    world
}

/// A hash map with an entry for each tile.
#[derive(Debug)]
pub struct TileMap(FxHashMap<(i64, i64), u8>);

impl TileMap {
    /// A map of the filled square.
    pub fn filled() -> Self {
        Self(area().positions().map(|at| ((at.x, at.y), tile(at))).collect())
    }

    /// The tile at a position.
    #[inline]
    pub fn get(&self, at: Position) -> Option<&u8> {
        self.0.get(&(at.x, at.y))
    }

    /// The tiles of a rectangle, row by row, with 0 for those that are missing.
    pub fn flatten(&self, area: Rect) -> Vec<u8> {
        area.positions().map(|at| self.get(at).copied().unwrap_or(0)).collect()
    }
}

/// A hash map of 32×32 chunks.
#[derive(Debug)]
pub struct ChunkMap(FxHashMap<(i64, i64), Box<[u8; (CHUNK * CHUNK) as usize]>>);

impl ChunkMap {
    /// A map of the filled square.
    pub fn filled() -> Self {
        let mut chunks = FxHashMap::default();
        for at in area().positions() {
            let (key, offset) = Self::locate(at);
            chunks.entry(key).or_insert_with(|| Box::new([0; _]))[offset] = tile(at);
        }
        Self(chunks)
    }

    #[inline]
    fn locate(at: Position) -> ((i64, i64), usize) {
        let shift = CHUNK.trailing_zeros();
        ((at.x >> shift, at.y >> shift), ((at.y & (CHUNK - 1)) * CHUNK + (at.x & (CHUNK - 1))) as usize)
    }

    /// The tile at a position.
    #[inline]
    pub fn get(&self, at: Position) -> Option<&u8> {
        let (key, offset) = Self::locate(at);
        self.0.get(&key).map(|chunk| &chunk[offset])
    }

    /// The tiles of a rectangle, row by row, with one lookup for each chunk and one copy for each of its rows.
    pub fn flatten(&self, area: Rect) -> Vec<u8> {
        let min = area.min();
        let max = area.max();
        let width = area.width() as usize;
        let mut tiles = vec![0; width * area.height() as usize];
        let (first, last) = (Self::locate(min).0, Self::locate(max).0);
        for (x, y) in (first.1..=last.1).flat_map(|y| (first.0..=last.0).map(move |x| (x, y))) {
            let Some(chunk) = self.0.get(&(x, y)) else { continue };
            let left = min.x.max(x * CHUNK);
            let right = max.x.min(x * CHUNK + CHUNK - 1);
            let length = (right - left + 1) as usize;
            for row in min.y.max(y * CHUNK)..=max.y.min(y * CHUNK + CHUNK - 1) {
                let from = Self::locate(Position::new(left, row)).1;
                let to = (row - min.y) as usize * width + (left - min.x) as usize;
                tiles[to..to + length].copy_from_slice(&chunk[from..from + length]);
            }
        }
        tiles
    }
}

/// A fixed stream of numbers below a bound (Knuth's 64-bit linear congruential generator).
fn numbers() -> impl FnMut(i64) -> i64 {
    let mut state = 1u64;
    move |bound| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as i64 % bound
    }
}

/// Positions spread evenly over the top left `side`×`side` tiles.
pub fn scattered(count: usize, side: i64) -> Vec<Position> {
    let mut below = numbers();
    (0..count).map(|_| Position::new(below(side), below(side))).collect()
}

/// Steps from `start` that stay in the filled square, and turn at random after 1 to `longest_run` tiles.
pub fn walk(start: Position, count: usize, longest_run: i64) -> Vec<Direction> {
    let mut below = numbers();
    let mut at = start;
    let mut steps = Vec::new();
    while steps.len() < count {
        let way = Direction::ALL[below(4) as usize];
        for _ in 0..=below(longest_run) {
            if let Some(next) = at.step(way).ok().filter(|&next| area().contains(next)) {
                steps.push(way);
                at = next;
            }
        }
    }
    steps.truncate(count);
    steps
}
