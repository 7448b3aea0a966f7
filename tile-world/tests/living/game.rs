use std::collections::BTreeMap;

use tile_world::game::{Action, Event, Game, Setup};
use tile_world::simulate::{Persona, Player};
use tile_world::terrain::{Kind, Terrain, Visibility};
use tile_world::theme::{Colour, Deposit, Effect, Style, Theme, Themes};
use tile_world::{Direction, Position, Rect};

use super::support::{content, hash, one_theme, played};

const EAST: Action = Action::Go(Direction::East);

fn in_style(theme: Theme, change: impl FnOnce(&mut Style)) -> Game {
    Setup::new(1).themes(one_theme(theme, change)).begin()
}

fn open_floor(style: &mut Style) {
    (style.openness, style.pools, style.growth) = (100, 0, 0);
}

#[test]
fn rock_takes_as_many_blows_as_it_is_hard_and_stays_broken() {
    let mut game = in_style(Theme::new("granite"), |s| (s.openness, s.tunnels, s.hardness) = (0, 0, 3));
    assert_eq!(game.act(EAST), [Event::Struck { blows_left: 2 }]);
    assert_eq!(game.act(EAST), [Event::Struck { blows_left: 1 }]);
    assert_eq!(game.act(EAST), [Event::Dug(Position::new(1, 0))]);
    assert_eq!(game.act(Action::Go(Direction::West)), []);
    let scene = game.look(Rect::with_size(Position::ORIGIN, 3, 1).unwrap()).unwrap();
    let row: Vec<_> = scene.tiles().map(|tile| (tile.kind(), tile.is_dug())).collect();
    assert_eq!(row, [(Kind::Floor, true), (Kind::Floor, true), (Kind::Rock, false)]);
}

#[test]
fn floors_are_as_slippery_and_pools_as_slow_as_the_theme_says() {
    let distance = |change: fn(&mut Style)| {
        let mut game = in_style(Theme::new("plain"), |style| {
            open_floor(style);
            change(style);
        });
        (0..10).for_each(|_| _ = game.act(EAST));
        game.position().x
    };
    assert_eq!([distance(|_| {}), distance(|s| s.slipperiness = 100), distance(|s| s.pools = 100)], [10, 30, 5]);
}

#[test]
fn a_lantern_widens_sight_for_a_while() {
    let lantern = Deposit::new("lantern", Colour([255; 3]), 1).with_effect(Effect::Light);
    let mut game = in_style(Theme::new("plain").with_item(lantern), open_floor);
    while game.bag().len() == 0 {
        assert_eq!(game.sight(), 6);
        game.act(EAST);
    }
    let in_sight = |game: &Game| {
        let scene = game.look(Rect::around(game.position(), 20)).unwrap();
        scene.tiles().filter(|tile| tile.visibility() == Visibility::InSight).count()
    };
    assert_eq!((game.sight(), in_sight(&game)), (9, 293));
    (0..150).for_each(|_| _ = game.act(Action::Wait));
    assert_eq!((game.sight(), in_sight(&game)), (6, 137));
    let lanterns = &game.beliefs().items[0];
    assert_eq!(lanterns.verdicts - lanterns.retreats, 1);
    assert!(lanterns.retreats > 0, "those that it walked past count too");
}

#[test]
fn a_fixed_game_is_its_terrain_less_what_was_collected() {
    let (mut game, mut player) = (Setup::new(4).fixed().begin(), Player::new(Persona::Keen, 4));
    player.play(&mut game, 1500);
    let area = game.explored_bounds().grown(30);
    let (now, untouched) = (game.look(area).unwrap(), Terrain::new(4, Themes::built_in()).look(area).unwrap());
    let mut missing = BTreeMap::new();
    for (now, before) in now.tiles().zip(untouched.tiles()) {
        if !now.is_dug() {
            assert_eq!(content(now), content(before));
        } else if let Some(deposit) = before.deposit() {
            *missing.entry(deposit.name()).or_insert(0) += 1;
        }
    }
    assert!(missing.len() > 3);
    assert_eq!(missing, game.bag().collect());
    assert_eq!(now.tiles().filter(|tile| tile.is_dug()).count() as u64, game.tiles_changed());
}

#[test]
fn an_adaptive_world_never_changes_what_has_been_seen() {
    let (mut game, mut player) = played(2, 1500);
    let area = game.explored_bounds();
    let before = game.look(area).unwrap();
    player.set_persona(Persona::Love("desert".into()));
    player.play(&mut game, 5000);
    game.taste_mut().reset();
    player.play(&mut game, 1000);
    for (before, after) in before.tiles().zip(game.look(area).unwrap().tiles()) {
        assert!(before.kind() != Kind::Unknown || before.visibility() == Visibility::Unexplored);
        assert!(before.kind() == Kind::Unknown || after.is_dug() || content(before) == content(after));
    }
}

