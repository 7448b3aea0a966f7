//! A press walks safely, or says why it cannot.

use combinatory_vaults::{Event, Expedition, NoWay};
use tile_world::game::{self, Game};
use tile_world::terrain::Kind;
use tile_world::{Position, Rect};

use crate::player::Player;
use crate::rules::in_theme;
use crate::simulation::play_by_presses;

fn edited(player: Player, edit: impl FnOnce(&mut Game)) -> Player {
    let mut save = player.expedition.to_save();
    edit(&mut save);
    Expedition::resume(save).unwrap().into()
}

/// At the origin, on plain floor west of the first vault, with lava on each of `lakes`.
fn beside_lava(lakes: &[Rect]) -> Player {
    edited(in_theme("fire", 1), |world| {
        let first_vault = Rect::around(Position::new(7, 0), 4);
        for at in Rect::around(Position::ORIGIN, 20).positions().filter(|&at| !first_vault.contains(at)) {
            world.place(at, if lakes.iter().any(|lake| lake.contains(at)) { Kind::Pool } else { Kind::Floor });
        }
    })
}

fn rect(from: (i64, i64), to: (i64, i64)) -> Rect {
    Rect::new(Position::ORIGIN + from, Position::ORIGIN + to)
}

#[test]
fn no_pressed_walk_hurts() {
    let mut slides = 0;
    let games = [Player::new(12), Player::new(14), Player::new(31), in_theme("ice", 1), in_theme("fire", 2)];
    for mut player in games {
        let presses = play_by_presses(&mut player, 3, 200);
        let seed = player.expedition.world().seed();
        assert_eq!((player.times_hurt(), player.expedition.opened()), (0, 3), "seed {seed}: {presses:?}");
        slides += player.events.iter().filter(|event| matches!(event, Event::Ground(game::Event::Slid(_)))).count();
    }
    assert!(slides > 20, "{slides}");
}

#[test]
fn a_walk_does_not_slide_into_icy_water() {
    let mut player = Player::new(12);
    _ = player.press(Position::new(9, -6));
    assert_eq!(player.times_hurt(), 0);
    assert!(player.at().distance_squared(Position::new(9, -6)) <= 2);
}

#[test]
fn a_walk_goes_round_a_lake_whose_end_is_out_of_sight() {
    let mut player = beside_lava(&[rect((-2, -16), (-2, 16))]);
    assert_eq!(player.press(Position::new(-4, 0)), Ok(()));
    assert_eq!((player.at(), player.times_hurt()), (Position::new(-4, 0), 0));
}

#[test]
fn a_walk_takes_another_door_when_the_nearest_is_cut_off() {
    let mut player = beside_lava(&[rect((1, -1), (2, 1))]);
    assert_eq!(player.press(Position::new(7, 0)), Ok(()));
    assert!(player.expedition.current_vault().is_some() && player.times_hurt() == 0);
}

#[test]
fn a_vault_in_sight_is_entered_by_one_press() {
    let start = Position::new(11, -74);
    let mut player = edited(Player::new(14), |world| world.teleport(start));
    let ledger = player.expedition.world().ledger();
    let vault = ledger.nearest_site(start, 30, |site| site.structure().name() == "vault").unwrap().centre();
    assert_eq!(player.press(vault), Ok(()));
    assert_eq!((player.expedition.current_vault().unwrap().centre(), player.times_hurt()), (vault, 0));
}

#[test]
fn a_walk_goes_round_a_shut_vault() {
    let mut player = beside_lava(&[]);
    assert_eq!(player.press(Position::new(14, 0)), Ok(()));
    assert_eq!(player.at(), Position::new(14, 0));
}

#[test]
fn a_walk_that_cannot_go_on_says_why() {
    let mut player = beside_lava(&[rect((-4, 0), (-4, 0))]);
    assert_eq!(player.press(Position::new(-4, 0)), Err(NoWay::Hazard));
    assert_eq!(player.at(), Position::new(-3, 0));

    let moat = [rect((-7, -2), (-3, -2)), rect((-7, 2), (-3, 2)), rect((-7, -2), (-7, 2)), rect((-3, -2), (-3, 2))];
    let mut player = beside_lava(&moat);
    assert_eq!(player.press(Position::new(-5, 0)), Err(NoWay::Blocked));
    assert_eq!(player.times_hurt(), 0);

    let mut player = edited(beside_lava(&[]), |world| assert!(world.place(Position::new(-2, 0), Kind::Wall)));
    assert_eq!(player.press(Position::new(-2, 0)), Err(NoWay::Wall));

    let mut player = Player::inside(7);
    assert_eq!(player.press(player.at() + (1, 1)), Err(NoWay::InVault));
}

#[test]
fn ice_whose_every_slide_ends_in_icy_water_is_too_slippery() {
    let player = in_theme("ice", 1);
    let world = player.expedition.world();
    let goal = rect((-4, -4), (0, 4)).positions().find(|&at| at != world.position() && world.tile(at).is_slippery());
    let goal = goal.expect("there is ice by the start");
    // The one way in is from the south, and that slide ends in the water to the north.
    let mut player = edited(player, |world| {
        for side in [(0, -1), (-1, 0), (1, 0)] {
            world.place(goal + side, Kind::Pool);
        }
        world.place(goal + (0, 1), Kind::Floor);
        world.teleport(goal + (0, 1));
    });
    assert_eq!((player.press(goal), player.times_hurt()), (Err(NoWay::Slippery), 0));
}

#[test]
fn a_goal_at_the_edge_of_the_plane_gives_a_way_towards_it() {
    let player = beside_lava(&[]);
    let moves = player.expedition.way_to(Position::new(i64::MIN, 0)).unwrap();
    assert!(moves.contains(&tile_world::Direction::West));
}
