//! The report on a playtest. The benchmark `playtest` has the same trials over many seeds.

mod files;
mod players;
mod trial;

use combinatory_api::Options;
use combinatory_api::playtest::{Flag, Playtest};
use combinatory_core::Pack;
use serde_json::json;

use self::players::{Crowd, Visit};
use self::trial::{RATINGS, flags, pack, report};
use crate::ask;

fn won_in(seconds: u64) -> Visit {
    Visit { started: true, won: true, ms: 1000 * seconds, ..Visit::default() }
}

fn crowd_of(players: Vec<Vec<Visit>>) -> Crowd {
    Crowd { difficulties: Vec::new(), wall: None, players }
}

#[test]
fn sixty_players_show_a_wall_and_nothing_else() {
    let pack = pack(&RATINGS);
    for seed in 0..2 {
        let crowd = Crowd::play(&RATINGS, 60, true, seed);
        for is_timed in [true, false] {
            let found = report(&pack, &trial::files(&pack, &crowd, is_timed));
            assert_eq!(flags(&found), [(crowd.wall.unwrap(), Flag::TooHard)], "seed {seed}, timed: {is_timed}");
        }
    }
}

#[test]
fn the_measure_is_nearer_to_the_truth_than_the_rating() {
    let pack = pack(&RATINGS[..40]);
    let crowd = Crowd::play(&RATINGS[..40], 60, false, 0);
    let found = report(&pack, &trial::files(&pack, &crowd, true));
    let mut measure_error = 0.0;
    let mut rating_error = 0.0;
    for (level, real) in found.levels.iter().zip(&crowd.difficulties) {
        measure_error += (f64::from(level.measured.unwrap()) - real).abs();
        rating_error += (f64::from(level.rating.unwrap()) - real).abs();
    }
    assert!(measure_error < rating_error, "{measure_error} against {rating_error}");
}

#[test]
fn five_players_are_too_little_to_go_on() {
    let pack = pack(&RATINGS);
    let found = report(&pack, &trial::files(&pack, &Crowd::play(&RATINGS, 5, true, 0), true));
    assert!(!found.enough && found.summary.contains("too little to go on") && found.order.is_none());
    assert!(found.levels.iter().all(|level| level.measured.is_none() && level.flag.is_none()));
    assert_eq!(found.levels[0].started, 5);
}

#[test]
fn a_wall_that_nobody_passes_is_the_only_flag() {
    let pack = pack(&[10, 14, 12, 20, 25]);
    let lost = Visit { won: false, ..won_in(200) };
    let crowd = crowd_of((0..30).map(|player| vec![won_in(10 + player), won_in(20 + player), lost]).collect());
    let found = report(&pack, &trial::files(&pack, &crowd, true));
    assert_eq!(flags(&found), [(2, Flag::TooHard)]);
    assert_eq!(found.levels.iter().map(|level| level.stopped).collect::<Vec<_>>(), [0, 0, 30, 0, 0]);
    assert_eq!(found.levels[3].measured, None);
}

#[test]
fn among_levels_that_all_win_it_takes_more_than_a_few_failures() {
    let pack = pack(&RATINGS[..40]);
    let flags_with = |failures: usize| {
        let mut players = vec![vec![won_in(0); 40]; 60];
        for visits in &mut players[..failures] {
            visits.truncate(10);
            visits[9].won = false;
        }
        flags(&report(&pack, &trial::files(&pack, &crowd_of(players), true)))
    };
    assert_eq!(flags_with(4), []);
    assert_eq!(flags_with(20), [(9, Flag::TooHard)]);
}

/// Files with no id. `stops[level]` players stop at that level with identical files. They fail it unless it is last.
fn twins(pack: &Pack, stops: &[usize]) -> Vec<String> {
    let mut players = Vec::new();
    for (level, &count) in stops.iter().enumerate() {
        let mut visits = vec![won_in(0); level + 1];
        visits[level].won = level + 1 == stops.len();
        players.extend(vec![visits; count]);
    }
    trial::files(pack, &crowd_of(players), false)
}

