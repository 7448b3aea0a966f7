//! Watching a player on a map of the game's own, and weighing what they did.

use proptest::prelude::*;
use tile_world::Direction;
use tile_world::game::{Action, Game, Setup};
use tile_world::simulate::{Persona, Player};
use tile_world::taste::{Cue, Engagement, Feeling, Reception, Scales, Taste, Watcher};
use tile_world::theme::{Theme, Themes};

/// Walks between waypoints on a map whose east half, from x = 30 on, is the one region of interest, and returns its
/// receptions. Sight reaches 6 tiles. A tile is `zoom` units wide, and takes that many ticks to cross.
fn receptions(zoom: i64, waypoints: &[(i64, i64)]) -> Vec<Reception> {
    let mut watcher = Watcher::new(Scales::new(27 * zoom as u32));
    let (mut at, mut was_in_sight, mut evidence) = ((0, 0), false, Vec::new());
    for &(x, y) in waypoints {
        while at != (x * zoom, y * zoom) {
            at = (at.0 + (x * zoom - at.0).signum(), at.1 + (y * zoom - at.1).signum());
            let (is_inside, is_in_sight) = (at.0 >= 30 * zoom, at.0 >= 24 * zoom);
            watcher.moved(at, &is_inside);
            if is_in_sight && !std::mem::replace(&mut was_in_sight, true) {
                watcher.sighted(true, (30 * zoom, at.1));
            }
            was_in_sight = is_in_sight;
            evidence.extend(watcher.tick(|&east| !east || is_in_sight));
        }
    }
    evidence.extend((0..30 * zoom).flat_map(|_| watcher.tick(|_| false)));
    evidence.into_iter().filter(|evidence| evidence.region).map(|evidence| evidence.reception).collect()
}

#[test]
fn the_same_paths_read_the_same_in_tiles_and_in_pixels() {
    let explore = [(40, 0), (40, 9), (32, 9), (32, 2), (44, 2), (44, 7), (34, 7), (34, 4), (42, 4), (0, 4)];
    for zoom in [1, 16, 50] {
        let verbs = |path: &[(i64, i64)]| receptions(zoom, path).into_iter().map(Reception::verb).collect::<Vec<_>>();
        assert_eq!(verbs(&[(25, 0), (0, 0)]), ["turned away from"], "{zoom}");
        assert_eq!(verbs(&[(29, 0), (29, 20), (0, 20)]), ["turned away from"], "{zoom}");
        assert_eq!(verbs(&[(22, 0), (22, 20), (24, 22), (24, 60), (0, 60)]), ["passed by"], "{zoom}");
        assert_eq!(verbs(&explore), ["lingered in"], "{zoom}");
        assert_eq!(verbs(&[&[(25, 0), (0, 0)], &explore[..]].concat()), ["turned away from", "came back to"], "{zoom}");
    }
}

#[test]
fn waiting_is_lingering() {
    let verb = |waits| {
        let mut watcher = Watcher::new(Scales::new(10).with_crossing(100));
        (0..10).for_each(|x| watcher.moved((x, 0), &"hall"));
        (0..waits).for_each(|_| watcher.waited());
        watcher.moved((10, 0), &"yard");
        (0..100).flat_map(|_| watcher.tick(|_| false)).next().unwrap().reception.verb()
    };
    assert_eq!([20, 200].map(verb), ["crossed", "lingered in"]);
}

#[test]
fn steps_between_slides_are_not_pacing_on_the_spot() {
    let verb = |slide| {
        let (mut watcher, mut at) = (Watcher::new(Scales::new(27)), (0, 0));
        for (dx, dy) in [(1, 0), (0, 1), (-1, 0), (0, -1)].repeat(2) {
            for _ in 0..3 {
                at = (at.0 + dx, at.1 + dy);
                watcher.moved(at, &"ice");
            }
            at = (at.0 + slide * dx, at.1 + slide * dy);
            watcher.carried(at, &"ice");
        }
        watcher.carried((100, 0), &"yard");
        (0..100).flat_map(|_| watcher.tick(|_| false)).next().unwrap().reception.verb()
    };
    assert_eq!([0, 12].map(verb), ["lingered in", "crossed"]);
}

