//! Meeting in the middle: the values that the first few moves can give.
//!
//! Bounds and denominators say little where tiles are large or decimal, but there the values lie far apart. So once only
//! a few moves are left to undo, almost every value is refused by this filter, which saves searching those moves.

use super::bags::{ARITHMETIC, Bag};
use super::number::Number;
use super::puzzle::Puzzle;
use crate::Stop;
use crate::budget::pausable::{Lease, PausableMeter};
use crate::reach::{Reach, Spot};

/// The moves of the first filter, and the most values that they give: 16 for the first, and 12 after each.
const FIRST_MOVES: u8 = 3;
const FIRST_SIZE: u64 = 1 + 16 + 16 * 12 + 16 * 12 * 12;
/// Three directions, times four operations.
const BRANCHING: u64 = 12;
/// The most values that a filter is made for. It has a byte for each.
const MAX_SIZE: u64 = 32 << 20;
/// How many times the cost of the next filter a descent spends before building it, since it may not help.
const PATIENCE: u64 = 3;

/// A Bloom filter of every value within some number of moves of the player.
#[derive(Debug)]
pub(super) struct Openings<'a> {
    /// Zero until the first is built, when it refuses nothing.
    moves: u8,
    words: Vec<u64>,
    /// The most values that one more move would make, or `None` if there will be no larger filter.
    next_size: Option<u64>,
    lease: Lease<'a>,
}

/// A walk of up to a few moves. It may cross itself, which only lets a few more values through.
struct Walk {
    value: Number,
    bag: Bag,
    spot: Spot,
    /// The spot that it has just left, unless that is the start.
    behind: Option<Spot>,
    moves: u8,
}

impl<'a> Openings<'a> {
    pub fn new(pace: &'a PausableMeter) -> Self {
        Self { moves: 0, words: Vec::new(), next_size: Some(FIRST_SIZE), lease: Lease::new(&pace.meter) }
    }

    /// False only if no route of up to `moves` moves gives this value.
    #[inline]
    pub fn admits(&self, value: &Number, moves: u8) -> bool {
        if moves > self.moves || self.words.is_empty() {
            return true;
        }
        let (word, bits) = place(value, self.words.len());
        self.words[word] & bits == bits
    }

    /// Looks one move further, if a descent that has done this much work can afford it.
    pub async fn deepen(&mut self, puzzle: &Puzzle, work: u64, pace: &PausableMeter) -> Result<(), Stop> {
        let Some(size) = self.next_size.take_if(|size| work > PATIENCE * puzzle.edge_work * *size) else {
            return Ok(());
        };
        let (moves, len) = (FIRST_MOVES.max(self.moves + 1), (size / 8).next_power_of_two() as usize);
        if self.lease.grow((len - self.words.len()) * size_of::<u64>()).is_err() {
            return Ok(());
        }
        (self.moves, self.words) = (0, Vec::new());
        let (mut words, mut count, mut overflowed) = (vec![0; len], 0, false);
        let value = puzzle.game.value().into();
        let mut walks = vec![Walk { value, bag: puzzle.bags.full, spot: Reach::START, behind: None, moves: 0 }];
        pace.repeat(|| {
            let Some(walk) = walks.pop().filter(|_| !overflowed) else { return Ok(None) };
            let (word, bits) = place(&walk.value, len);
            words[word] |= bits;
            count += 1;
            overflowed = walk.moves < moves && walk.extend(puzzle, &mut walks).is_none();
            Ok(Some(walk.value.work(puzzle.edge_work)))
        })
        .await?;
        // Behind an overflow lie values that the filter would refuse, and the descent has to meet and report it.
        if !overflowed {
            (self.moves, self.words) = (moves, words);
            let is_worthwhile = |&next: &u64| next <= MAX_SIZE && usize::from(moves) < puzzle.game.bag().len();
            self.next_size = Some(size.max(count * BRANCHING + 16)).filter(is_worthwhile);
        }
        Ok(())
    }
}

impl Walk {
    /// Pushes each walk that is one move longer, or gives `None` if one overflows.
    fn extend(&self, puzzle: &Puzzle, walks: &mut Vec<Self>) -> Option<()> {
        let behind = Some(self.spot).filter(|&spot| spot != Reach::START);
        for &(_, spot) in puzzle.reach.exits(self.spot).iter().filter(|&&(_, spot)| Some(spot) != self.behind) {
            let tile = &puzzle.tiles[usize::from(puzzle.letter(spot))];
            for op in ARITHMETIC {
                if let Some(bag) = puzzle.bags.spend(self.bag, op) {
                    walks.push(Self { value: self.value.apply(op, tile)?, bag, spot, behind, moves: self.moves + 1 });
                }
            }
        }
        Some(())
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
        let (puzzle, pace) = (Puzzle::new(game.clone()), PausableMeter::new(&Options::new()));
        let mut openings = Openings::new(&pace);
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
