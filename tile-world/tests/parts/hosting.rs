//! A game that is built on ours.

use tile_world::game::{Action, Event, Game, Gear, Setup};
use tile_world::simulate::{Persona, Player};
use tile_world::terrain::{Kind, Terrain};
use tile_world::theme::{Colour, Deposit, Style, Theme, Themes, Tileset};
use tile_world::{Direction, Position, Rect};

use super::structures::terrain;

const EAST: Action = Action::Go(Direction::East);

/// A game on open, slippery floor.
fn rink() -> Game {
    let mut style = Style::default();
    (style.openness, style.pools, style.growth, style.slipperiness, style.hardness) = (100, 0, 0, 100, 4);
    let theme = Theme::new("rink").with_style(style).with_ore(Deposit::new("tin", Colour([9; 3]), 1));
    let room = "name: room\nat: 0, 10\n\n...".parse().unwrap();
    Setup::with_terrain(Terrain::new(1, Themes::new([theme]).unwrap()).with_structures([room]).unwrap()).begin()
}

fn gear(pick: u8, lamp: u8, boots: bool) -> Gear {
    let mut gear = Gear::default();
    (gear.pick, gear.lamp, gear.boots) = (pick, lamp, boots);
    gear
}

#[test]
fn placed_tiles_obey_the_rules_and_can_be_placed_again() {
    let (mut game, ahead) = (rink(), Position::new(1, 0));
    assert!(!game.place(Position::ORIGIN, Kind::Rock) && !game.place(ahead, Kind::Unknown));
    game.place(ahead, Kind::Wall);
    assert!((0..300).all(|_| game.act(EAST) == [Event::Blocked(ahead)]));
    for (pick, blows) in [(0, 5), (2, 3), (255, 1)] {
        game.teleport(Position::ORIGIN);
        game.place(ahead, Kind::Ore);
        game.set_gear(gear(pick, 0, false));
        assert_eq!(game.cost_to_enter(game.tile(ahead)), Some(blows));
        assert_eq!((1..9).find(|_| game.act(EAST).contains(&Event::Dug(ahead))), Some(blows));
    }
    assert!(!game.spend("tin", 4) && game.spend("tin", 2) && game.bag().eq([("tin", 1)]));
    assert!(game.spend("tin", 1) && game.bag().len() == 0);
}

#[test]
fn nobody_slides_in_a_structure_or_in_boots() {
    let mut game = rink();
    assert_eq!(game.act(EAST), [Event::Slid(2)]);
    game.teleport(Position::new(-3, 10));
    assert_eq!([(); 3].map(|()| (game.act(EAST).len(), game.position().x)), [(1, -1), (0, 0), (0, 1)]);
    game.set_gear(gear(0, 2, true));
    assert!(game.act(EAST).is_empty() && game.sight() == 8);
    game.set_gear(gear(0, 255, true));
    assert_eq!(game.sight(), 15);
}

/// A game with some of everything that a host can do to it.
fn hosted(mut after_each: impl FnMut(&mut Game)) -> Game {
    let tileset = Tileset::new(1).unwrap().with_picture("rock", &[1, 2, 3, 255]).unwrap();
    let themes =
        Themes::built_in().with(&Themes::new([Theme::new("drawn").with_weight(30).with_tileset(tileset)]).unwrap());
    let mut game = Setup::with_terrain(terrain(7)).themes(themes.unwrap()).begin();
    let mut player = Player::new(Persona::Keen, 0);
    for turn in 0..1200u32 {
        player.step(&mut game);
        match turn % 150 {
            20 => game.teleport(game.position() + (i64::from(turn), -40)),
            50 => game.set_gear(gear(1, (turn / 100) as u8, turn > 600)),
            70 => game.set_attachment(turn.to_le_bytes().into()),
            step if step % 9 == 0 => _ = game.place(game.position() + (2, 1), Kind::DECIDED[step as usize % 7]),
            _ => continue,
        }
        after_each(&mut game);
    }
    game
}

#[test]
fn a_save_holds_all_that_a_host_did_and_one_tile_is_as_the_scene_shows_it() {
    let resumed = hosted(|game| *game = Game::from_bytes(&game.to_bytes()).unwrap());
    let game = hosted(|game| {
        let scene = game.look(Rect::around(game.position(), 16)).unwrap();
        for (tile, alone) in scene.tiles().step_by(7).map(|tile| (tile, game.tile(tile.position()))) {
            let facts = [tile, alone].map(|it| (it.kind(), it.deposit(), it.is_dug(), it.visibility(), it.symbol()));
            assert_eq!(facts[0], facts[1]);
        }
        assert!(!game.tile(game.position()).kind().is_solid());
    });
    assert!(game == resumed && game.attachment() == 1120u32.to_le_bytes());
}

#[test]
fn the_fixtures_of_formats_2_and_3_hold_the_same_game() {
    let game = Game::from_bytes(include_bytes!("../fixtures/save-2.sav")).unwrap();
    assert_eq!((game.seed(), game.actions(), game.gear()), (7, 1200, gear(1, 11, true)));
    assert_eq!(game.attachment(), 1120u32.to_le_bytes());
    assert!(game.ledger().terrain().structures().eq(terrain(7).structures()));
    assert_eq!(game.themes().iter().filter_map(Theme::tileset).count(), 1);
    assert!(Game::from_bytes(include_bytes!("../fixtures/save-3.sav")).unwrap() == game);
    assert!(Game::from_bytes(&game.to_bytes()).unwrap() == game);
}

#[test]
fn nobody_starts_or_lands_in_a_wall() {
    let block = "name: block\nat: 0, 0\n\n#######\n#######\n#######\n#######\n#######";
    let cell = "name: cell\nat: 0, 0\n\n#######\n#.....#\n#?.#..#\n#.....#\n#######";
    let area = Rect::new(Position::new(-3, -2), Position::new(3, 2));
    for seed in 0..6 {
        for drawing in [block, cell] {
            let terrain = Terrain::new(seed, Themes::built_in()).with_structures([drawing.parse().unwrap()]).unwrap();
            for setup in [Setup::with_terrain(terrain.clone()), Setup::with_terrain(terrain).fixed()] {
                let mut game = setup.begin();
                let start = game.position();
                assert!(!area.contains(start) && !game.tile(start).kind().is_solid(), "{seed}: {start:?}");
                assert_eq!(game.tiles_changed(), 0);
                game.teleport(Position::ORIGIN);
                assert_eq!(game.position(), start);
                assert_eq!(game.tile(Position::ORIGIN).kind(), Kind::Wall);
            }
        }
    }
}
