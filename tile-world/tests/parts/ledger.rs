use proptest::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tile_world::taste::{Engagement, Taste};
use tile_world::terrain::{Kind, Ledger, Region, Terrain, Tile};
use tile_world::theme::{Theme, Themes};
use tile_world::{Compass, Direction, Grid, Position, Rect, Slot, Source, World};

use super::seeded;
use super::structures::terrain;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Block {
    #[default]
    Fog,
    Natural(Kind),
    Torch,
}

impl From<Tile<'_>> for Block {
    fn from(tile: Tile<'_>) -> Self {
        if tile.kind() == Kind::Unknown { Self::Fog } else { Self::Natural(tile.kind()) }
    }
}

fn fan_of(name: &str) -> Taste {
    let (themes, mut taste) = (Themes::built_in(), Taste::new());
    for theme in themes.iter().flat_map(|theme| [theme; 12]) {
        let engagement = if theme.name() == name { Engagement::FULL } else { Engagement::RETREAT };
        taste.observe(&themes.biome(theme.name()).unwrap(), engagement);
    }
    taste
}

/// One player who loves ice has walked west, and one who loves fire east.
fn shared_world() -> World<Block, Ledger> {
    let (mut world, mut tastes) = (World::new(Ledger::new(terrain(5))), [fan_of("ice"), fan_of("fire")]);
    for distance in (0..1500).step_by(10) {
        for (taste, way) in tastes.iter_mut().zip([-1, 1]) {
            let view = Rect::around(Position::new(distance * way, 0), 12);
            world
                .expose(view, |region, terrain| taste.choose(terrain.themes(), None, terrain.region_seed(region)))
                .unwrap();
        }
    }
    world
}

fn copies<T: Serialize + DeserializeOwned>(value: &T) -> [T; 2] {
    let (json, binary) = (serde_json::to_vec(value).unwrap(), postcard::to_allocvec(value).unwrap());
    [serde_json::from_slice(&json).unwrap(), postcard::from_bytes(&binary).unwrap()]
}

#[test]
fn players_share_a_world_and_each_shapes_what_they_come_to_first() {
    let mut world = shared_world();
    let count = |way, name| {
        let side = world.source().regions().filter(|(region, _)| region.index().x.signum() == way);
        side.filter(|(_, biome)| biome.theme().name() == name).count()
    };
    assert!(count(-1, "ice") > 2 * count(1, "ice") && count(1, "fire") > 2 * count(-1, "fire"));
    let again = world.expose(Rect::around(Position::new(-700, 0), 12), |_, _| panic!("it was decided"));
    assert_eq!(again, Ok(vec![]));
    assert!(world.expose(Rect::ALL, |region, terrain| terrain.biome(region)).is_err());
}

#[test]
fn a_world_of_a_games_own_tiles_is_stored_whole() {
    let (mut world, lair) = (shared_world(), Position::new(0, 900));
    world.set(lair, Block::Torch);
    let boss = Themes::new([Theme::new("boss")]).unwrap().biome("boss").unwrap();
    world.expose(Rect::around(lair, 3), |_, _| boss.clone()).unwrap();
    assert_eq!(world.get(lair), Some(&Block::Torch));
    assert!(world.source().regions().any(|(_, biome)| biome.is_variant()));

    for mut copy in copies(&world) {
        assert!(copy.source() == world.source() && copy.changes().eq(world.changes()));
        for area in [Rect::around(lair, 3), Rect::around(Position::new(1000, 0), 12)] {
            copy.munger().cover(area).unwrap();
            assert_eq!(copy.flatten(area, Block::Fog), world.flatten(area, Block::Fog));
        }
    }
}

#[test]
fn decisions_are_taken_once_and_restored_in_a_world_of_the_same_seed() {
    let mut ledger = shared_world().source().clone();
    let first = Source::<Block>::take_decisions(&mut ledger);
    ledger.decide(Region::at(Position::new(0, 99)), |region, terrain| terrain.biome(region));
    let second = Source::<Block>::take_decisions(&mut ledger);
    assert!(second.len() < 300 && Source::<Block>::take_decisions(&mut ledger).is_empty());

    let more = Themes::built_in().with(&Themes::new([Theme::new("added")]).unwrap()).unwrap();
    let mut restored = Ledger::new(terrain(5).with_themes(more));
    [&first, &second].into_iter().for_each(|bytes| Source::<Block>::restore_decisions(&mut restored, bytes).unwrap());
    assert!(restored.regions().eq(ledger.regions()) && Source::<Block>::take_decisions(&mut restored).is_empty());
    let refusal = Source::<Block>::restore_decisions(&mut Ledger::new(terrain(6)), &first).unwrap_err();
    assert_eq!(refusal, "they are of seed 5 and generator 1, not 6 and 1");
}

#[test]
fn coordinates_are_stored_and_checked() {
    let at = Position::new(i64::MIN, 5);
    let all =
        (at, Rect::ALL, Grid::containing(at, 7), Slot::CENTRE, Direction::West, Compass::SouthEast, Region::at(at));
    assert_eq!(copies(&all), [all; 2]);
    assert_eq!(serde_json::to_string(&(Position::new(1, -2), all.5)).unwrap(), r#"[{"x":1,"y":-2},"south-east"]"#);
    assert!(serde_json::from_str::<Rect>(r#"{"min":{"x":1,"y":0},"max":{"x":0,"y":0}}"#).is_err());
    assert!(serde_json::from_str::<Grid>(r#"{"tier":41,"index":{"x":1,"y":0}}"#).is_err());
    assert!(serde_json::from_str::<Slot>("[0,3]").is_err());
}

#[test]
fn every_seed_has_a_place_to_spawn() {
    for seed in 0..200 {
        let world = Ledger::fixed(Terrain::new(seed, Themes::built_in()));
        let start = world.spawn(Position::ORIGIN).unwrap();
        assert!(matches!(world.tile(start).kind(), Kind::Floor | Kind::Flora | Kind::Item));
    }
    assert_eq!(Ledger::new(terrain(1)).spawn(Position::ORIGIN), None);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn finders_agree_with_trying_every_tile(
        seed: u64,
        centre in prop::sample::select(vec![0, i64::MAX - 20]),
        offset in (-14..14i64, -14..14i64),
        radius in 0..90u16,
    ) {
        let (world, from) = (Ledger::fixed(terrain(seed)), Position::new(centre, -centre) + offset);
        let scene = world.look(Rect::around(from, 90)).unwrap();
        let nearest = |is_wanted: fn(Tile<'_>) -> bool| {
            let all = scene.tiles().filter(|&tile| is_wanted(tile)).map(|tile| (from.distance_squared(tile.position()), tile.position()));
            all.min().filter(|&(distance, _)| distance <= u64::from(radius).pow(2)).map(|(_, at)| at)
        };
        let is_item = |tile: Tile<'_>| tile.kind() == Kind::Item;
        prop_assert_eq!(world.nearest_tile(from, radius, is_item), nearest(is_item));
        let ice = nearest(|tile| tile.biome().unwrap().theme().name() == "ice").map(|at| (scene.get(at).unwrap().region(), at));
        prop_assert_eq!(world.nearest_region(from, radius, |biome| biome.theme().name() == "ice"), ice);
        prop_assert!(scene.tiles().all(|tile| world.bounds(tile.region()).contains(tile.position())));
    }
}
