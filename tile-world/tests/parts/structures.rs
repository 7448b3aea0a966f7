use proptest::prelude::*;
use tile_world::terrain::{Kind, Ledger, Site, Structure, Terrain, Tile};
use tile_world::theme::Themes;
use tile_world::{Position, Rect, World};

use super::seeded;

const HALL: &str =
    "name: hall\nspacing: 50\nchance: 70\nA: item\n\n?#######?\n#.......#\n..~.A.\"..\n#..*%$..#\n?#######?";
const IGLOO: &str = "name: igloo\nthemes: reef, ice\nspacing: 20\nat: 3, -2\n\n ###\n#...#\n ##.\n";

pub fn structures() -> [Structure; 2] {
    [HALL, IGLOO].map(|text| text.parse().unwrap())
}

pub fn terrain(seed: u64) -> Terrain {
    Terrain::new(seed, Themes::built_in()).with_structures(structures()).unwrap()
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Block(Kind, Option<char>, String);

impl From<Tile<'_>> for Block {
    fn from(tile: Tile<'_>) -> Self {
        Self(tile.kind(), tile.symbol(), tile.biome().map(|biome| biome.theme().name().into()).unwrap_or_default())
    }
}

fn centre() -> impl Strategy<Value = Position> {
    prop::sample::select(vec![Position::ORIGIN, Position::new(-1 << 50, 77), Position::new(i64::MAX, i64::MIN)])
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_site_is_whole_and_the_ground_away_from_sites_is_as_it_was(seed: u64, centre in centre()) {
        let (area, world) = (Rect::around(centre, 100), Ledger::fixed(terrain(seed)));
        let (scene, sites) = (world.look(area.grown(9)).unwrap(), world.sites(area).unwrap().collect::<Vec<_>>());
        prop_assert!(sites.iter().all(|site| scene.sites().any(|other| other == *site)) && !sites.is_empty());
        for site in &sites {
            let text = site.structure().to_string();
            let drawing = text.split_once("\n\n").unwrap().1.replace('\n', "");
            for (at, symbol) in site.area().positions().zip(drawing.chars()).filter(|&(_, symbol)| symbol != '?') {
                let tile = scene.get(at).unwrap();
                prop_assert_eq!((tile.symbol(), tile.region()), (Some(symbol), site.region()));
                prop_assert_eq!(tile.kind().name(), ["wall", "rock", "ore", "floor", "pool", "flora", "item", "item"]["#%*.~\"$A".find(symbol).unwrap()]);
                prop_assert!(site.structure().name() == "hall" || ["ice", "reef"].contains(&tile.biome().unwrap().theme().name()));
                prop_assert!(world.bounds(site.region()).contains(at) && !tile.is_slippery());
            }
            prop_assert_eq!(sites.iter().filter(|other| other.area().intersection(site.area().grown(1)).is_some()).count(), 1);
        }
        let bare = Terrain::new(seed, Themes::built_in()).look(area).unwrap();
        for (was, tile) in bare.tiles().map(|was| (was, scene.get(was.position()).unwrap())) {
            prop_assert!(tile.symbol().is_none() || sites.iter().any(|site| site.area().contains(tile.position())));
            prop_assert!(tile.symbol().is_some() || tile.region() != was.region() || tile.kind() == was.kind());
        }
    }

    #[test]
    fn no_order_of_visits_changes_a_tile(seed: u64, centre in centre(), visits in prop::collection::vec((-60..60i64, -60..60i64), 25)) {
        let mut world: World<Block, _> = World::new(Ledger::new(terrain(seed)));
        let (area, mut backwards) = (Rect::around(centre, 70), structures());
        backwards.reverse();
        let whole = terrain(seed).with_structures(backwards).unwrap().look(area).unwrap();
        world.munger().cover(area).unwrap();
        for view in visits.into_iter().map(|offset| Rect::around(centre + offset, 4)) {
            world.expose(view, |region, terrain| terrain.biome(region)).unwrap();
            prop_assert!(view.positions().all(|at| world.get(at) == Some(&whole.get(at).unwrap().into())));
        }
        for tile in whole.tiles() {
            let expected = if world.source().biome(tile.region()).is_some() { tile.into() } else { Block::default() };
            prop_assert_eq!(world.get(tile.position()), Some(&expected));
        }
    }

    #[test]
    fn the_nearest_site_is_the_nearest_of_all(seed: u64, from in centre(), radius in 0..200u16, name in "hall|igloo") {
        let (world, is_wanted) = (Ledger::fixed(terrain(seed)), |site: &Site| site.structure().name() == name);
        let distance = |site: &Site| from.distance_squared(site.centre());
        let all = world.sites(Rect::around(from, 200)).unwrap().filter(|site| distance(site) <= u64::from(radius).pow(2));
        let expected = all.filter(is_wanted).min_by_key(|site| (distance(site), site.centre()));
        prop_assert_eq!(world.nearest_site(from, radius, is_wanted), expected);
    }
}

