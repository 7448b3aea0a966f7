//! One call a turn, under a game's own tiles.

use std::collections::BTreeMap;

use proptest::prelude::*;
use tile_world::query::FieldOfView;
use tile_world::taste::{Feeling, Taste};
use tile_world::terrain::{Kind, Ledger, Structure, Terrain, Visibility};
use tile_world::theme::Themes;
use tile_world::turn::{Explorer, Motion, Turn, View};
use tile_world::{Position, Rect, World};

fn ledger(seed: u64) -> Ledger {
    Ledger::new(Terrain::new(seed, Themes::built_in()))
}

fn with_huts(seed: u64) -> Ledger {
    let hut: Structure =
        "name: hut\nspacing: 16\n\n?#######?\n#.......#\n#...?...#\n#.......#\n?###.###?".parse().unwrap();
    Ledger::new(Terrain::new(seed, Themes::built_in()).with_structures([hut]).unwrap())
}

fn view(shape: u8, at: Position) -> View {
    match shape {
        0 => View::Disc(7),
        1 => View::Disc(17),
        2 => View::Area(Rect::new(at + (2, -6), at + (20, 6))),
        _ => View::Field(FieldOfView::new(at, 9, |tile| (tile.x * 3 + tile.y * 5).rem_euclid(23) == 0)),
    }
}

/// Walks straight east, showing a cue on the steps for which `shows` says so, given the theme underfoot.
fn walk_with_cue(seed: u64, is_for: bool, mut shows: impl FnMut(&str, i64) -> bool) -> Vec<(String, Feeling, String)> {
    let mut ledger = ledger(seed);
    let mut explorer = Explorer::new(Taste::new());
    let cue = explorer.taste_mut().own_cue("built", is_for).unwrap();
    for x in 0..3000 {
        let at = Position::new(x, 0);
        let mut turn = Turn::new(at, View::Disc(6));
        if ledger.biome(ledger.region(at)).is_some_and(|biome| shows(biome.theme().name(), x)) {
            turn = turn.with_cue(cue);
        }
        ledger.turn(&mut explorer, turn).unwrap();
    }
    let beliefs = explorer.taste().beliefs(ledger.terrain().themes()).themes;
    let felt = beliefs.into_iter().filter(|belief| belief.feeling != Feeling::Neutral);
    felt.map(|belief| (belief.name, belief.feeling, belief.evidence)).collect()
}

#[test]
fn a_player_who_builds_in_one_theme_comes_to_like_it() {
    for seed in 0..3 {
        // The second builds a little everywhere.
        for felt in [
            walk_with_cue(seed, true, |theme, _| theme == "ice"),
            walk_with_cue(seed, true, |theme, x| theme == "ice" || x % 15 == 0),
        ] {
            let [(name, feeling, evidence)] = &felt[..] else { panic!("seed {seed}: {felt:?}") };
            assert!(name == "ice" && *feeling >= Feeling::Likes, "seed {seed}: {felt:?}");
            assert!(evidence.starts_with("built more than usual in"), "{evidence}");
        }
    }
}

#[test]
fn a_cue_can_count_against_a_theme_and_one_shown_everywhere_says_nothing() {
    let felt = walk_with_cue(1, false, |theme, _| theme == "reef");
    assert!(felt.len() == 1 && felt[0].0 == "reef" && felt[0].1 <= Feeling::Dislikes, "{felt:?}");
    for seed in 0..3 {
        assert_eq!(walk_with_cue(seed, true, |_, _| true), []);
    }
}

#[test]
fn a_player_with_the_widest_view_is_still_watched() {
    let mut ledger = ledger(1);
    let mut explorer = Explorer::new(Taste::new());
    let built = explorer.taste_mut().own_cue("built", true).unwrap();
    for x in 0..1500 {
        let at = Position::new(x, 0);
        let mut turn = Turn::new(at, View::Disc(127));
        if ledger.biome(ledger.region(at)).is_some_and(|biome| biome.theme().name() == "ice") {
            turn = turn.with_cue(built);
        }
        ledger.turn(&mut explorer, turn).unwrap();
    }
    let best = &explorer.taste().beliefs(ledger.terrain().themes()).themes[0];
    assert!(best.name == "ice" && best.feeling >= Feeling::Likes, "{best:?}");
}

#[test]
fn a_cue_keeps_its_verb_through_a_reset() {
    let mut taste = Taste::new();
    let built = taste.own_cue("built", true).unwrap();
    taste.reset();
    assert_ne!(taste.own_cue("planted", true), Ok(built));
    assert_eq!(taste.own_cue("built", true), Ok(built));
}

