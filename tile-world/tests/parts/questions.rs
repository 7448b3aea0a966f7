use std::collections::BTreeSet;

use pathfinding::prelude::{bfs_reach, dijkstra};
use proptest::prelude::*;
use tile_world::query::{self, FieldOfView, Pathfinder};
use tile_world::{Compass, Direction, Position, Rect, World};

use super::seeded;

/// From 0 to 99.
fn noise(seed: u64, at: Position) -> u32 {
    let mix = |bits: u64| (bits ^ bits >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mix(mix(mix(seed) ^ at.x as u64) ^ at.y as u64) >> 32) as u32 % 100
}

fn centre() -> impl Strategy<Value = Position> {
    prop::sample::select(vec![Position::ORIGIN, Position::new(i64::MAX - 3, i64::MIN + 2)])
}

/// Whether the line between two tiles' centres passes through the diamond of a third. A touch counts if `is_closed`.
fn crosses((x, y): (i64, i64), (dx, dy): (i64, i64), is_closed: bool) -> bool {
    let (along, length) = if dx.abs() >= dy.abs() { (x * dx.signum(), dx.abs()) } else { (y * dy.signum(), dy.abs()) };
    0 < along && along < length && 2 * (x * dy - y * dx).abs() < length + i64::from(is_closed)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn paths_cost_what_dijkstra_says(
        seed: u64,
        from in centre(),
        offset in (-9..=9i64, -9..=9i64),
        least in 0..12u32,
        diagonal in prop::option::of(0..30u32),
    ) {
        let (to, map) = (from + offset, Rect::around(from, 10));
        let cost = |a: Position, b: Position| {
            let least = if a.x == b.x || a.y == b.y { least } else { diagonal? };
            (map.contains(b) && noise(seed, b) >= 30).then(|| least + noise(seed ^ a.x as u64, b) % 7)
        };
        let mut finder = Pathfinder::new(441).with_least_cost(least);
        if let Some(diagonal) = diagonal {
            finder = finder.with_diagonals(diagonal);
        }
        let ways = |&at: &Position| at.eight_neighbours().filter_map(move |(_, next)| Some((next, u64::from(cost(at, next)?))));
        let (found, expected) = (finder.find(from, to, cost), dijkstra(&from, ways, |&at| at == to));
        prop_assert_eq!(found.as_ref().ok().map(|path| path.cost()), expected.map(|(_, cost)| cost));
        prop_assert_eq!(found.as_ref().is_ok_and(|path| path.steps().last().unwrap_or(&from) == &to), found.is_ok());
        prop_assert!(!found.as_ref().is_err_and(|failure| failure.is_over_budget()));

        let path = found.unwrap_or_else(|failure| failure.into_closest());
        let steps: Vec<_> = [from].iter().chain(path.steps()).zip(path.steps()).map(|(&a, &b)| (a, b)).collect();
        prop_assert!(steps.iter().all(|&(a, b)| Compass::between(a, b).is_some()));
        prop_assert_eq!(steps.iter().map(|&(a, b)| u64::from(cost(a, b).unwrap())).sum::<u64>(), path.cost());
    }

    #[test]
    fn sight_follows_straight_lines_and_is_mutual(seed: u64, centre in centre(), radius in 0..10u8, density in 0..40u32) {
        let is_opaque = |at| at != centre && noise(seed, at) < density;
        let view = FieldOfView::new(centre, radius, is_opaque);
        let around = Rect::around(centre, 11);
        let offset = |at: Position| (at.x - centre.x, at.y - centre.y);
        let walls: Vec<_> = around.positions().filter(|&at| is_opaque(at)).map(offset).collect();
        prop_assert!(view.positions().eq(around.positions().filter(|&at| view.contains(at))));
        for at in around.positions() {
            let is_in_range = centre.distance_squared(at) <= u64::from(radius * (radius + 1));
            let is_hidden = |is_closed| walls.iter().any(|&wall| crosses(wall, offset(at), is_closed));
            prop_assert!(is_in_range || !view.contains(at));
            prop_assert!(view.contains(at) || !is_in_range || is_hidden(true), "{at} should be seen");
            if !is_opaque(at) {
                prop_assert!(!view.contains(at) || !is_hidden(false), "{at} should be hidden");
                prop_assert_eq!(FieldOfView::new(at, radius, is_opaque).contains(centre), view.contains(at));
            }
        }
    }

    #[test]
    fn nearest_and_spawn_agree_with_trying_every_tile(seed: u64, from in centre(), radius in 0..14u16, share in 0..60u32) {
        let is_open = |at| noise(seed, at) < share;
        let mut all: Vec<_> = Rect::around(from, 14).positions().map(|at| (from.distance_squared(at), at)).collect();
        all.sort_unstable();
        let open = all.into_iter().filter(|&(distance, at)| distance <= u64::from(radius * radius) && is_open(at));
        prop_assert_eq!(query::nearest(from, radius, is_open), open.clone().next().map(|(_, at)| at));

        let ways = |&at: &Position| Direction::ALL.into_iter().filter_map(move |way| at.step(way).ok()).filter(|&at| is_open(at));
        let roomy = open.map(|(_, at)| at).find(|&at| bfs_reach(at, ways).nth(11).is_some());
        prop_assert_eq!(query::spawn(from, radius, 12, is_open), roomy);
    }
}

#[test]
fn a_search_tries_no_more_tiles_than_its_budget() {
    for budget in [0, 1, 250] {
        let mut tried = BTreeSet::new();
        let found = Pathfinder::new(budget).find(Position::ORIGIN, Position::new(i64::MAX, i64::MIN), |from, _| {
            tried.insert(from);
            Some(u32::MAX)
        });
        assert!(found.unwrap_err().is_over_budget() && tried.len() == budget);
    }
}

#[test]
fn every_wall_of_a_room_is_seen_from_anywhere_in_it() {
    let room = Rect::new(Position::ORIGIN, Position::new(7, 4));
    for centre in room.positions() {
        assert!(FieldOfView::new(centre, 255, |at| !room.contains(at)).positions().eq(room.grown(1).positions()));
    }
}

#[test]
fn eight_neighbours_go_round_and_stop_at_the_edge() {
    let world = World::new(|at: Position| at);
    assert!(
        world.eight_neighbours(Position::ORIGIN).map(|(way, &at)| (way, at)).eq(Position::ORIGIN.eight_neighbours())
    );
    assert_eq!(world.eight_neighbours(Position::new(1, 1)).count(), 3);
    let corner = Position::new(i64::MAX, i64::MIN);
    assert!(corner.eight_neighbours().map(|(way, _)| way).eq([Compass::South, Compass::SouthWest, Compass::West]));
    assert_eq!(corner + Compass::NorthEast, corner);
    assert!(Direction::ALL.into_iter().all(|way| Compass::from(way).delta() == way.delta()));
    assert!(Compass::ALL.into_iter().all(|way| Position::ORIGIN + way + way.opposite() == Position::ORIGIN));
}
