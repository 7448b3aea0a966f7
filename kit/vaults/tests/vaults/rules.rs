//! Walking on a board, hints and hazards.

use combinatory_core::{Illegal, Move, Op};
use combinatory_search::{Options, Outcome, solve};
use combinatory_vaults::{Action, Event, Expedition, Hazard};
use tile_world::terrain::{Kind, Terrain};
use tile_world::theme::Themes;
use tile_world::{Direction, Position, Rect};

use crate::player::Player;

/// In the first vault, with all the ore of the first vein.
fn with_ore(mut player: Player) -> Player {
    for y in [0, 1, -1, -2] {
        player.walk_to(Position::new(1, y));
    }
    player.enter();
    player
}

/// A first move after which the vault cannot be won.
fn blunder(player: &Player) -> Move {
    let loses = |&next: &Move| {
        let mut game = player.game();
        game.play(next).is_ok() && solve(game, &Options::new()).unwrap() == Outcome::Impossible
    };
    player.game().moves().find(loses).unwrap()
}

#[test]
fn the_digger_walks_the_board_and_undoes_by_walking_back() {
    let mut player = Player::inside(7);
    let (start, first, turns) = (player.at(), player.solution()[0], player.expedition.world().actions());
    assert_eq!(start, player.expedition.attempt().unwrap().vault().position_of(player.game().level().start()));
    player.play(&[first]);
    let back = Direction::ALL.into_iter().find(|&way| player.at() + way == start).unwrap();
    player.act(Action::Go(back));
    assert_eq!((player.at(), player.game().steps().len()), (start, 0));
    assert_eq!(player.expedition.attempt().unwrap().op(), Some(first.op));

    assert_eq!(player.act(Action::Choose(Op::Divide)), [Event::Refused(Illegal::NotInBag(Op::Divide))]);
    player.act(Action::Cycle);
    assert_ne!(player.expedition.attempt().unwrap().op(), Some(first.op));
    assert_eq!(player.expedition.world().actions(), turns);

    player.act(Action::Leave);
    assert_eq!((player.at(), player.expedition.attempt().is_none()), (Position::new(2, 0), true));
}

#[test]
fn a_hint_is_paid_for_once_and_leads_to_the_win() {
    let mut poor = Player::inside(7);
    assert_eq!(poor.act(Action::Hint), [Event::TooDear(4)]);

    let mut player = with_ore(Player::new(7));
    let (ore, difficulty) = (player.expedition.ore(), player.expedition.difficulty());
    player.play(&[blunder(&player)]);
    assert_eq!(player.act(Action::Hint), [Event::TakenBack(1)]);
    while player.expedition.attempt().unwrap().hint().unwrap().cell.is_none() {
        player.act(Action::Hint);
    }
    assert_eq!(player.expedition.ore(), ore - 4);

    let attempt = player.expedition.attempt().unwrap();
    let advised = attempt.vault().position_of(attempt.hint().unwrap().cell.unwrap());
    player.act(Action::Go(Direction::ALL.into_iter().find(|&way| player.at() + way == advised).unwrap()));
    player.win();
    assert!(player.expedition.difficulty() < difficulty, "it was not won unaided");
}

fn in_theme(name: &str, seed: u64) -> Player {
    let themes = Themes::new(Themes::built_in().find(name).cloned()).unwrap();
    Expedition::with_terrain(Terrain::new(seed, themes), |setup| setup).unwrap().into()
}

#[test]
fn hazards_follow_the_theme() {
    use Hazard::*;
    let all: [(_, &[_]); 6] = [
        ("fire", &[Lava, Flame]),
        ("ice", &[IcyWater]),
        ("desert", &[Cactus]),
        ("crystal", &[Shard]),
        ("reef", &[]),
        ("rainforest", &[]),
    ];
    for (theme, expected) in all {
        let themes = Themes::new(Themes::built_in().find(theme).cloned()).unwrap();
        let expedition = Expedition::with_terrain(Terrain::new(1, themes), |setup| setup.fixed()).unwrap();
        let scene = expedition.world().look(Rect::around(Position::ORIGIN, 60)).unwrap();
        let found: std::collections::HashSet<_> = scene.tiles().filter_map(|tile| expedition.hazard(tile)).collect();
        assert_eq!(found, expected.iter().copied().collect(), "{theme}");
    }
}

#[test]
fn a_hazard_hurts_once_and_the_last_heart_costs_half_the_ore() {
    let mut player = with_ore(in_theme("fire", 1));
    player.win();
    let camp = player.expedition.vaults(player.at().into()).next().unwrap().centre();
    player.walk_to(camp + (0, 5));
    for _ in 0..2000 {
        let (ore, (hearts, _)) = (player.expedition.ore(), player.expedition.hearts());
        // A step aside now and then gets round any vault.
        let way = if player.below(5) == 0 { Direction::West } else { Direction::South };
        player.act(Action::Leave);
        match player.act(Action::Go(way))[..] {
            [.., Event::Hurt(_, harm), Event::Fainted(lost)] => {
                assert!(harm >= hearts && lost == ore / 2 && lost > 0);
                assert_eq!((player.at(), player.expedition.ore()), (camp, ore - lost));
                return assert_eq!(player.expedition.hearts(), (5, 5));
            }
            [.., Event::Hurt(_, harm)] => {
                assert_eq!(player.expedition.hearts().0, hearts - harm);
                assert_eq!(player.expedition.world().tile(player.at()).kind(), Kind::Floor);
            }
            _ => {}
        }
    }
    panic!("a heedless walk through fire did no harm");
}

#[test]
fn a_planned_way_keeps_off_hazards() {
    let mut player = in_theme("fire", 2);
    for _ in 0..150 {
        let goal = player.at() + (player.below(11) as i64 - 6, player.below(11) as i64 - 4);
        player.expedition.way_to(goal).into_iter().for_each(|way| _ = player.act(Action::Go(way)));
        player.act(Action::Leave);
    }
    let passed = player.expedition.world().look(Rect::around(player.at(), 7)).unwrap();
    assert!(player.actions.len() > 400 && passed.tiles().any(|tile| player.expedition.hazard(tile).is_some()));
    assert!(!player.events.iter().any(|event| matches!(event, Event::Hurt(..))));
}

#[test]
fn a_structure_in_the_first_vaults_way_is_refused() {
    let hut = "name: hut\nat: 7, 0\n\n#".parse().unwrap();
    let terrain = Terrain::new(1, Themes::built_in()).with_structures([hut]).unwrap();
    assert!(Expedition::with_terrain(terrain, |setup| setup).unwrap_err().to_string().contains("touch"));
}
