//! The original search, carried over step for step, with a fast hash set.

use combinatory_core::{Level, Op};
use rustc_hash::FxHashSet;

use super::Graph;

struct Search<'a> {
    exits: &'a [Vec<usize>],
    tiles: Vec<f64>,
    used: Vec<bool>,
    seen: FxHashSet<u64>,
}

/// The bits of each double that the original finds, where there is a move to make.
pub fn classic(level: &Level) -> FxHashSet<u64> {
    let graph = Graph::of(level);
    let tiles: Vec<f64> = graph.tiles.iter().map(|tile| tile.to_f64()).collect();
    let mut search = Search { exits: &graph.exits, used: vec![false; tiles.len()], tiles, seen: FxHashSet::default() };
    search.go_on(graph.start, search.tiles[graph.start], level.ops());
    search.seen
}

impl Search<'_> {
    fn go_on(&mut self, cell: usize, value: f64, ops: &[Op]) {
        for &next in &self.exits[cell] {
            if std::mem::replace(&mut self.used[next], true) {
                continue;
            }
            for (spent, op) in ops.iter().enumerate() {
                let value = op.apply_f64(value, self.tiles[next]);
                if self.seen.insert(value.to_bits()) {
                    self.go_on(next, value, &[&ops[..spent], &ops[spent + 1..]].concat());
                }
            }
            self.used[next] = false;
        }
    }
}
