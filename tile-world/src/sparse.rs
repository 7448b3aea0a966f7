//! The stored form of a map whose keys are positions: a list in ascending order, each key as its offset from the last.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use crate::Position;

/// Writes the entries of an iterator, which are in ascending order.
pub(crate) struct Writer<I>(pub I);

impl<V: Serialize, I: ExactSizeIterator<Item = (Position, V)> + Clone> Serialize for Writer<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut last = Position::ORIGIN;
        serializer.collect_seq(self.0.clone().map(|(at, value)| {
            let from = std::mem::replace(&mut last, at);
            ((at.x.wrapping_sub(from.x), at.y.wrapping_sub(from.y)), value)
        }))
    }
}

/// Builds a map from its stored entries.
///
/// Inserting them one by one would leave every node half empty, and collecting them all first would hold them twice. So
/// they are appended in batches that stay small beside the map.
pub(crate) struct Builder<V> {
    map: BTreeMap<Position, V>,
    batch: Vec<(Position, V)>,
    last: Option<Position>,
    most: usize,
}

impl<V> Builder<V> {
    pub fn new(most: usize) -> Self {
        Self { map: BTreeMap::new(), batch: Vec::new(), last: None, most }
    }

    pub fn push(&mut self, (dx, dy): (i64, i64), value: V) -> Result<(), String> {
        let from = self.last.unwrap_or(Position::ORIGIN);
        let at = Position::new(from.x.wrapping_add(dx), from.y.wrapping_add(dy));
        if self.last.replace(at).is_some_and(|last| last >= at) {
            return Err("its positions are out of order".to_owned());
        }
        if self.map.len() + self.batch.len() == self.most {
            return Err(format!("one of its lists is over the limit of {} entries", self.most));
        }
        if self.batch.len() == self.batch.capacity() {
            self.flush();
            self.batch.reserve_exact((self.map.len() / 8).max(256));
        }
        self.batch.push((at, value));
        Ok(())
    }

    pub fn finish(mut self) -> BTreeMap<Position, V> {
        self.flush();
        self.map
    }

    fn flush(&mut self) {
        self.map.append(&mut std::mem::take(&mut self.batch).into_iter().collect());
    }
}
