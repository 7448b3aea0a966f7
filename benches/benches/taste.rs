//! What the taste model learns from each kind of simulated player. It prints the figures, and fails if one misses its target.
//!
//! It plays 200 seeds. Set `FIRST_SEED` and `SEEDS` to play others. With the argument `compass`, it plays only the
//! runs of the vaults, which take longest.

#[path = "../../tile-world/tests/living/players/mod.rs"]
mod players;
#[path = "../../kit/api/tests/api/presser.rs"]
mod presser;

use combinatory_benches::setting;
use players::*;

#[expect(clippy::print_stdout, reason = "the figures are its output")]
fn pressing_along_the_compass_shows_no_taste(seeds: Seeds) {
    let mut told = 0;
    for seed in seeds.first..seeds.first + seeds.count {
        let beliefs = presser::run(seed).game().beliefs();
        if presser::has_taste(&beliefs) {
            println!("compass, seed {seed}: {}", beliefs.explain().join(" "));
            told += 1;
        }
    }
    println!("compass: a taste in {told} of {} runs", seeds.count);
    assert!(100 * told <= 2 * seeds.count);
}

fn main() {
    let seeds = Seeds { first: setting("FIRST_SEED", 0), count: setting("SEEDS", 200) };
    if !std::env::args().any(|argument| argument == "compass") {
        simulated_players(seeds);
    }
    pressing_along_the_compass_shows_no_taste(seeds);
}

fn simulated_players(seeds: Seeds) {
    three_retreats_halve_the_odds_in_a_fresh_game(seeds);
    three_retreats_halve_the_odds_after_100_encounters(seeds);
    an_avoided_theme_becomes_rare_but_never_vanishes(seeds);
    with_learning_off_an_avoided_theme_stays_as_common(seeds);
    a_changed_mind_is_noticed(seeds);
    a_keen_player_keeps_a_varied_world(seeds);
    a_lukewarm_player_keeps_a_varied_world(seeds);
    a_hasty_player_keeps_a_varied_world(seeds);
    an_avoided_trait_counts_against_a_theme_never_seen(seeds);
    intent::a_walker_with_no_eye_for_themes_gets_no_verdict(seeds);
    intent::a_wanderer_gets_no_verdict(seeds);
    intent::an_avoided_theme_is_rare_in_single_games(seeds);
    intent::a_straight_walker_proves_much_by_turning_back_three_times(seeds);
    assert!(intent::hurrying_where_one_usually_lingers_counts_against_a_theme(seeds) >= 0.8);
    intent::lingering_in_one_theme_counts_for_it(seeds);
    intent::coming_back_to_explore_raises_the_score(seeds);
    intent::a_chased_item_becomes_common(seeds);
    wishes::no_taste_is_told_to_a_player_with_none(seeds);
    wishes::no_feature_is_blamed_in_the_game(seeds);
    wishes::orange_is_told_from_desert(seeds);
    wishes::a_mild_dislike_is_not_made_common(seeds);
    wishes::other_wishes_are_met(seeds);
    wishes::a_wish_overrules_a_crowd_and_an_earlier_wish(seeds);
    // A crowd is 300 games.
    wishes::a_newcomer_gets_the_wish_of_a_crowd(Seeds { count: seeds.count.div_ceil(16), ..seeds }, 10, &wishes::KINDS);
    wishes::wishes_are_met_in_the_game(seeds, &wishes::KINDS);
    wishes::one_player_meets_their_wish(seeds);
    a_loved_theme_grows_but_does_not_take_over(seeds);
    intent::a_miner_gets_richer_ground(seeds);
}
