//! Runs operations on a paged world whose store can fail, and on a plain map. The fuzzer uses this too.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::rc::Rc;

use arbitrary::{Arbitrary, Unstructured};
use tile_world::paging::{PagedWorld, PagingError, Store};
use tile_world::{ChunkId, Position, Rect};

const MAX_OPS: usize = 200;

#[derive(Default)]
struct Disk {
    committed: BTreeMap<Vec<u8>, Vec<u8>>,
    pending: BTreeMap<Vec<u8>, Vec<u8>>,
    /// The calls before one fails. A write or a commit that fails loses all that is pending.
    fuse: Option<u8>,
    chunks_written: usize,
}

struct Memory(Rc<RefCell<Disk>>);

impl Memory {
    fn with<R>(&self, is_write: bool, act: impl FnOnce(&mut Disk) -> R) -> io::Result<R> {
        let disk = &mut *self.0.borrow_mut();
        let has_blown = disk.fuse == Some(0);
        disk.fuse = disk.fuse.and_then(|calls| calls.checked_sub(1));
        if has_blown && is_write {
            disk.pending = disk.committed.clone();
        }
        if has_blown { Err(io::ErrorKind::StorageFull.into()) } else { Ok(act(disk)) }
    }
}

impl Store for Memory {
    fn read(&mut self, key: &[u8]) -> io::Result<Option<Vec<u8>>> {
        self.with(false, |disk| disk.pending.get(key).cloned())
    }

    fn write(&mut self, key: &[u8], value: Option<&[u8]>) -> io::Result<()> {
        self.with(true, |disk| {
            disk.chunks_written += usize::from(key[0] == b'C');
            match value {
                Some(value) => disk.pending.insert(key.into(), value.into()),
                None => disk.pending.remove(key),
            };
        })
    }

    fn commit(&mut self) -> io::Result<()> {
        self.with(true, |disk| disk.committed = disk.pending.clone())
    }
}

/// One of a few tiles in a few chunks, so that operations meet.
#[derive(Arbitrary, Clone, Copy, Debug)]
struct Place(u8, u8);

impl Place {
    fn get(self) -> Position {
        const LINES: [i64; 8] = [0, 13, 14, -14, 7000, -7000, i64::MIN, i64::MAX];
        Position::new(LINES[usize::from(self.0 % 8)], LINES[usize::from(self.1 % 8)])
    }
}

#[derive(Arbitrary, Clone, Copy, Debug)]
enum Op {
    Set(Place, u16),
    SetTwo(Place, Place, u16),
    Look(Place, u8),
    Revert(Place, u8),
    Record(u16),
    Commit,
    Reopen { capacity: u8 },
    FailAfter { calls: u8 },
}

type Tile = (Position, Option<u16>);
type Paged = PagedWorld<Tile, fn(Position) -> Tile, Memory>;

#[derive(Clone, Default)]
struct Model {
    changes: BTreeMap<Position, u16>,
    record: Option<u16>,
}

#[derive(Default)]
struct Pair {
    disk: Rc<RefCell<Disk>>,
    now: Model,
    committed: Model,
    capacity: usize,
    /// How often a chunk was changed since the last commit, which is the most that may be written.
    edits: usize,
}

pub fn run(mut bytes: Unstructured) {
    let mut pair = Pair::default();
    let mut world = pair.reopen(2);
    let ops = std::iter::from_fn(|| if bytes.is_empty() { None } else { bytes.arbitrary::<Op>().ok() });
    for op in ops.take(MAX_OPS).chain([Op::Commit]) {
        // The game carries on whatever fails, and must never be shown a wrong tile or commit half a world.
        let outcome = pair.apply(op, &mut world);
        assert!(matches!(outcome, Ok(()) | Err(PagingError::Store(_) | PagingError::Abandoned)));
        assert!(world.world().changes().all(|(at, &tile)| tile == (at, pair.now.changes.get(&at).copied())));
    }
    pair.reopen(1);
}

impl Pair {
    fn apply(&mut self, op: Op, world: &mut Paged) -> Result<(), PagingError> {
        match op {
            Op::Set(place, tile) => {
                let at = place.get();
                assert_eq!(world.set(at, (at, Some(tile)))?, (at, self.now.changes.insert(at, tile)));
                assert!(world.world().grids(3, Rect::ALL).count() <= self.capacity.max(1) + 1);
                self.edits += 1;
            }
            Op::SetTwo(a, b, tile) => [a, b].into_iter().try_for_each(|at| self.apply(Op::Set(at, tile), world))?,
            Op::Look(place, radius) => {
                let area = Rect::around(place.get(), u64::from(radius % 16));
                world.load(area)?;
                assert!(
                    area.positions().all(|at| world.world().get(at) == Some(&(at, self.now.changes.get(&at).copied())))
                );
            }
            Op::Revert(place, radius) => {
                let area = Rect::around(place.get(), u64::from(radius % 16));
                assert_eq!(
                    world.revert(area)?,
                    self.now.changes.extract_if(.., |&at, _| area.contains(at)).count() as u64
                );
                self.edits += ChunkId::covering(area).count();
            }
            Op::Record(value) => {
                world.set_record("", &value)?;
                self.now.record = Some(value);
            }
            Op::Commit => {
                world.commit()?;
                self.committed = self.now.clone();
                assert!(std::mem::take(&mut self.disk.borrow_mut().chunks_written) <= std::mem::take(&mut self.edits));
            }
            Op::Reopen { capacity } => *world = self.reopen(usize::from(capacity % 8)),
            Op::FailAfter { calls } => self.disk.borrow_mut().fuse = Some(calls % 64),
        }
        Ok(())
    }

    fn reopen(&mut self, capacity: usize) -> Paged {
        let committed = self.disk.take().committed;
        let chunks: BTreeSet<_> = self.committed.changes.keys().map(|&at| ChunkId::containing(at)).collect();
        assert_eq!(committed.keys().filter(|key| key[0] == b'C').count(), chunks.len());
        self.disk.replace(Disk { pending: committed.clone(), committed, ..Disk::default() });
        (self.now, self.capacity, self.edits) = (self.committed.clone(), capacity, 0);

        let mut world = Paged::open(|at| (at, None), Memory(self.disk.clone())).unwrap().with_capacity(capacity);
        assert!(self.now.changes.iter().all(|(&at, &tile)| world.get(at).unwrap() == &(at, Some(tile))));
        assert_eq!(world.record("").unwrap(), self.now.record);
        world
    }
}
