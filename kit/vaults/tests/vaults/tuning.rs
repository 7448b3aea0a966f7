//! The puzzles follow the player.

use combinatory_core::Op;
use combinatory_vaults::{Action, Vault};
use tile_world::Rect;

use crate::player::Player;
use crate::simulation::{avoid, solve_at_random};

#[test]
fn a_strong_solver_meets_harder_vaults_than_a_weak_one() {
    let last_rating = |tries| solve_at_random(0, 8, tries).last().unwrap().rating;
    assert!(last_rating(500) > last_rating(1) + 10);
}

#[test]
fn walking_away_from_an_operation_is_noticed() {
    let multiplies = |vault: &Vault| vault.level().ops().contains(&Op::Multiply);
    let believes_it = |learning| {
        let (_, player) = avoid(0, 20, multiplies, learning);
        let avoided = player.expedition.beliefs().into_iter().find(|belief| belief.id() == "vault-avoids-kinds");
        avoided.is_some_and(|belief| belief.to_string().contains("multiplication"))
    };
    assert!(believes_it(true) && !believes_it(false));
}

#[test]
fn a_vault_never_changes_and_is_settled_once() {
    let mut player = Player::inside(3);
    let (first, difficulty) = (player.expedition.current_vault().unwrap().clone(), player.expedition.difficulty());
    player.walk_away();
    let lowered = player.expedition.difficulty();
    assert!(lowered < difficulty);

    player.walk_to(first.centre() + (-5, 0));
    player.act(Action::Go(tile_world::Direction::East));
    assert_eq!(player.game().level(), first.level());
    player.win();
    assert_eq!(player.expedition.difficulty(), lowered);
    assert!(player.expedition.vaults(Rect::from(first.centre())).all(Vault::is_open));
}