#[test]
fn a_teleport_and_the_way_back_leave_a_visit_as_it_was() {
    let mut watcher = Watcher::new(Scales::new(27));
    (0..60).for_each(|step| watcher.moved((step % 12, step / 12), &"hall"));
    watcher.carried((1000, 0), &"yard");
    watcher.carried((11, 4), &"hall");
    watcher.moved((11, 5), &"hall");
    watcher.carried((1000, 0), &"yard");
    let evidence = (0..100).flat_map(|_| watcher.tick(|_| false)).next().unwrap();
    assert_eq!(evidence.reception.verb(), "lingered in");
}

#[test]
fn turning_back_at_a_border_is_marked_if_the_player_is_roaming() {
    let is_roaming = |waits| {
        let mut watcher = Watcher::new(Scales::new(27));
        (0..20).for_each(|x| watcher.moved((x, 0), &"hall"));
        watcher.sighted("yard", (25, 0));
        (0..6).for_each(|y| watcher.moved((19, y), &"hall"));
        (0..waits).for_each(|_| watcher.waited());
        let refusal = (0..100).flat_map(|_| watcher.tick(|_| false)).next().unwrap();
        assert!(refusal.region == "yard" && refusal.reception == Reception::TURNED_AWAY);
        refusal.is_roaming
    };
    assert_eq!([0, 60].map(is_roaming), [false, true]);
}

proptest! {
    #[test]
    fn a_watcher_takes_any_input_and_stays_small(
        (width, crossing) in (prop_oneof![0..40u32, any::<u32>()], prop_oneof![0..40u32, any::<u32>()]),
        calls in prop::collection::vec((0..7u8, 0..200u8, prop_oneof![-9..9i64, any::<i64>()], -9..9i64), 0..600),
    ) {
        let mut watcher = Watcher::new(Scales::new(width).with_crossing(crossing));
        for (call, region, x, y) in calls {
            match call {
                0 => watcher.sighted(region, (x, y)),
                1 => watcher.moved((x, y), &region),
                2 => watcher.saw(&region, &region.to_string()),
                3 => watcher.took("gold"),
                4 => watcher.waited(),
                5 => watcher.carried((x, y), &region),
                _ => _ = watcher.tick(|&other| other < region),
            }
        }
        let bytes = postcard::to_allocvec(&watcher).unwrap();
        prop_assert!(bytes.len() < 8 << 10);
        prop_assert_eq!(postcard::from_bytes::<Watcher<u8>>(&bytes).unwrap(), watcher);
    }
}

/// A player who turns away from three deserts, and from one in `every` of 30 other regions.
fn turner(every: usize) -> Taste {
    let (themes, mut taste) = (Themes::built_in(), Taste::new());
    for (index, name) in ["ice", "fire", "reef", "crystal", "rainforest"].into_iter().cycle().take(30).enumerate() {
        let reception = if (index + 1) % every == 0 { Reception::TURNED_AWAY } else { Reception::ACCEPTED };
        taste.learn_region(&themes.biome(name).unwrap(), reception);
    }
    (0..3).for_each(|_| taste.learn_region(&themes.biome("desert").unwrap(), Reception::TURNED_AWAY));
    taste
}

#[test]
fn one_who_never_turns_proves_much_by_turning_and_one_who_often_does_little() {
    let [steady, restless] = [100, 2].map(|every| turner(every).beliefs(&Themes::built_in()));
    assert_eq!(steady.explain(), ["Avoids desert: turned back from 3 of 3, against 0 of 30 others (99% sure)."]);
    let sign = steady.themes[5].signs[0];
    assert_eq!((sign.cue, sign.here.times, sign.elsewhere.chances), (Cue::TurnedAway, 3, 30));
    assert!(restless.themes.iter().all(|theme| theme.feeling == Feeling::Neutral && theme.odds > 0.14));
}

#[test]
fn with_too_little_it_says_so() {
    let (themes, mut taste) = (Themes::built_in(), Taste::new());
    taste.learn_region(&themes.biome("desert").unwrap(), Reception::TURNED_AWAY);
    let beliefs = taste.beliefs(&themes);
    assert_eq!(beliefs.explain(), ["Too little to go on: no theme stands out yet."]);
    assert!(beliefs.themes.iter().all(|theme| !theme.is_known && theme.confidence < 0.3));
}