#[test]
fn looking_decides_nothing() {
    let (mut watched, mut player) = played(3, 0);
    for _ in 0..20 {
        player.play(&mut watched, 50);
        let scene = watched.look(Rect::around(watched.position(), 60)).unwrap();
        assert!(scene.tiles().any(|tile| tile.kind() == Kind::Unknown));
    }
    assert!(watched == played(3, 1000).0);
}

#[test]
fn an_encounter_is_a_first_sight_of_another_theme() {
    let (mut game, mut player) = played(6, 0);
    let (mut known, mut repeats): (Vec<_>, _) = (game.regions().map(|(region, _)| region).collect(), 0);
    while game.encounters() < 60 {
        let from = game.biome().clone();
        player.step(&mut game);
        let around = [from.theme(), game.biome().theme()];
        for (region, biome) in game.regions().filter(|(region, _)| !known.contains(region)).collect::<Vec<_>>() {
            let was_met = game.events().iter().any(|e| matches!(e, Event::Encounter { region: r, .. } if *r == region));
            // A slide across a border has two themes underfoot in one action.
            assert!(around.iter().any(|&theme| was_met == (theme != biome.theme())));
            repeats += usize::from(!was_met);
            known.push(region);
        }
    }
    assert!(repeats > 3);
}

/// It covers all that choosing, breeding and play decide, which must be the same on every platform.
#[test]
fn an_adaptive_game_replays_exactly() {
    let mut game = Setup::new(7).begin();
    for action in 0..12_000 {
        game.act(Action::Go(Direction::ALL[[1, 2, 1, 0, 1, 2, 2, 3][action / 13 % 8]]));
    }
    assert!(game.regions().filter(|(_, biome)| biome.is_variant()).count() > 10);
    assert_eq!(format!("{:016x}", hash(game.to_bytes())), "6516e88d734e1235");
}

#[test]
fn the_edge_of_the_plane_stops_the_digger() {
    for corner in [Position::new(i64::MAX, i64::MAX), Position::new(i64::MIN, i64::MIN)] {
        let mut game = Setup::new(1).start(corner).begin();
        let outwards = if corner.x > 0 { Direction::East } else { Direction::North };
        assert_eq!(game.act(Action::Go(outwards)), [Event::Edge]);
        assert_eq!((game.position(), game.world().tiers()), (corner, 41));
        assert!(Player::new(Persona::Keen, 1).play_until(&mut game, 10));
        assert!(game.look(game.explored_bounds()).is_ok() && Game::from_bytes(&game.to_bytes()).unwrap() == game);
    }
}

#[test]
fn terrain_is_evicted_and_the_oldest_of_the_map_fades() {
    let mut game = in_style(Theme::new("plain"), open_floor);
    let mut grids = Vec::new();
    for _ in 0..70 {
        (0..1024).for_each(|_| _ = game.act(EAST));
        grids.push(game.world().grid_count());
    }
    assert!(grids[69] < 2 * grids[0], "{grids:?}");
    let origin = game.look(Position::ORIGIN.into()).unwrap();
    let origin = origin.get(Position::ORIGIN).unwrap();
    assert_eq!((origin.kind(), origin.visibility()), (Kind::Floor, Visibility::Unexplored));
    assert!(Game::from_bytes(&game.to_bytes()).unwrap() == game);
}

#[test]
fn a_player_gives_up_where_there_is_nothing_to_encounter() {
    assert!(!Player::new(Persona::Keen, 0).play_until(&mut in_style(Theme::new("only"), |_| {}), 1));
}

#[test]
fn personas_read_back_and_check_their_names() {
    for text in
        ["indifferent", "keen", "lukewarm", "hasty", "avoid:ice", "avoid-trait:dry", "love:ice", "prefer:ice,fire"]
    {
        let persona: Persona = text.parse().unwrap();
        assert_eq!((persona.to_string().as_str(), persona.check(&Themes::built_in())), (text, Ok(())));
    }
    assert!("prefer:ice".parse::<Persona>().is_err());
    for text in ["avoid:dessert", "avoid-trait:ice", "prefer:ice,ice", "prefer:ice,"] {
        assert!(text.parse::<Persona>().unwrap().check(&Themes::built_in()).is_err(), "{text}");
    }
}
