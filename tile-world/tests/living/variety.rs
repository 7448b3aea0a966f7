//! Variants, the shapes of caves and ore, and what theme files of format 2 add.

use std::collections::BTreeSet;

use tile_world::taste::{Engagement, Taste};
use tile_world::terrain::{Kind, Scene, Terrain};
use tile_world::theme::{Biome, Caves, Style, Theme, Themes, Veins};
use tile_world::{Position, Rect};

use super::support::hash_scene;

const FIXTURE: &str = include_str!("../fixtures/themes-2.json");

fn patch(theme: &Theme, style: Style, radius: u64) -> Scene {
    let themes = Themes::new([theme.clone().with_style(style)]).unwrap();
    Terrain::new(7, themes).look(Rect::around(Position::ORIGIN, radius)).unwrap()
}

/// The new variants of a player who likes everything, in order of birth.
fn variants(regions: u64) -> Vec<Biome> {
    let (themes, mut taste, mut born) = (Themes::built_in(), Taste::new(), Vec::<Biome>::new());
    for seed in 0..regions {
        let biome = taste.choose(&themes, None, seed);
        taste.observe(&biome, Engagement::FULL);
        if biome.is_variant() && born.iter().all(|known| known.style() != biome.style()) {
            born.push(biome);
        }
    }
    born
}

#[test]
fn nearly_every_variant_differs_from_its_theme_in_both_ground_and_colour() {
    let born = variants(300);
    let differs = |variant: &&Biome| {
        let theme = variant.theme();
        let (own, other) = (patch(theme, *variant.style(), 13), patch(theme, *theme.style(), 13));
        let pairs = || own.tiles().zip(other.tiles());
        let changed = pairs().filter(|(a, b)| a.kind() != b.kind()).count() * 100 / pairs().len();
        let channels = pairs().flat_map(|(a, b)| a.colour().unwrap().0.into_iter().zip(b.colour().unwrap().0));
        let contrast = channels.map(|(a, b)| usize::from(a.abs_diff(b))).sum::<usize>() / pairs().len();
        changed >= 15 && contrast >= 80
    };
    assert!(born.len() > 80 && born.iter().filter(differs).count() * 100 >= born.len() * 90);
}

#[test]
fn variants_have_names_and_every_shape_and_some_are_long_shots() {
    let born = variants(600);
    let distinct = |of: fn(&Biome) -> String| born.iter().map(of).collect::<BTreeSet<_>>().len();
    assert!(distinct(|biome| biome.variant_name().unwrap()) * 100 >= born.len() * 99);
    assert_eq!(
        [distinct(|b| format!("{:?}", b.style().caves)), distinct(|b| format!("{:?}", b.style().veins))],
        [8, 4]
    );
    // Only a long shot goes further than a usual mutation.
    let is_far = |biome: &&Biome| biome.style().pools.abs_diff(biome.theme().style().pools) > 48;
    assert!((1..born.len() / 10).contains(&born.iter().filter(is_far).count()));
}

const CAVES: [Caves; 7] =
    [Caves::Halls, Caves::Rooms, Caves::Maze, Caves::Terraces, Caves::Galleries, Caves::Boulders, Caves::Cells];
const VEINS: [Veins; 4] = [Veins::Threads, Veins::Nuggets, Veins::Seams, Veins::Pockets];

/// If this fails, the variants in players' saves have changed under them.
#[test]
fn golden_hashes_pin_the_shapes() {
    let ice = Themes::built_in().find("ice").unwrap().clone();
    let hashes = CAVES.into_iter().zip(VEINS.into_iter().cycle()).map(|(caves, veins)| {
        let scenes = [(20, 0), (70, 0), (45, i64::MAX), (45, i64::MIN)].map(|(openness, far)| {
            let mut style = *ice.style();
            (style.caves, style.veins, style.openness) = (caves, veins, openness);
            let terrain = Terrain::new(7, Themes::new([ice.clone().with_style(style)]).unwrap());
            hash_scene(&terrain.look(Rect::around(Position::new(far, far), 30)).unwrap())
        });
        format!("{:08x}", scenes.into_iter().fold(0, u64::wrapping_add) as u32)
    });
    assert_eq!(hashes.collect::<Vec<_>>().join(" "), "6640a3a7 ec5dc9f9 9b79586e e04b1b90 408b509e 0431f507 67f1c8cc");
}

#[test]
fn every_pattern_of_ore_gives_about_as_much() {
    let ice = Themes::built_in().find("ice").unwrap().clone();
    let shares = VEINS.map(|veins| {
        let mut style = *ice.style();
        (style.veins, style.openness, style.tunnels) = (veins, 0, 0);
        patch(&ice, style, 100).tiles().filter(|tile| tile.kind() == Kind::Ore).count() as f64
    });
    assert!(shares.iter().all(|share| (0.7..1.4).contains(&(share / shares[0]))), "{shares:?}");
}

#[test]
fn in_format_2_the_order_of_rows_changes_nothing() {
    let reversed = |text: &str| {
        let mut file: serde_json::Value = serde_json::from_str(text).unwrap();
        for theme in file["themes"].as_array_mut().unwrap() {
            for list in ["traits", "ores", "items"] {
                theme.get_mut(list).map(|rows| rows.as_array_mut().unwrap().reverse()).unwrap_or_default();
            }
        }
        Themes::from_json(&file.to_string()).unwrap()
    };
    assert_eq!(reversed(FIXTURE), Themes::from_json(FIXTURE).unwrap());
    for offered in [Themes::BUILT_IN_JSON, include_str!("../../../examples/themes/marshes.json")] {
        assert_eq!(reversed(offered), Themes::from_json(offered).unwrap());
    }
    let old = include_str!("../fixtures/themes-1.json");
    assert_ne!(reversed(old), Themes::from_json(old).unwrap(), "format 1 keeps its worlds");
}

#[test]
fn a_weight_sets_how_common_a_theme_is_in_fixed_and_adaptive_worlds() {
    let themes = Themes::from_json(FIXTURE).unwrap();
    let tomb = themes.find("tomb").unwrap();
    assert_eq!((tomb.weight(), tomb.style().caves, tomb.style().veins), (25, Caves::Rooms, Veins::Pockets));
    assert_eq!(Taste::new().odds(&themes), [0.8, 0.2]);
    let scene = Terrain::new(1, themes.clone()).look(Rect::around(Position::ORIGIN, 300)).unwrap();
    let tombs = scene.regions().filter(|(_, biome)| biome.theme() == tomb).count();
    assert!((15..25).contains(&(100 * tombs / scene.regions().count())));
    let refusal = Themes::from_json(&FIXTURE.replace("\"weight\": 25", "\"weight\": 0")).unwrap_err();
    assert_eq!(refusal.to_string(), "theme \"tomb\": its weight is 0, and must be from 1 to 1000");
}

#[test]
fn a_style_that_a_game_stored_in_binary_still_reads() {
    let stored = [154, 148, 138, 69, 66, 72, 60, 120, 180, 216, 200, 160, 4, 6, 45, 60, 15, 5, 40, 2, 6, 0];
    assert_eq!(postcard::from_bytes::<Style>(&stored).unwrap(), Style::default());
    for theme in Themes::from_json(FIXTURE).unwrap().iter() {
        assert_eq!(postcard::from_bytes::<Theme>(&postcard::to_allocvec(theme).unwrap()).unwrap(), *theme);
        assert_eq!(serde_json::from_str::<Theme>(&serde_json::to_string(theme).unwrap()).unwrap(), *theme);
    }
}
