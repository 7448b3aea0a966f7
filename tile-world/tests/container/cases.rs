//! Facts that can be stated outright.

use std::cell::Cell;
use std::rc::Rc;

use tile_world::{Blocked, Direction, Grid, MAX_AREA_SIDE, MAX_TIERS, Position, Rect, Slot, World};

fn slots<T>(world: &World<T>, at: Position) -> Vec<[u8; 2]> {
    world.slots(at).map(|slot| [slot.column(), slot.row()]).collect()
}

#[test]
fn the_articles_example() {
    let mut world = World::<u8>::default();
    let mut digger = world.digger();
    assert_eq!(slots(&world, digger.position()), [[1, 1]]);

    digger.step(&mut world, Direction::South).unwrap();
    assert_eq!((slots(&world, digger.position()), world.grid_count()), (vec![[1, 2]], 1));

    let created = digger.step(&mut world, Direction::South).unwrap();
    assert_eq!(digger.position(), Position::new(0, 2));
    assert_eq!((slots(&world, digger.position()), world.grid_count()), (vec![[1, 0], [1, 2]], 3));
    assert!(created.iter().eq([Grid::containing(Position::ORIGIN, 2), Grid::containing(Position::new(0, 2), 1)]));
}

#[test]
fn each_tier_reaches_three_times_as_far() {
    for tier in 1..MAX_TIERS {
        let last = (3i128.pow(tier.into()) / 2) as i64;
        assert_eq!(Position::new(last, -last).tiers_to_reach(), tier);
        assert_eq!(Position::new(0, -last - 1).tiers_to_reach(), tier + 1);
    }
    assert_eq!(Rect::ALL.min().tiers_to_reach(), MAX_TIERS);
    assert_eq!(Grid::containing(Rect::ALL.max(), MAX_TIERS).area(), Rect::ALL);
}

#[test]
fn slots_off_the_plane_are_refused() {
    let east = Slot::new(2, 1).unwrap();
    assert!(Position::from_slots([east; 41]).is_err());
    assert!(Position::from_slots([Slot::CENTRE; 300].into_iter().chain([east])).is_err());
    assert_eq!(Position::from_slots([east].into_iter().chain([Slot::CENTRE; 300])), Ok(Position::new(1, 0)));
    assert_eq!(Slot::new(3, 0), None);
}

#[test]
fn a_move_off_the_plane_changes_nothing() {
    for (corner, ways) in [(Rect::ALL.min(), [0, 3]), (Rect::ALL.max(), [1, 2])] {
        let mut world = World::<u8>::default();
        let mut digger = world.digger();
        assert_eq!(digger.jump_to(&mut world, corner).len(), 80);
        for way in ways.map(|index| Direction::ALL[index]) {
            let mut cursor = digger.cursor().clone();
            assert!(matches!(cursor.step(&world, way), Err(Blocked::OutOfRange(_))));
            assert!(digger.step(&mut world, way).is_err());
            assert!(digger.move_by(&mut world, corner.x, corner.y).is_err());
            assert_eq!((cursor.position(), digger.position(), world.grid_count()), (corner, corner, 81));
        }
    }
}

#[test]
fn a_region_over_the_limit_is_refused_before_anything_is_allocated() {
    let mut world = World::<u8>::default();
    let before = world.heap_bytes();
    for area in [Rect::ALL, Rect::with_size(Position::ORIGIN, 1, MAX_AREA_SIDE + 1).unwrap()] {
        assert!(world.fill(area, 1).unwrap_err().to_string().contains("limit of 8192"));
        assert!(world.munger().cover(area).is_err());
        assert!(world.flatten(area, 0).is_err());
        assert!(world.flatten_tier(0, area).is_err());
    }
    assert_eq!((world.heap_bytes(), world.grid_count()), (before, 1));
    assert!(world.fill(Rect::with_size(Position::ORIGIN, 1, MAX_AREA_SIDE).unwrap(), 1).is_ok());
    assert_eq!(world.flatten_tier(40, Rect::ALL).unwrap().width(), 3);
}

