//! Every value, by grouping paths by their endings, with each set a sorted vector of multiples of one fraction.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::thread;

use combinatory_core::{Level, Op, OpBag, Value};

use super::Graph;

/// For one ending: the values that can stand before it, by the bag that it spends.
type Table = BTreeMap<OpBag, Vec<i64>>;

/// Every reachable value, ascending, each times a scale.
#[derive(Debug)]
pub struct Multiples {
    numbers: Vec<i64>,
    scale: i64,
}

impl Multiples {
    /// The values, ascending.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Value> {
        self.numbers.iter().map(|&number| Value::new(number.into(), self.scale.into()).unwrap())
    }
}

struct Search {
    start: i64,
    scale: i64,
    /// The parts of the level's bag, by size.
    bags: Vec<Vec<OpBag>>,
}

/// Searches a board of small whole numbers with `+ - * /`, on every core.
pub fn complete(level: &Level) -> Multiples {
    let graph = Graph::of(level);
    let bag = level.bag();
    assert!(graph.tiles.iter().all(|tile| tile.is_integer()) && !bag.kinds().any(Op::is_bitwise));
    let tiles: Vec<i64> = graph.tiles.iter().map(|tile| tile.numerator().try_into().unwrap()).collect();
    let sizes = || tiles.iter().map(|tile| tile.abs().max(1));
    let lcm = sizes().fold(1, |lcm, size| (1..).map(|times| lcm * times).find(|it| it % size == 0).unwrap());
    let scale = lcm.checked_pow(bag.count(Op::Divide) as u32).expect("the scale fits 64 bits");
    let growth = std::iter::repeat_n(sizes().max().unwrap(), bag.count(Op::Multiply) + 1);
    growth.chain([bag.len() as i64 + 1]).try_fold(scale, i64::checked_mul).expect("the values fit 64 bits");
    let search = Search { start: tiles[graph.start] * scale, scale, bags: parts(bag) };

    let mut trails: Vec<Vec<i64>> = Vec::new();
    graph.for_each_path(bag.len(), &mut Vec::new(), &mut |path| {
        trails.push(path.iter().rev().map(|&cell| tiles[cell]).collect());
    });
    trails.sort_unstable();
    trails.dedup();

    let endings = Mutex::new(trails.chunk_by(|a, b| a[0] == b[0]));
    let answer = Mutex::new(Table::new());
    let work = || {
        for group in std::iter::from_fn(|| endings.lock().unwrap().next()) {
            let table = search.table(group, 1);
            search.move_onto(group[0][0], table, &mut answer.lock().unwrap());
        }
    };
    thread::scope(|scope| {
        (0..thread::available_parallelism().map_or(1, usize::from)).for_each(|_| drop(scope.spawn(work)));
    });
    Multiples { numbers: answer.into_inner().unwrap().into_values().next().unwrap_or_default(), scale }
}

fn parts(bag: OpBag) -> Vec<Vec<OpBag>> {
    let one_fewer = |larger: &Vec<OpBag>| {
        let mut smaller: Vec<_> = larger.iter().flat_map(|bag| bag.kinds().filter_map(|op| bag.without(op))).collect();
        smaller.sort_unstable();
        smaller.dedup();
        (!smaller.is_empty()).then_some(smaller)
    };
    let mut parts: Vec<_> = std::iter::successors(Some(vec![bag]), one_fewer).collect();
    parts.reverse();
    parts
}

impl Search {
    /// The table of the ending of `length` tiles that `trails` share. They are sorted, and written last tile first.
    fn table(&self, trails: &[Vec<i64>], length: usize) -> Table {
        let mut table = Table::new();
        for group in trails.chunk_by(|a, b| a.get(length) == b.get(length)) {
            if let Some(&tile) = group[0].get(length) {
                self.move_onto(tile, self.table(group, length + 1), &mut table);
            } else {
                table.extend(self.bags[length].iter().map(|&bag| (bag, vec![self.start])));
            }
        }
        table
    }

    fn move_onto(&self, tile: i64, before: Table, after: &mut Table) {
        for (bag, numbers) in before {
            for op in bag.kinds() {
                let mut moved: Vec<i64> = match op {
                    Op::Add => numbers.iter().map(|number| number + tile * self.scale).collect(),
                    Op::Subtract => numbers.iter().map(|number| number - tile * self.scale).collect(),
                    Op::Multiply => numbers.iter().map(|number| number * tile).collect(),
                    _ => numbers.iter().map(|number| number / tile).collect(),
                };
                if moved.first() > moved.last() {
                    moved.reverse();
                }
                let known = after.entry(bag.without(op).unwrap()).or_default();
                *known = if known.is_empty() { moved } else { merge(known, &moved) };
            }
        }
    }
}

fn merge(left: &[i64], right: &[i64]) -> Vec<i64> {
    let mut merged = Vec::with_capacity(left.len() + right.len());
    let mut l = 0;
    let mut r = 0;
    while let (Some(&a), Some(&b)) = (left.get(l), right.get(r)) {
        merged.push(a.min(b));
        l += usize::from(a <= b);
        r += usize::from(b <= a);
    }
    merged.extend_from_slice(&left[l..]);
    merged.extend_from_slice(&right[r..]);
    merged
}
