//! What a large world costs: the heap under scattered edits and crafted saves, and a frame and a commit at two sizes.
//!
//! Name `costs`, `saves` or `edits` to run that part alone.

#![allow(missing_docs, clippy::print_stdout)]

use std::cell::{Cell, RefCell};
use std::path::Path;
use std::time::Instant;

use combinatory_benches::heap::{Counting, peak_bytes};
use combinatory_benches::turns::median_ratio;
use tile_world::game::{Game, Setup};
use tile_world::paging::{Database, PagedWorld};
use tile_world::save::MAX_SAVE_BYTES;
use tile_world::{Position, Rect, World};

#[global_allocator]
static ALLOCATOR: Counting = Counting;

const EDITS: u64 = 10_000_000;
/// The side of the square that they fall in. It has 14 million chunks, so an edit seldom finds its chunk loaded.
const SPREAD: u64 = 100_000;
const MAX_HEAP: usize = 64_000_000;
/// The tiles that change in a frame, or between commits.
const CHANGES: u64 = 100;
/// A cost that followed the size would give 10.
const MAX_RATIO: f64 = 2.5;

type Paged = PagedWorld<u8, fn(Position) -> u8, Database>;

fn paged(path: &Path) -> Paged {
    Paged::open(|_| 0, Database::open(path).unwrap()).unwrap()
}

/// The `index`th of a sequence of positions that are spread over a square.
fn scattered(index: u64, side: u64) -> Position {
    let mix = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let bits = mix(mix(mix(index + 1)));
    Position::new(((bits >> 32) % side) as i64, ((bits >> 4 & 0xfff_ffff) % side) as i64)
}

fn edits(folder: &Path) {
    let path = folder.join("edits");
    let start = Instant::now();
    let ((), peak) = peak_bytes(|| {
        let mut world = paged(&path);
        for index in 0..EDITS {
            *world.get_mut(scattered(index, SPREAD)).unwrap() += 1;
        }
        world.commit().unwrap();
        drop(world);
        let mut world = paged(&path);
        assert!((0..EDITS).step_by(100).all(|index| *world.get(scattered(index, SPREAD)).unwrap() > 0));
        assert_eq!(*world.get(Position::new(-500, 0)).unwrap(), 0);
    });
    let heap = peak as f64 / 1e6;
    let file = path.metadata().unwrap().len() as f64 / 1e6;
    println!("{EDITS} scattered edits: {heap:.1} MB of heap, a file of {file:.0} MB, {:.0?}", start.elapsed());
    assert!(peak <= MAX_HEAP);
}

/// Both worlds have an edit in each of `side`² chunks. The changes fall anywhere in them.
fn costs(folder: &Path) {
    let sides = [316 * 27, 100 * 27];
    let next = Cell::new(0);
    let changes = |side| (next.replace(next.get() + CHANGES)..next.get()).map(move |index| scattered(index, side));
    let chunks = |side: u64| {
        Rect::with_size(Position::ORIGIN, side as u32 / 27, side as u32 / 27)
            .unwrap()
            .positions()
            .map(|at| (at.x * 27, at.y * 27))
    };

    let worlds = sides.map(|side| {
        let mut world: World<u8> = World::default();
        world.extend(chunks(side).map(|at| (at.into(), 1)));
        world.take_news();
        RefCell::new(world)
    });
    let frames = |which: usize| {
        let world = &mut *worlds[which].borrow_mut();
        for _ in 0..50 {
            // What a frame changes is on the screen.
            world.extend(changes(2).zip(chunks(270)).map(|(at, chunk)| (Position::from(chunk) + (at.x, at.y), 2)));
            assert_eq!(world.take_news().changed.len() as u64, CHANGES);
        }
    };
    report("a frame's news", median_ratio(|| frames(0), || frames(1)));

    let stores = sides.map(|side| {
        let mut world = paged(&folder.join(side.to_string()));
        chunks(side).for_each(|at| _ = world.set(at.into(), 1).unwrap());
        world.commit().unwrap();
        RefCell::new(world)
    });
    let commit = |which: usize| {
        let world = &mut *stores[which].borrow_mut();
        changes(sides[which]).for_each(|at| _ = world.set(at, 2).unwrap());
        world.commit().unwrap();
    };
    report("a commit", median_ratio(|| commit(0), || commit(1)));
}

fn report(job: &str, ratio: f64) {
    println!("{job} of {CHANGES} changes, with 100,000 edited chunks over 10,000: {ratio:.2}×");
    assert!(ratio <= MAX_RATIO);
}

/// Saves that fill the limit with the entries that take most memory for their bytes.
fn saves() {
    let sound = Setup::new(0).begin().to_bytes();
    // The list of placed tiles begins where two saves first differ, and that of dug pages follows it.
    let mut placed = Setup::new(0).begin();
    placed.place(Position::new(5, 5), tile_world::terrain::Kind::Wall);
    let list = 24 + sound[24..].iter().zip(&placed.to_bytes()[24..]).position(|(a, b)| a != b).unwrap();
    for (name, start, entry) in [("placed tiles", list, &[0, 2, 1][..]), ("dug pages", list + 1, &[0, 2, 1, 0][..])] {
        let count = (MAX_SAVE_BYTES - 2 * sound.len()) / entry.len();
        let varint = [0, 7, 14, 21].map(|shift| (count >> shift & 0x7f) as u8 | if shift < 21 { 0x80 } else { 0 });
        // It ends with empty lists: the dug pages if they are still to come, the explored pages and the attachment.
        let body = [&sound[24..start], &varint, &entry.repeat(count), &vec![0; list + 3 - start]].concat();
        let header = [&sound[..12], &(body.len() as u64).to_le_bytes()].concat();
        let checksum = crc32fast::hash(&[&header[..], &body].concat());
        let bytes = [&header[..], &checksum.to_le_bytes(), &body].concat();

        let (_, peak) = peak_bytes(|| Game::from_bytes(&bytes).unwrap());
        println!("a save of nothing but {name}: {:.1}× its size", peak as f64 / bytes.len() as f64);
        assert!(peak <= 10 * bytes.len());
    }
}

fn main() {
    let parts: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let is_wanted = |part: &str| parts.is_empty() || parts.iter().any(|wanted| wanted == part);
    let folder = tempfile::tempdir().unwrap();
    if is_wanted("costs") {
        costs(folder.path());
    }
    if is_wanted("saves") {
        saves();
    }
    if is_wanted("edits") {
        edits(folder.path());
    }
}