#[test]
fn golden_places_pin_the_sites() {
    let sites = Ledger::fixed(terrain(7))
        .sites(Rect::around(Position::ORIGIN, 45))
        .unwrap()
        .map(|site| site.centre().to_string())
        .collect::<String>();
    assert_eq!(sites, "(11, -46)(-12, 23)(8, 29)(-13, -38)(46, 15)(32, 33)(47, 24)");
}

#[test]
fn chance_and_spacing_set_how_many_there_are() {
    let world = Ledger::new(terrain(3));
    let sites: Vec<_> = world.sites(Rect::around(Position::ORIGIN, 500)).unwrap().collect();
    // Nothing is decided, so no igloo is known to stand.
    assert!(sites.iter().all(|site| site.structure().name() == "hall"));
    assert!((250..310).contains(&sites.len()), "{} of 400 squares", sites.len());
}

#[test]
fn text_reads_back_and_may_come_from_any_editor() {
    for structure in structures() {
        assert_eq!(structure.to_string().parse(), Ok(structure));
    }
    assert_eq!(format!("\u{feff}\n{}\r\n\r\n", IGLOO.replace('\n', " \r\n")).parse(), IGLOO.parse::<Structure>());
    assert!(Themes::from_json(&format!("\u{feff}{}", Themes::BUILT_IN_JSON)).is_ok());
}

#[test]
fn a_wrong_structure_is_refused_with_its_place_and_cause() {
    let wide = format!("name: a\n\n{}", "#".repeat(65));
    for (text, refusal) in [
        ("", "line 1: it has no drawing"),
        ("name: a\n###", "line 2: expected a setting such as `name: hut`, or an empty line"),
        ("name: a\nspaceing: 9\n\n#", "line 2: there is no setting \"spaceing\""),
        ("name: a\nname: b\n\n#", "line 2: `name` is set twice"),
        ("name: <a>\n\n#", "line 1: the name \"<a>\" must be letters"),
        ("chance: 5\n\n#", "its settings: there is no `name`"),
        ("format: 2\n\n#", "line 1: it has format \"2\", and this version reads 1"),
        ("name: a\nchance: 0\n\n#", "line 2: chance is \"0\", and must be from 1 to 100"),
        ("name: a\nat: 4\n\n#", "line 2: \"4\" is not a position"),
        ("name: a\nA: lava\n\n#", "line 2: \"lava\" is not a kind of tile; the kinds are floor,"),
        ("name: a\n\n##\n#B", "line 4, column 2: `B` has no kind"),
        ("name: a\n\n#\t#", "line 3, column 2: '\\t' is not one of"),
        ("name: a\nspacing: 16\n\n###############", "structure \"a\": its spacing is 16, and its size needs 17"),
        (&wide, "line 3: it is 65×1, over the limit of 64 a side"),
    ] {
        let error = text.parse::<Structure>().unwrap_err().to_string();
        assert!(error.starts_with(refusal), "{error}");
    }
    for (text, refusal) in [
        ("name: hall\n\n#", "structure \"hall\": it is defined twice"),
        ("name: a\nthemes: bog\n\n#", "structure \"a\": there is no theme \"bog\""),
        ("name: a\nat: 3, 0\n\n#", "structure \"a\": at (3, 0) it would touch igloo"),
        ("name: a\nat: 9223372036854775807, 0\n\n###", "structure \"a\": at (9223372036854775807, 0) it would run off"),
    ] {
        let all = structures().into_iter().chain(text.parse());
        let error = Terrain::new(0, Themes::built_in()).with_structures(all).unwrap_err().to_string();
        assert!(error.starts_with(refusal), "{error}");
    }
}