#[test]
fn holding_one_key_shows_no_taste() {
    let mut game = Setup::new(7).begin();
    (0..1600).for_each(|_| _ = game.act(Action::Go(Direction::East)));
    assert_eq!(game.beliefs().explain(), ["No theme stands out: each is received much like the rest."]);
}

#[test]
fn ratings_that_were_carried_in_fade_as_choices_come() {
    let (ice, mut taste) = (Themes::built_in().biome("ice").unwrap(), Taste::new());
    (0..8).for_each(|_| taste.observe(&ice, Engagement::FULL));
    let scores = [(); 3].map(|()| {
        let score = taste.score(ice.theme());
        (0..10).for_each(|_| taste.learn_region(&ice, Reception::ACCEPTED));
        score
    });
    assert!(scores[0] > 950 && (600..660).contains(&scores[1]) && scores[2] < 550, "{scores:?}");
}

#[test]
fn a_fixed_world_learns_but_reports_no_odds() {
    let mut game = Setup::new(3).fixed().begin();
    Player::new(Persona::Avoid("desert".into()), 3).play_until(&mut game, 60);
    let beliefs = game.beliefs();
    assert!(beliefs.fixed && beliefs.overdue.is_none() && beliefs.themes[5].feeling == Feeling::Avoids);
    assert!(beliefs.themes.iter().all(|theme| theme.odds == 0.166_666));
    assert!(beliefs.explain().last().unwrap().starts_with("This world is fixed"));
}

#[test]
fn the_history_spans_the_whole_game_and_is_saved() {
    let (themes, mut taste) = (Themes::built_in(), Taste::new());
    let mut before = Vec::new();
    for count in 1..=600usize {
        before.push(taste.odds(&themes));
        let biome = themes.biome(["desert", "ice", "ice"][count % 3]).unwrap();
        let is_shunned = (count % 3 == 0) == (count < 300);
        taste.learn_region(&biome, if is_shunned { Reception::TURNED_AWAY } else { Reception::ACCEPTED });
        // Desert against ice, since a theme that has not been received has no history of its own.
        let order = |odds: &Vec<f64>| odds[1].total_cmp(&odds[3]);
        let sampled = before.iter().step_by((count / 64 + 1).next_power_of_two()).map(order);
        let history = taste.history(&themes);
        assert!(history.iter().map(order).skip(3).eq(sampled.chain([order(&taste.odds(&themes))]).skip(3)), "{count}");
    }
    let mut game = Setup::new(1).begin();
    *game.taste_mut() = taste.clone();
    assert_eq!(Game::from_bytes(&game.to_bytes()).unwrap().taste().history(&themes), taste.history(&themes));
}

#[test]
fn a_chased_ore_becomes_common_and_is_saved() {
    let mut game = Setup::new(2).begin();
    Player::new(Persona::Chase("gold".into()), 2).play_until(&mut game, 80);
    assert_eq!((game.beliefs().ores[0].name.as_str(), game.beliefs().ores[0].feeling), ("gold", Feeling::Loves));
    let mut deserts =
        (0..60).map(|seed| game.taste().pick(game.themes(), seed)).filter(|b| b.theme().name() == "desert");
    let [salt, gold] = deserts.next_back().unwrap().ores().map(|ore| ore.1).collect::<Vec<_>>()[..] else { panic!() };
    assert!(gold > salt && Game::from_bytes(&game.to_bytes()).unwrap() == game);
}

#[test]
fn a_pool_carries_what_choices_showed() {
    let (themes, avoider) = (Themes::built_in(), turner(100));
    assert_eq!(Taste::pool([&avoider]).beliefs(&themes), avoider.beliefs(&themes));
    let pool = Taste::pool([&avoider, &Taste::new()]);
    assert!(themes.iter().all(|theme| pool.score(theme) == avoider.score(theme)));
    assert_eq!(pool, Taste::pool([&Taste::new(), &avoider]));
}