#[test]
fn players_with_identical_files_and_no_id_still_show_a_wall() {
    let pack = pack(&RATINGS[..12]);
    let files = twins(&pack, &[1, 0, 1, 2, 1, 45, 1, 0, 1, 0, 0, 8]);
    let found = report(&pack, &files);
    assert_eq!((found.players, flags(&found)), (60, vec![(5, Flag::TooHard)]));
    assert!(found.skipped.is_empty() && found.summary.contains("identical"));

    let mut playtest = Playtest::new(&pack);
    for folder in ["players", "backup"] {
        for (index, file) in files.iter().enumerate() {
            playtest.add(&format!("{folder}/{index}"), file.as_bytes());
        }
    }
    assert_eq!(playtest.report(&Options::new()).unwrap().levels, found.levels);
}

#[test]
fn copies_of_files_with_no_id_are_not_taken_for_players() {
    let pack = pack(&RATINGS[..10]);
    let few = [1, 2, 3, 1, 1, 1, 1, 1, 1, 1];
    let one_often = [1, 1, 1, 40, 1, 1, 1, 1, 1, 1];
    let most_once = [2, 2, 2, 2, 2, 2, 2, 2, 2, 1];
    let all_once = [2, 2, 4, 2, 2, 2, 2, 2, 2, 2];
    for stops in [few, one_often, most_once, all_once] {
        assert_eq!(report(&pack, &twins(&pack, &stops)).players, 10, "{stops:?}");
    }
}

#[test]
fn a_level_is_judged_against_its_rating() {
    let flags_of = |ratings: &[u32], seconds: &[u64]| {
        let pack = pack(ratings);
        let play = |pace: u64| seconds.iter().map(|seconds| won_in(seconds * pace / 10 + 1)).collect();
        flags(&report(&pack, &trial::files(&pack, &crowd_of((10..30).map(play).collect()), true)))
    };
    let seconds = [20, 22, 18, 25, 21, 24, 19, 400];
    assert_eq!(flags_of(&[10, 12, 11, 15, 13, 14, 12, 75], &seconds), []);
    assert_eq!(flags_of(&[10, 12, 11, 15, 13, 14, 12, 13], &seconds), [(7, Flag::TooHard)]);
    assert_eq!(flags_of(&[60; 8], &[200, 220, 180, 9, 210, 240, 190, 200]), [(3, Flag::TooEasy)]);
}

#[test]
fn a_level_that_only_strong_players_reach_is_not_taken_for_easy() {
    // The quick players take twice as long on the last two levels, and the slow ones never get there.
    let pack = pack(&[30; 6]);
    let quick = [10, 10, 10, 10, 20, 20].map(won_in).to_vec();
    let slow = [80; 4].map(won_in).to_vec();
    let crowd = crowd_of([vec![quick; 10], vec![slow; 20]].concat());
    let levels = report(&pack, &trial::files(&pack, &crowd, true)).levels;
    assert!(levels[5].median_ms < levels[0].median_ms);
    assert!(levels[5].measured > levels[0].measured, "{levels:?}");
}

#[test]
fn one_absurd_time_does_not_move_the_result() {
    let pack = pack(&RATINGS[..20]);
    let mut crowd = Crowd::play(&RATINGS[..20], 20, false, 1);
    let mut report_with = |ms| {
        crowd.players.iter_mut().find(|visits| visits.len() > 4).unwrap()[3].ms = ms;
        report(&pack, &trial::files(&pack, &crowd, true))
    };
    let before = report_with(0);
    for after in [1, u64::MAX].map(report_with) {
        assert_eq!(flags(&after), flags(&before));
        for (old, new) in before.levels.iter().zip(&after.levels) {
            assert!(old.measured.unwrap().abs_diff(new.measured.unwrap()) <= 1, "{old:?} became {new:?}");
        }
    }
}

#[test]
fn the_order_sorts_each_chapter_by_measured_difficulty() {
    let levels = pack(&[30; 5]);
    let crowd = crowd_of(vec![[90, 30, 60, 20, 10].map(won_in).to_vec(); 10]);
    let files: Vec<_> =
        trial::files(&levels, &crowd, true).iter().map(|text| json!({"name": "", "text": text})).collect();
    let chapters = json!([{"name": "One", "levels": 3}, {"name": "Two", "levels": 2}]);
    let pack = json!({"format": 2, "chapters": chapters, "levels": levels.levels()});
    assert_eq!(ask("pack_report", json!({"pack": pack, "files": files}))["order"], json!([2, 3, 1, 5, 4]));
}
