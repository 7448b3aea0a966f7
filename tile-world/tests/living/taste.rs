use tile_world::taste::{Engagement, MAX_TALLIES, MAX_VARIANTS, Taste};
use tile_world::theme::{Biome, DataError, Theme, Themes};

const FIXTURE: &str = include_str!("../fixtures/profile-1.json");

fn built_in(name: &str) -> Biome {
    Themes::built_in().biome(name).unwrap()
}

fn after(verdicts: &[(&str, Engagement, usize)]) -> Taste {
    let mut taste = Taste::new();
    for &(name, engagement, times) in verdicts {
        (0..times).for_each(|_| taste.observe(&built_in(name), engagement));
    }
    taste
}

/// Plays `rooms` rooms, and returns what they were.
fn play(taste: &mut Taste, rooms: u64, likes: impl Fn(&Biome) -> bool) -> Vec<Biome> {
    let themes = Themes::built_in();
    let room = |seed| {
        let biome = taste.choose(&themes, None, seed);
        taste.observe(&biome, if likes(&biome) { Engagement::FULL } else { Engagement::RETREAT });
        biome
    };
    (0..rooms).map(room).collect()
}

#[test]
fn a_score_moves_a_quarter_of_the_way_and_an_unmet_theme_takes_its_traits() {
    let scores =
        [0, 1, 2, 3].map(|times| after(&[("desert", Engagement::RETREAT, times)]).score(built_in("desert").theme()));
    assert_eq!(scores, [512, 384, 288, 216]);
    // Two of fire's four traits are the desert's.
    let taste = after(&[("desert", Engagement::RETREAT, 3)]);
    assert_eq!([built_in("fire"), built_in("reef")].map(|biome| taste.score(biome.theme())), [364, 512]);
}

#[test]
fn only_liked_themes_breed_and_the_cache_stays_bounded() {
    let mut taste = Taste::new();
    let rooms = play(&mut taste, 1500, |biome| biome.theme().name() == "ice");
    let variants: Vec<_> = rooms.iter().filter(|biome| biome.is_variant()).collect();
    assert!(variants.len() > 300 && variants.iter().all(|biome| biome.theme().name() == "ice"));
    let own = *built_in("ice").style();
    assert!(variants.iter().any(|biome| biome.style().slipperiness != own.slipperiness));
    assert!(variants.iter().any(|biome| biome.style().palette != own.palette));

    let remembered = taste.beliefs(&Themes::built_in()).variants;
    assert_eq!(remembered.len(), MAX_VARIANTS);
    let is_remembered = |biome: &Biome| remembered.iter().any(|variant| variant.style == *biome.style());
    assert!(is_remembered(variants[variants.len() - 1]) && !is_remembered(variants[0]));
}

#[test]
fn variants_evolve_towards_the_physics_that_the_player_likes() {
    let openness_for = |likes: fn(&u8, &u8) -> bool| {
        let rooms =
            play(&mut Taste::new(), 3000, |biome| likes(&biome.style().openness, &biome.theme().style().openness));
        rooms[1000..].iter().map(|biome| f64::from(biome.style().openness)).sum::<f64>() / 2000.0
    };
    let (open, cramped) = (openness_for(u8::ge), openness_for(u8::le));
    assert!(open > cramped + 6.0, "{open} and {cramped}");
}

#[test]
fn items_with_low_ratings_are_rare_and_those_with_high_ratings_common() {
    let themes = Themes::new([built_in("ice").theme().clone()]).unwrap();
    let drops = |mut taste: Taste| taste.choose(&themes, None, 0).drops().map(|drop| drop.1).collect::<Vec<_>>();
    assert_eq!(drops(Taste::new()), [255, 127, 63]);
    let [boots, fossil, lantern] = drops(rates_items())[..] else { panic!() };
    assert!(0 < boots && boots < fossil && fossil < lantern);
}

/// A profile of one who leaves boots and takes lanterns.
fn rates_items() -> Taste {
    let tally = |score| serde_json::json!({"score": score, "verdicts": 5, "retreats": 0, "last": 0});
    let mut profile = serde_json::to_value(Taste::new()).unwrap();
    profile["items"] = serde_json::json!({"boots": tally(120), "lantern": tally(900)});
    serde_json::from_value(profile).unwrap()
}

#[test]
fn a_game_with_its_own_map_can_keep_its_biomes() {
    let (themes, mut taste) = (Themes::built_in(), rates_items());
    let rooms = play(&mut taste, 60, |_| true);
    assert!(rooms.iter().any(Biome::is_variant));
    for room in rooms {
        let weights: Vec<_> = room.drops().map(|(_, weight)| weight).collect();
        let restored = themes.biome(room.theme().name()).unwrap().with_style(*room.style()).unwrap();
        assert_eq!(restored.with_drops(&weights), Ok(room));
    }
    let mut blinding = *built_in("ice").style();
    blinding.light = 200;
    assert!(built_in("ice").with_style(blinding).is_err() && themes.biome("lava").is_err());
    assert!([&[1, 1][..], &[1, 0, 1], &[1; 9]].iter().all(|weights| built_in("ice").with_drops(weights).is_err()));
}

