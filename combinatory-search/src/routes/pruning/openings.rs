//! The values that the first few moves can give, wherever they go.
//!
//! Bounds and denominators say little where tiles are large or decimal, but there the values lie far apart. So once only
//! a few moves are left to undo, almost every value is refused by this filter. It takes a byte for each value, and
//! serves every batch of a question.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::Stop;
use crate::budget::memory::Held;
use crate::budget::pausable::PausableMeter;
use crate::routes::number::Number;
use crate::routes::playout::Playout;
use crate::routes::puzzle::Puzzle;

/// The moves of the first filter.
const FIRST_MOVES: u8 = 3;
/// The most values that a filter is made for.
const MAX_SIZE: u64 = 32 << 20;
/// How many times the cost of the next filter the descents spend before building it, since it may not help.
const PATIENCE: u64 = 3;

/// A Bloom filter of every value within some number of moves of the player.
#[derive(Debug)]
pub(crate) struct Openings<'a> {
    /// Zero until the first is built, when it refuses nothing.
    moves: u8,
    bits: Held<'a, AtomicU64>,
    /// The most values that one more move would make, or `None` if there will be no larger filter.
    next_size: Option<u64>,
    /// The work of the descents that it could have helped.
    work: u64,
}

impl<'a> Openings<'a> {
    pub fn new(puzzle: &Puzzle, pace: &'a PausableMeter) -> Self {
        let next_size = Some(2 * branching(puzzle).pow(FIRST_MOVES.into()) + 8);
        Self { moves: 0, bits: Held::new(&pace.meter), next_size, work: 0 }
    }

    /// False only if no route of up to `moves` moves gives this value.
    #[inline]
    pub fn admits(&self, value: &Number, moves: u8) -> bool {
        if moves > self.moves || self.bits.is_empty() {
            return true;
        }
        let (index, bits) = place(value, self.bits.len());
        self.bits[index].load(Relaxed) & bits == bits
    }

    /// Takes note of more work by a descent, and looks one move further if all of it together can afford that.
    pub async fn deepen(&mut self, puzzle: &Puzzle, more_work: u64, pace: &'a PausableMeter) -> Result<(), Stop> {
        self.work = self.work.saturating_add(if pace.meter.tactics().eager { u64::MAX } else { more_work });
        let Some(size) = self.next_size.take_if(|size| self.work > PATIENCE * puzzle.edge_work * *size) else {
            return Ok(());
        };
        let moves = FIRST_MOVES.max(self.moves + 1);
        let mut bits = Held::new(&pace.meter);
        let room = bits.resize_with((size / 8).next_power_of_two() as usize, AtomicU64::default);
        let (Ok(()), Ok(playouts)) = (room, Playout::by_first_move(puzzle, moves.into())) else { return Ok(()) };
        insert(&bits, &puzzle.start);
        let jobs: Vec<_> = playouts.into_iter().map(|playout| fill(&bits, playout, pace)).collect();
        // Behind an overflow lie values that the filter would refuse, and the descent has to meet it.
        if let Some(count) = pace.share(jobs).await?.into_iter().sum::<Option<u64>>() {
            self.moves = moves;
            self.bits = bits;
            let next = size.max(count * branching(puzzle));
            let is_worthwhile = next <= MAX_SIZE && usize::from(moves) < puzzle.game.bag().len();
            self.next_size = is_worthwhile.then_some(next);
        }
        Ok(())
    }
}

/// The most moves that a route has after its first: three directions, times the kinds of operation.
fn branching(puzzle: &Puzzle) -> u64 {
    3 * puzzle.game.bag().kinds().count() as u64
}

/// Adds the value of every route of a playout, and says how many they are, unless one overflows.
async fn fill(bits: &[AtomicU64], mut playout: Playout<'_>, pace: &PausableMeter) -> Result<Option<u64>, Stop> {
    let mut count = 0;
    let mut last = Some(Ok(()));
    pace.repeat(|| {
        let Some(Ok(())) = last else { return Ok(None) };
        insert(bits, &playout.position().value);
        let work = 2 * playout.work();
        count += 1;
        last = playout.advance();
        Ok(Some(work))
    })
    .await?;
    Ok(last.is_none().then_some(count))
}

#[inline]
fn insert(bits: &[AtomicU64], value: &Number) {
    let (index, own) = place(value, bits.len());
    if bits[index].load(Relaxed) & own != own {
        bits[index].fetch_or(own, Relaxed);
    }
}

/// A value's word, of a power of two of them, and its three bits there. One word means one miss of the cache.
#[inline]
fn place(value: &Number, words: usize) -> (usize, u64) {
    let hash = value.hash();
    let bit = |from: u32| 1 << ((hash >> from) % 64);
    ((hash >> 32) as usize & (words - 1), bit(0) | bit(6) | bit(12))
}

#[cfg(test)]
mod tests {
    use combinatory_core::{Board, Cell, Game, Level, Op, Value};

    use super::*;
    use crate::Options;
    use crate::budget::pausable::run_to_end;

    fn values_within(game: &mut Game, moves: u8, values: &mut Vec<Value>) {
        values.push(game.value());
        for next in game.moves().filter(|_| moves > 0).collect::<Vec<_>>() {
            game.play(next).unwrap();
            values_within(game, moves - 1, values);
            game.undo();
        }
    }

    #[test]
    fn it_admits_every_opening_and_few_other_values() {
        let tiles = "3.7 -211 0.09 58 1e6 -4.25 977 13 0.5".split(' ').map(|tile| tile.parse::<Value>().unwrap());
        let board = Board::from_rows(tiles.collect::<Vec<_>>().chunks(3).map(<[_]>::to_vec)).unwrap();
        let mut game = Game::new(&Level::new(board, Cell::new(1, 1), Op::parse_list("++-**//").unwrap()).unwrap());
        let puzzle = Puzzle::new(game.clone());
        let pace = PausableMeter::new(&Options::new());
        let mut openings = Openings::new(&puzzle, &pace);
        for moves in FIRST_MOVES..=5 {
            run_to_end(openings.deepen(&puzzle, u64::MAX, &pace)).unwrap();
            let mut values = Vec::new();
            values_within(&mut game, moves, &mut values);
            assert!(values.iter().all(|&value| openings.admits(&value.into(), moves)));

            let others = (1..=1000).map(|top| Number::from(Value::new(top, 1009).unwrap()));
            assert!(others.clone().filter(|other| openings.admits(other, moves)).count() < 50);
            assert!(others.clone().all(|other| openings.admits(&other, moves + 1)));
        }
    }
}
