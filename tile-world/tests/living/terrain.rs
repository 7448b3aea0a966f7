use std::collections::BTreeSet;

use proptest::prelude::*;
use tile_world::terrain::{GENERATOR_VERSION, Kind, MAX_SCENE_SIDE, Scene, Terrain, Tile};
use tile_world::theme::{Theme, Themes};
use tile_world::{Position, Rect};

use super::support::{content, hash_scene, one_theme};

const FAR: i64 = 1_000_000_000_000_000;

fn look(seed: u64, x: i64, y: i64, radius: u64) -> Scene {
    Terrain::new(seed, Themes::built_in()).look(Rect::around(Position::new(x, y), radius)).unwrap()
}

/// If this fails, every world has changed under its players. That takes a new generator version, and the old one kept.
#[test]
fn golden_hashes_pin_the_generator() {
    let places = [(0, 0, 0), (7, 0, 0), (7, FAR, -FAR), (u64::MAX, i64::MIN, i64::MAX)];
    let hashes = places.map(|(seed, x, y)| format!("{:016x}", hash_scene(&look(seed, x, y, 100))));
    assert_eq!(GENERATOR_VERSION, 1);
    assert_eq!(hashes, ["c241628b172c8d3a", "ed71d6228160119a", "0eb019d1282499bf", "5d387454775a1b85"]);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn a_tile_is_the_same_however_it_is_come_at(
        seed: u64,
        centre in prop::sample::select(vec![0, -FAR, i64::MIN, i64::MAX]),
        corners in prop::array::uniform4(-40..=40i64),
    ) {
        let [a, b, c, d] = corners.map(|offset| centre.saturating_add(offset));
        let area = Rect::new(Position::new(a, b), Position::new(c, d));
        let (whole, part) = (look(seed, centre, centre, 40), Terrain::new(seed, Themes::built_in()).look(area).unwrap());
        for (at, tile) in area.positions().zip(part.tiles()) {
            prop_assert_eq!(content(tile), content(whole.get(at).unwrap()));
        }
    }
}

/// How often a tile differs from its neighbour to the east (or south), for each column (or row) of a tier-3 grid.
fn changes_by_offset<'a, T: PartialEq>(scene: &'a Scene, (dx, dy): (i64, i64), of: fn(Tile<'a>) -> T) -> [f64; 27] {
    let mut counts = [0.0; 27];
    for (at, tile) in scene.area().positions().zip(scene.tiles()) {
        if scene.get(at.offset(dx, dy).unwrap()).is_some_and(|next| of(next) != of(tile)) {
            counts[(at.x * dx + at.y * dy).rem_euclid(27) as usize] += 1.0;
        }
    }
    counts
}

#[test]
fn grid_borders_leave_no_seams() {
    let scene = look(3, 0, 0, 13 + 27 * 14);
    for step in [(1, 0), (0, 1)] {
        // A seam would multiply the changes between the last tile of one grid and the first of the next.
        for counts in [
            changes_by_offset(&scene, step, |tile| tile.kind().is_solid()),
            changes_by_offset(&scene, step, |tile| tile.kind() == Kind::Ore),
            changes_by_offset(&scene, step, Tile::region),
        ] {
            for offset in 0..27 {
                let beside = (counts[(offset + 26) % 27] + counts[(offset + 1) % 27]) / 2.0;
                assert!((0.85..1.15).contains(&(counts[offset] / beside)), "{counts:?}");
            }
        }
    }
}

#[test]
fn the_far_reaches_are_as_rich_as_the_origin() {
    let measure = |x, y| {
        let scene = look(5, x, y, 350);
        let count = |kind| scene.tiles().filter(|tile| tile.kind() == kind).count() as f64;
        let walls = |step| changes_by_offset(&scene, step, |tile| tile.kind().is_solid()).iter().sum();
        let deposits: BTreeSet<_> = scene.tiles().filter_map(|tile| Some(tile.deposit()?.name())).collect();
        let kinds = [Kind::Floor, Kind::Rock, Kind::Ore, Kind::Pool, Kind::Flora, Kind::Item].map(count);
        [&kinds[..], &[walls((1, 0)), walls((0, 1)), scene.regions().count() as f64, deposits.len() as f64]].concat()
    };
    let near = measure(0, 0);
    for (x, y) in [(FAR, FAR), (-FAR, FAR), (-FAR, -FAR), (i64::MAX - 400, i64::MIN + 400)] {
        let far = measure(x, y);
        assert!(near.iter().zip(&far).all(|(near, far)| (0.8..1.25).contains(&(far / near))), "{near:?} {far:?}");
    }
}

#[test]
fn ore_comes_in_veins() {
    let scene = look(1, 0, 0, 150);
    let is_ore = |at| scene.get(at).is_some_and(|tile| tile.kind() == Kind::Ore);
    let ore: Vec<_> = scene.area().positions().filter(|&at| is_ore(at)).collect();
    let joined = ore.iter().filter(|&&at| Rect::around(at, 1).positions().any(|next| next != at && is_ore(next)));
    assert!(ore.len() > 1000 && joined.count() * 10 > ore.len() * 9);
}

#[test]
fn openness_is_about_the_percentage_of_open_ground() {
    for openness in [0, 25, 50, 75, 100] {
        let themes = one_theme(Theme::new("plain"), |style| (style.openness, style.tunnels) = (openness, 0));
        let scene = Terrain::new(2, themes).look(Rect::around(Position::ORIGIN, 200)).unwrap();
        let open = scene.tiles().filter(|tile| !tile.kind().is_solid()).count() * 100 / scene.tiles().len();
        assert!(open.abs_diff(openness.into()) <= 5, "{open}% for {openness}");
    }
}

#[test]
fn the_order_of_adding_themes_changes_nothing() {
    let mut backwards: Vec<_> = Themes::built_in().iter().cloned().collect();
    backwards.reverse();
    let scene = Terrain::new(7, Themes::new(backwards).unwrap()).look(Rect::around(Position::ORIGIN, 60)).unwrap();
    assert!(scene == look(7, 0, 0, 60));
}

#[test]
fn a_scene_past_the_limit_is_refused() {
    let terrain = Terrain::new(0, Themes::built_in());
    let strip = |width| terrain.look(Rect::with_size(Position::ORIGIN, width, 1).unwrap());
    assert!(strip(MAX_SCENE_SIDE).is_ok() && terrain.look(Rect::ALL).is_err());
    assert_eq!(
        strip(MAX_SCENE_SIDE + 1).unwrap_err().to_string(),
        "an area of 2049×1 is over the limit of 2048 a side"
    );
}

#[test]
fn art_needs_only_a_margin_of_one_tile() {
    for centre in [0, i64::MAX, i64::MIN] {
        let (wide, tight) = (look(7, centre, centre, 30), look(7, centre, centre, 13));
        assert!(Rect::around(Position::new(centre, centre), 12).positions().all(|at| wide.art(at) == tight.art(at)));
    }
}