#[test]
fn old_tallies_are_culled() {
    let mut taste = Taste::new();
    let theme = |index: usize| Theme::new(format!("t{index}")).with_traits([format!("x{index}")]);
    for index in 0..MAX_TALLIES + 50 {
        let biome = taste.choose(&Themes::new([theme(index)]).unwrap(), None, 0);
        taste.observe(&biome, Engagement::RETREAT);
    }
    assert_eq!([49, 50, MAX_TALLIES + 49].map(|index| taste.score(&theme(index))), [512, 384, 384]);
    assert_eq!(Taste::from_json(&taste.to_json()), Ok(taste));
}

#[test]
fn switched_off_it_neither_learns_nor_tunes_nor_forgets() {
    let mut taste = after(&[("desert", Engagement::RETREAT, 5), ("ice", Engagement::FULL, 5)]);
    let before = taste.clone();
    taste.set_learning(false);
    let rooms = play(&mut taste, 600, |_| true);
    assert!(rooms.iter().all(|biome| !biome.is_variant()));
    assert!((75..125).contains(&rooms.iter().filter(|biome| biome.theme().name() == "desert").count()));
    taste.set_learning(true);
    assert_eq!(taste, before);
    taste.reset();
    assert_eq!(taste, Taste::new());
}

#[test]
fn a_pool_weighs_evidence_but_nobody_outvotes_the_rest() {
    let [fanatic, fan, doubter] = [(Engagement::RETREAT, 200), (Engagement::FULL, 8), (Engagement::RETREAT, 1)]
        .map(|(engagement, times)| after(&[("desert", engagement, times)]));
    let score = |taste: &Taste| u32::from(taste.score(built_in("desert").theme()));
    let pool = Taste::pool([&fanatic, &fan, &doubter, &Taste::new()]);
    assert_eq!(score(&pool), (8 * score(&fanatic) + 8 * score(&fan) + score(&doubter) + 8) / 17);
    assert_eq!(pool, Taste::pool([&doubter, &fanatic, &fan]));
    assert_eq!(Taste::pool([]), Taste::new());
}

#[test]
fn beliefs_are_explained_in_plain_words() {
    let explain = |taste: Taste| taste.beliefs(&Themes::built_in()).explain();
    assert_eq!(explain(Taste::new()), ["Nothing is known about this player yet."]);
    assert_eq!(
        explain(after(&[("desert", Engagement::RETREAT, 3), ("crystal", Engagement::FULL, 1)])),
        [
            "Likes crystal: explored 1 of 1.",
            "Probably dislikes fire, to judge by its traits.",
            "Avoids desert: turned back from 3 of 3.",
            "Drawn to places that are dark, glittering, purple or rich.",
            "Put off by places that are orange, hot, dry or barren.",
        ]
    );
}

#[test]
fn the_fixture_of_format_1_opens_and_is_written_whole_as_format_2() {
    let taste = Taste::from_json(FIXTURE).unwrap();
    let old: serde_json::Value = serde_json::from_str(FIXTURE).unwrap();
    let new: serde_json::Value = serde_json::from_str(&taste.to_json()).unwrap();
    assert_eq!(new["format"], 2);
    for key in ["learning", "encounters", "themes", "traits", "items", "variants"] {
        assert_eq!(new[key], old[key], "{key}");
    }
    let beliefs = taste.beliefs(&Themes::built_in());
    assert_eq!((beliefs.themes[5].name.as_str(), beliefs.variants.is_empty()), ("desert", false));
}

#[test]
fn a_profile_reads_the_same_after_a_trip_through_other_tools() {
    let with_point = |line: &str| match line.strip_suffix(',').map_or((line, ""), |rest| (rest, ",")) {
        (rest, comma) if rest.ends_with(char::is_numeric) => format!("{rest}.0{comma}\r\n"),
        _ => format!("{line}\r\n"),
    };
    let text: String = FIXTURE.lines().map(with_point).collect();
    assert!(text.contains("\"format\": 1.0,"));
    assert_eq!(Taste::from_json(&text).unwrap(), Taste::from_json(FIXTURE).unwrap());
}

#[test]
fn a_wrong_profile_is_refused() {
    let profile = after(&[("desert", Engagement::RETREAT, 1)]).to_json();
    let with = |from, to| Taste::from_json(&profile.replace(from, to)).unwrap_err();
    assert_eq!(with("\"format\": 2", "\"format\": 3"), DataError::Format(3));
    assert_eq!(with("384", "5000").to_string(), "theme \"desert\": its score is 5000, and must be from 0 to 1024");
    assert!(with("\"last\": 0", "\"last\": 9").to_string().contains("encounter 9, of only 0"));
    assert!(with("\"retreats\": 1", "\"retreats\": 2").to_string().contains("more retreats than verdicts"));
    assert!(with("desert", "\\u001b[2J").to_string().contains("must be letters and digits"));
    assert!(with("learning", "leaning").to_string().contains("unknown field `leaning`"));
}