#[test]
fn a_profile_stays_bounded_and_is_checked() {
    let mut taste = Taste::new();
    for index in 0..2000 {
        let themes = Themes::new([Theme::new(format!("t{}", index / 4 % 150))]).unwrap();
        let biome = taste.choose(&themes, None, index);
        taste.learn_region(&biome, Reception::SOUGHT.with_stay(index as u32, 100));
    }
    assert_eq!(taste.to_json().matches("\"recent\"").count(), 128);
    assert_eq!(Taste::from_json(&taste.to_json()), Ok(taste));

    let profile = turner(100).to_json();
    let with = |from, to| Taste::from_json(&profile.replace(from, to)).unwrap_err().to_string();
    assert!(with("[33, 2]", "[33, 9]").contains("9 is not the code of a reception"));
    assert!(with("[33, 2]", "[34, 2]").contains("\"desert\": it has a reception numbered past 33"));
}

#[test]
fn the_fixture_of_format_2_keeps_its_evidence() {
    let profile = include_str!("../fixtures/profile-2.json");
    let taste = Taste::from_json(profile).unwrap();
    assert_eq!(
        taste.beliefs(&Themes::built_in()).themes[5].evidence,
        "turned back from 4 of 7, against 2 of 26 others"
    );
}

#[test]
fn themes_that_the_world_lacks_are_named() {
    let taste = Taste::from_json(include_str!("../fixtures/profile-1.json")).unwrap();
    let sentences = taste.beliefs(&Themes::built_in()).explain();
    assert_eq!(sentences.last().unwrap(), "Not among these themes, and so unused: bog, salt-flats.");

    let mut taste = Taste::new();
    let own = Themes::from_json(r#"{"format": 2, "themes": [{"name": "bog"}]}"#).unwrap();
    taste.learn_region(&own.biome("bog").unwrap(), Reception::TURNED_AWAY);
    assert_eq!(taste.beliefs(&Themes::built_in()).explain()[0], "Nothing is known about these themes.");
}

/// Goes east to x = 24, where the east half comes into sight. Then the game moves the player about, by `motion`.
fn after_the_game_has(motion: impl Fn(&mut Watcher<bool>, (i64, i64)), path: &[(i64, i64)]) -> Vec<&'static str> {
    let mut watcher = Watcher::new(Scales::default());
    (0..=24).for_each(|x| watcher.moved((x, 0), &false));
    watcher.sighted(true, (30, 0));
    let mut at = (24, 0);
    for &(x, y) in path {
        while at != (x, y) {
            at = (at.0 + (x - at.0).signum(), at.1 + (y - at.1).signum());
            motion(&mut watcher, at);
        }
    }
    let evidence = (0..30).flat_map(|_| watcher.tick(|_| false));
    evidence.filter(|evidence| evidence.region).map(|evidence| evidence.reception.verb()).collect()
}

#[test]
fn what_the_game_did_is_no_evidence() {
    let back = [(24, 9), (10, 9)];
    let winding = [(33, 0), (33, 12), (35, 12), (35, -12), (37, -12), (37, 12), (39, 12), (39, 0), (45, 0), (20, 0)];
    let walk = |watcher: &mut Watcher<bool>, at: (i64, i64)| watcher.moved(at, &(at.0 >= 30));
    let knock = |watcher: &mut Watcher<bool>, at: (i64, i64)| watcher.carried(at, &(at.0 >= 30));
    let route = |towards| move |watcher: &mut Watcher<bool>, at: (i64, i64)| watcher.routed(at, &(at.0 >= 30), towards);
    let compass = |watcher: &mut Watcher<bool>, at| {
        if at == (24, 1) {
            assert!(watcher.redirected((0, 50)).iter().all(|evidence| !evidence.region));
        }
        walk(watcher, at);
    };
    assert_eq!(after_the_game_has(walk, &back), ["turned away from"]);
    assert_eq!(after_the_game_has(knock, &back), ["passed by"]);
    assert_eq!(after_the_game_has(route((20, 0)), &back), ["passed by"]);
    assert!(after_the_game_has(compass, &back).is_empty());
    assert_eq!(after_the_game_has(walk, &winding), ["lingered in"]);
    assert_eq!(after_the_game_has(route((20, 0)), &winding), ["crossed"]);
    // The press itself is the player's.
    assert_eq!(after_the_game_has(route((-14, 9)), &back), ["turned away from"]);
}
