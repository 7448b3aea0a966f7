//! The checks on simulated players whose effect is large enough to show in a few games.

use tile_world::simulate::Persona;

use super::players::{self, Seeds, intent, wishes};

const SEEDS: Seeds = Seeds { first: 0, count: 6 };

#[test]
fn three_retreats_halve_the_odds_in_a_fresh_game() {
    // The games are short, and the mean is near its limit.
    players::three_retreats_halve_the_odds_in_a_fresh_game(Seeds { first: 0, count: 200 });
}

#[test]
fn a_changed_mind_is_noticed() {
    players::a_changed_mind_is_noticed(SEEDS);
}

#[test]
fn an_avoided_trait_counts_against_a_theme_never_seen() {
    players::an_avoided_trait_counts_against_a_theme_never_seen(SEEDS);
}

#[test]
fn a_walker_with_no_eye_for_themes_gets_no_verdict() {
    // One game in twenty may fail, so a few games can show only a gross fault. The benchmark holds the rate.
    for persona in [Persona::Straight, Persona::Spiral, Persona::Walls] {
        let (quiet, even) = intent::blind(Seeds { first: 0, count: 20 }, persona);
        assert!(quiet >= 0.8 && even >= 0.7);
    }
}

#[test]
fn an_avoided_theme_is_rare_in_single_games() {
    intent::an_avoided_theme_is_rare_in_single_games(Seeds { first: 0, count: 24 });
}

#[test]
fn hurrying_where_one_usually_lingers_counts_against_a_theme() {
    assert!(intent::hurrying_where_one_usually_lingers_counts_against_a_theme(SEEDS) >= 0.6);
}

#[test]
fn lingering_in_one_theme_counts_for_it() {
    intent::lingering_in_one_theme_counts_for_it(SEEDS);
}

#[test]
fn a_miner_gets_richer_ground() {
    intent::a_miner_gets_richer_ground(SEEDS);
}

#[test]
fn a_chased_item_becomes_common() {
    intent::a_chased_item_becomes_common(SEEDS);
}

#[test]
fn one_player_meets_each_kind_of_wish() {
    wishes::one_player_meets_their_wish(Seeds { first: 0, count: 24 });
}

#[test]
fn a_mild_dislike_is_not_made_common() {
    wishes::a_mild_dislike_is_not_made_common(SEEDS);
}

#[test]
fn a_wish_is_named_though_roaming_looks_like_turning_away() {
    let named = wishes::wishes_are_met_in_the_game(Seeds { first: 0, count: 8 }, &wishes::KINDS[..3]);
    assert!(named >= 0.85);
}

#[test]
fn a_newcomer_gets_the_wish_of_a_crowd_for_three_things_at_once() {
    wishes::a_newcomer_gets_the_wish_of_a_crowd(Seeds { first: 0, count: 1 }, 10, &wishes::KINDS[3..]);
}

#[test]
fn a_wish_overrules_a_crowd_and_an_earlier_wish() {
    wishes::a_wish_overrules_a_crowd_and_an_earlier_wish(SEEDS);
}

#[test]
fn no_taste_is_told_to_a_player_with_none() {
    wishes::no_taste_is_told_to_a_player_with_none(SEEDS);
}

#[test]
fn a_feeling_about_a_theme_is_not_blamed_on_its_colour_and_one_about_the_colour_is() {
    wishes::orange_is_told_from_desert(SEEDS);
}