#[test]
fn full_bricks_flatten_like_any_other() {
    let mut world = World::new(|at: Position| at);
    let area = Rect::around(Position::new(-1000, 77), 70);
    world.munger().cover(area).unwrap();
    assert!(world.flatten(area, Position::ORIGIN).unwrap().as_slice().iter().copied().eq(area.positions()));
}

#[test]
fn opposite_edges_of_the_plane_are_not_confused() {
    let mut world = World::new(|at: Position| at);
    let [near, far] = [Rect::ALL.min(), Rect::ALL.max()].map(|corner| Rect::around(corner, 60));
    world.munger().cover(far).unwrap();
    assert!(near.positions().all(|at| world.get(at).is_none()));
    world.munger().cover(near).unwrap();
    assert!(near.positions().chain(far.positions()).all(|at| world.get(at) == Some(&at)));
}

#[test]
fn refill_asks_the_source_again_and_keeps_changes() {
    let level = Cell::new(1);
    let mut world = World::new(|_: Position| level.get());
    world.set(Position::ORIGIN, 9);
    level.set(2);
    world.refill(Rect::new(Position::ORIGIN, Position::new(i64::MAX, 0)));
    let row = world.flatten(Rect::new(Position::new(-1, 0), Position::new(2, 0)), 0).unwrap();
    assert_eq!(row.as_slice(), [1, 9, 2, 0]);
    assert_eq!(world.changes().count(), 1);
}

#[test]
fn new_grids_reuse_the_memory_of_evicted_ones() {
    let mut world = World::<u8>::default();
    let mut digger = world.digger();
    let mut walk = |laps| {
        for _ in 0..laps {
            (0..1000).for_each(|_| _ = digger.step(&mut world, Direction::East).unwrap());
            world.evict_outside(Rect::around(digger.position(), 50));
        }
        world.heap_bytes()
    };
    let early = walk(10);
    assert!(walk(500) < early + early / 4);
}

#[test]
fn eviction_drops_what_tiles_own() {
    let owned = Rc::new(());
    let mut world = World::new(|at: Position| (at.x > 100).then(|| owned.clone()));
    world.digger().jump_to(&mut world, Position::new(1000, 0));
    assert!(Rc::strong_count(&owned) > 1);
    world.evict(|_| true);
    assert_eq!(Rc::strong_count(&owned), 1);
}

#[test]
fn a_monster_that_cleans_up_behind_itself_pins_nothing() {
    for is_by_hand in [false, true] {
        let mut world = World::new(|_: Position| '.');
        for at in (0..100_000).map(|x| Position::new(x, 0)) {
            world.set(at + Direction::East, 'M');
            if is_by_hand {
                world.set(at, '.');
            } else {
                world.revert(at.into());
            }
            if at.x % 500 == 0 {
                world.revert_unchanged(Rect::ALL);
                world.evict_outside(Rect::around(at, 30));
            }
        }
        assert!(world.heap_bytes() < 128 << 10, "{} bytes", world.heap_bytes());
    }
}

#[test]
fn news_tell_of_nothing_but_what_happened() {
    let (mut world, area) = (World::new(|_: Position| 0), Rect::around(Position::ORIGIN, 100));
    world.munger().cover(area).unwrap();
    assert_eq!(world.take_news().created.len(), 81);

    world.munger().cover(area).unwrap();
    world.digger().jump_to(&mut world, Position::new(9000, 0));
    world.evict_outside(area);
    assert!(world.take_news().is_empty());

    let wall = Rect::new(Position::new(12, 0), Position::new(15, 0));
    world.fill(wall, 1).unwrap();
    let news = world.take_news();
    assert!(news.changed.into_iter().eq(wall.positions()) && news.refilled.is_empty());
}