#[test]
fn a_fifth_cue_an_unprintable_one_and_one_that_changes_sides_are_refused() {
    let mut taste = Taste::new();
    let cues = ["a", "b", "c", "d"].map(|verb| taste.own_cue(verb, true).unwrap());
    assert!(taste.own_cue("e", true).unwrap_err().to_string().ends_with("a, b, c, d"));
    assert!(taste.own_cue("\x1b[2J", false).is_err());
    assert!(taste.own_cue("a", false).unwrap_err().to_string().ends_with("the other way"));
    assert_eq!(Taste::from_json(&taste.to_json()).unwrap().own_cue("c", true), Ok(cues[2]));
}

#[test]
fn a_view_past_the_limit_changes_nothing() {
    let mut ledger = ledger(1);
    let mut explorer = Explorer::new(Taste::new());
    let far = View::Area(Position::new(300, 0).into());
    for turn in [Turn::new(Position::ORIGIN, View::Disc(120)).with_margin(8), Turn::new(Position::ORIGIN, far)] {
        assert_eq!(ledger.turn(&mut explorer, turn).unwrap_err().limit, 255);
    }
    assert!(ledger.regions().len() == 0 && explorer == Explorer::new(Taste::new()));
}

#[test]
fn being_placed_takes_no_time_and_is_no_encounter() {
    let mut ledger = ledger(1);
    let mut explorer = Explorer::new(Taste::new());
    for at in [Position::ORIGIN, Position::new(i64::MAX, i64::MIN), Position::new(432, 0)] {
        let outcome = ledger.turn(&mut explorer, Turn::new(at, View::Disc(40)).with_motion(Motion::Placed)).unwrap();
        assert!(outcome.decided.len() > 1 && outcome.decided.iter().all(|decision| !decision.is_encounter));
    }
    assert_eq!((explorer.turns(), explorer.visibility(Position::ORIGIN)), (0, Visibility::Explored));
}

proptest! {
    #![proptest_config(super::seeded(12))]

    #[test]
    fn a_region_is_the_one_that_its_tiles_have(seed: u64, corner in prop::sample::select(vec![-20, 1 << 50, i64::MIN, i64::MAX])) {
        let ledger = with_huts(seed);
        for tile in ledger.look(Rect::around(Position::new(corner, corner), 20)).unwrap().tiles() {
            prop_assert_eq!(ledger.region(tile.position()), tile.region());
        }
    }

    /// Each player's screen is drawn only where the outcomes say. One of them is stored and read back on every move.
    #[test]
    fn two_players_who_redraw_what_they_are_told_see_the_world(
        seed: u64,
        moves in prop::collection::vec((0..2usize, -1..=1i64, -1..=1i64, 1..12i64, 0..4u8, 0..2u8), 1..25),
    ) {
        let mut world: World<Kind, _> = World::new(with_huts(seed));
        let mut unbroken_ledger = with_huts(seed);
        let mut explorers = [Explorer::new(Taste::new()), Explorer::new(Taste::new())];
        let mut unbroken = explorers.clone();
        let mut screens = [BTreeMap::new(), BTreeMap::new()];
        let mut positions = [Position::ORIGIN, Position::new(30, 5)];
        for (player, dx, dy, steps, shape, margin) in moves {
            for _ in 0..steps {
                positions[player] += (dx, dy);
                let at = positions[player];
                let turn = Turn::new(at, view(shape, at)).with_margin(5 * margin);
                let outcome = world.turn(&mut explorers[player], turn.clone()).unwrap();
                prop_assert_eq!(&outcome.decided, &unbroken_ledger.turn(&mut unbroken[player], turn).unwrap().decided);
                for chunk in outcome.redraw {
                    screens[player].extend(world.tiles(chunk.area()).map(|(at, &kind)| (at, kind)));
                }
            }
            let scene = world.source().look(Rect::around(positions[player], 20)).unwrap();
            for tile in scene.tiles().filter(|tile| explorers[player].sees(tile.position())) {
                prop_assert_ne!(tile.kind(), Kind::Unknown);
                prop_assert_eq!(screens[player].get(&tile.position()), Some(&tile.kind()));
            }
            explorers[0] = postcard::from_bytes(&postcard::to_allocvec(&explorers[0]).unwrap()).unwrap();
            prop_assert!(explorers == unbroken);
        }
    }
}
