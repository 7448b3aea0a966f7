//! The puzzles follow the player.

use combinatory_core::Op;
use combinatory_vaults::{Action, Vault};
use tile_world::Rect;

use crate::player::Player;

/// After ten vaults to settle in: the share won unaided, and the mean rating.
fn settle(tries: usize) -> (f64, f64) {
    let mut results = Vec::new();
    for seed in 0..6 {
        let mut player = Player::new(seed);
        for index in 0..40 {
            player.enter();
            let rating = player.expedition.attempt().unwrap().vault().rating();
            let won = player.try_to_win(tries);
            if !won {
                player.walk_away();
            }
            results.extend((index >= 10).then_some((f64::from(u8::from(won)), f64::from(rating))));
        }
    }
    let mean = |of: fn(&(f64, f64)) -> f64| results.iter().map(of).sum::<f64>() / results.len() as f64;
    (mean(|result| result.0), mean(|result| result.1))
}

#[test]
fn weak_and_strong_solvers_both_win_most_vaults_at_different_difficulties() {
    let (weak, strong) = (settle(10), settle(500));
    println!("share won and mean rating: weak {weak:.2?}, strong {strong:.2?}");
    assert!((0.6..=0.85).contains(&weak.0) && (0.6..=0.85).contains(&strong.0));
    assert!(strong.1 > weak.1 + 15.0);
}

/// For a player who walks away from every vault that `dislikes`: their share of the last 30 of 60, and what is believed.
fn shun(dislikes: impl Fn(&Vault) -> bool, learning: bool) -> (f64, Vec<String>) {
    let (mut met, mut beliefs) = (0, Vec::new());
    for seed in 0..3 {
        let mut player = Player::new(seed);
        player.expedition.set_learning(learning);
        for index in 0..60 {
            player.enter();
            let is_disliked = dislikes(player.expedition.attempt().unwrap().vault());
            if is_disliked || !player.try_to_win(60) {
                player.walk_away();
            }
            met += usize::from(is_disliked && index >= 30);
        }
        beliefs.push(player.expedition.beliefs().join(" "));
    }
    (met as f64 / 90.0, beliefs)
}

#[test]
fn an_operation_that_is_walked_away_from_becomes_rarer() {
    let multiplies = |vault: &Vault| vault.level().ops().contains(&Op::Multiply);
    let ((share, beliefs), (unlearnt, _)) = (shun(multiplies, true), shun(multiplies, false));
    println!("vaults with ×: {share:.2}, against {unlearnt:.2} with learning off\n{beliefs:#?}");
    assert!(share < unlearnt / 2.0);
    assert!(beliefs.iter().all(|said| said.contains("s multiplication: walked away from")));
}

#[test]
fn a_shape_that_is_walked_away_from_becomes_rarer() {
    let is_full = |vault: &Vault| vault.level().board().iter().all(|(_, tile)| !tile.is_zero());
    let ((share, beliefs), (unlearnt, _)) = (shun(is_full, true), shun(is_full, false));
    println!("full rectangles: {share:.2}, against {unlearnt:.2} with learning off\n{beliefs:#?}");
    assert!(share < unlearnt * 0.75);
    assert!(beliefs.iter().any(|said| said.contains("s blocks: walked away from")));
}

#[test]
fn a_vault_never_changes_and_is_settled_once() {
    let mut player = Player::inside(3);
    let (first, difficulty) = (player.expedition.attempt().unwrap().vault().clone(), player.expedition.difficulty());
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
