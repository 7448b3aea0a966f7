//! Walking on a board, hints and hazards.

use combinatory_core::{Move, Op};
use combinatory_search::play::RefusalCode;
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
    assert_eq!(start, player.expedition.current_vault().unwrap().position_of(player.game().level().start()));
    player.play(&[first]);
    let back = Direction::ALL.into_iter().find(|&way| player.at() + way == start).unwrap();
    player.act(Action::Go(back));
    assert_eq!((player.at(), player.game().steps().len()), (start, 0));
    assert_eq!(player.expedition.round().unwrap().op(), Some(first.op));

    let events = player.act(Action::Choose(Op::Divide));
    assert!(matches!(&events[..], [Event::Refused(refusal)] if refusal.code == RefusalCode::NotInBag));
    player.act(Action::Cycle);
    assert_ne!(player.expedition.round().unwrap().op(), Some(first.op));
    assert_eq!(player.expedition.world().actions(), turns);

    player.act(Action::Leave);
    assert_eq!((player.at(), player.expedition.current_vault().is_none()), (Position::new(2, 0), true));
}

#[test]
fn a_hint_is_paid_for_once_and_leads_to_the_win() {
    let mut poor = Player::inside(7);
    assert_eq!(poor.act(Action::Hint), [Event::NotEnoughOre(4)]);

    let mut player = with_ore(Player::new(7));
    let (ore, difficulty) = (player.expedition.ore(), player.expedition.difficulty());
    player.play(&[blunder(&player)]);
    assert_eq!(player.act(Action::Hint), [Event::TakenBack(1)]);
    while player.expedition.round().unwrap().advice().unwrap().more {
        player.act(Action::Hint);
    }
    assert_eq!(player.expedition.ore(), ore - 4);

    let cell = player.expedition.round().unwrap().advice().unwrap().cell.unwrap();
    let advised = player.expedition.current_vault().unwrap().position_of(cell);
    player.act(Action::Go(Direction::ALL.into_iter().find(|&way| player.at() + way == advised).unwrap()));
    player.win();
    assert!(player.expedition.difficulty() < difficulty, "it was not won unaided");
}

#[test]
fn a_hint_is_still_there_after_leaving_and_returning() {
    for moves_before in 0..2 {
        let mut player = with_ore(Player::new(7));
        let solution = player.solution();
        player.play(&solution[..moves_before]);
        player.act(Action::Hint);
        player.act(Action::Hint);
        let (at, clue, ore) = (player.at(), player.expedition.prompt(), player.expedition.ore());

        player.act(Action::Leave);
        player.expedition = Expedition::resume(player.expedition.to_save()).unwrap();
        player.enter();
        assert!(player.expedition.round().unwrap().advice().is_some());
        assert_eq!((player.at(), player.expedition.prompt(), player.expedition.ore()), (at, clue, ore));
    }
}

#[test]
fn a_hint_that_was_paid_for_is_free_to_see_again() {
    let mut player = with_ore(Player::new(7));
    player.act(Action::Hint);
    let (clue, ore) = (player.expedition.prompt(), player.expedition.ore());
    let blunder = blunder(&player);
    for way_back in [Action::Undo, Action::Hint, Action::Leave] {
        player.play(&[blunder]);
        assert_ne!(player.expedition.prompt(), clue);
        player.act(way_back);
        player.enter();
        assert_eq!((player.expedition.prompt(), player.expedition.ore()), (clue.clone(), ore), "{way_back:?}");
    }
}

pub fn in_theme(name: &str, seed: u64) -> Player {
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
fn a_structure_in_the_first_vaults_way_is_refused() {
    let hut = "name: hut\nat: 7, 0\n\n#".parse().unwrap();
    let terrain = Terrain::new(1, Themes::built_in()).with_structures([hut]).unwrap();
    assert!(Expedition::with_terrain(terrain, |setup| setup).unwrap_err().to_string().contains("touch"));
}
