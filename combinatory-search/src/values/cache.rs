//! Where a table waits for the parents that have yet to ask for it.
//!
//! A table is dropped when its last parent has it. While memory is short, the oldest ones are dropped sooner, and made
//! again when they are asked for: the search then slows down rather than stops.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use smallvec::{SmallVec, smallvec};

use super::plan::{NodeId, Plan};
use crate::Stop;
use crate::budget::memory::Held;
use crate::budget::meter::Meter;

type Readers<Reader> = SmallVec<[Reader; 1]>;

pub(super) struct TableCache<'m, Table, Reader> {
    meter: &'m Meter,
    places: Held<'m, Mutex<Place<Table, Reader>>>,
    /// The nodes whose tables have been kept, oldest first. Some have since been dropped.
    kept: Mutex<VecDeque<NodeId>>,
}

struct Place<Table, Reader> {
    parents_to_come: u32,
    ordered_before: bool,
    stock: Stock<Table, Reader>,
}

enum Stock<Table, Reader> {
    None,
    Ordered(Readers<Reader>),
    Kept(Table),
}

/// What comes of asking for a table.
pub(super) enum Reply<Table, Reader> {
    Here(Table, Reader),
    /// Another task is making it, and will hand it to the reader.
    Coming,
    /// The caller is to make it: for the first time, or again.
    Make {
        first_time: bool,
    },
}

impl<'m, Table: Clone, Reader> TableCache<'m, Table, Reader> {
    pub fn new(plan: &Plan, meter: &'m Meter) -> Result<Self, Stop> {
        let empty = || Mutex::new(Place { parents_to_come: 0, ordered_before: false, stock: Stock::None });
        let mut places = Held::new(meter);
        places.resize_with(plan.nodes.len(), empty)?;
        for &(_, child) in plan.nodes.iter().flat_map(|node| &node.children) {
            lock(&places[child as usize]).parents_to_come += 1;
        }
        Ok(Self { meter, places, kept: Mutex::default() })
    }

    /// Asks for a node's table. `expected` is false for a parent that has asked before, and is being made again.
    pub fn ask(&self, node: NodeId, reader: Reader, expected: bool) -> Reply<Table, Reader> {
        let place = &mut *lock(&self.places[node as usize]);
        place.parents_to_come -= u32::from(expected);
        match &mut place.stock {
            Stock::None => {
                place.stock = Stock::Ordered(smallvec![reader]);
                Reply::Make { first_time: !std::mem::replace(&mut place.ordered_before, true) }
            }
            Stock::Ordered(readers) => {
                readers.push(reader);
                Reply::Coming
            }
            Stock::Kept(table) => {
                let table = table.clone();
                if place.parents_to_come == 0 {
                    place.stock = Stock::None;
                }
                Reply::Here(table, reader)
            }
        }
    }

    /// Notes that a node's table is being made, before any parent has asked for it.
    pub fn order_ahead(&self, node: NodeId) {
        let place = &mut *lock(&self.places[node as usize]);
        place.stock = Stock::Ordered(Readers::new());
        place.ordered_before = true;
    }

    /// Takes in a table that was ordered, and returns the readers that wait for it.
    pub fn put(&self, node: NodeId, table: &Table) -> Readers<Reader> {
        let mut place = lock(&self.places[node as usize]);
        let wanted = place.parents_to_come > 0;
        let stock = std::mem::replace(&mut place.stock, if wanted { Stock::Kept(table.clone()) } else { Stock::None });
        drop(place);
        if wanted {
            lock(&self.kept).push_back(node);
        }
        if let Stock::Ordered(readers) = stock { readers } else { Readers::new() }
    }

    /// Drops kept tables until memory is no longer short, or none is left.
    pub fn make_room(&self) {
        while self.meter.is_short_of_memory() {
            let Some(node) = lock(&self.kept).pop_front() else { return };
            let mut place = lock(&self.places[node as usize]);
            if matches!(place.stock, Stock::Kept(_)) {
                place.stock = Stock::None;
            }
        }
    }
}

/// A poisoned lock means that a panic is already on its way to the caller.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
