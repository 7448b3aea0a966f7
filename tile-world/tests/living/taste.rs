use tile_world::taste::{Engagement, MAX_TALLIES, Taste};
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
fn what_is_kept_of_features_stays_bounded() {
    let size_after = |rooms| {
        let mut taste = Taste::new();
        play(&mut taste, rooms, |biome| biome.style().light > 6);
        assert_eq!(Taste::from_json(&taste.to_json()).as_ref(), Ok(&taste));
        taste.to_json().len()
    };
    assert!(size_after(1500) < size_after(300) + 300);
}

#[test]
fn variants_evolve_towards_the_physics_that_the_player_likes() {
    let openness_for = |likes: fn(&u8, &u8) -> bool| {
        let rooms =
            play(&mut Taste::new(), 600, |biome| likes(&biome.style().openness, &biome.theme().style().openness));
        rooms[200..].iter().map(|biome| f64::from(biome.style().openness)).sum::<f64>() / 400.0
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
fn released_profiles_keep_their_tallies_and_journals_and_their_variants_become_samples() {
    for fixture in [FIXTURE, include_str!("../fixtures/profile-2.json")] {
        let taste = Taste::from_json(fixture).unwrap();
        let old: serde_json::Value = serde_json::from_str(fixture).unwrap();
        let new: serde_json::Value = serde_json::from_str(&taste.to_json()).unwrap();
        assert_eq!(new["format"], 3);
        for (key, value) in
            old.as_object().unwrap().iter().filter(|(key, _)| !["format", "variants"].contains(&key.as_str()))
        {
            assert_eq!(&new[key], value, "{key}");
        }
        // Hardness has a level for each of its values, from 1.
        let mut hardness = String::new();
        for variant in old["variants"].as_array().unwrap() {
            let level = variant["style"]["hardness"].as_u64().unwrap() - 1;
            hardness += &level.to_string().repeat(variant["tally"]["verdicts"].as_u64().unwrap().min(1) as usize);
        }
        let genes = new["features"]["genes"].as_array().unwrap();
        assert_eq!(genes.iter().find(|gene| gene["name"] == "hardness").unwrap()["samples"], hardness);
        assert_eq!(taste.beliefs(&Themes::built_in()).themes[5].name, "desert");
    }
}

#[test]
fn the_fixture_of_format_3_opens_and_writes_back_the_same() {
    let profile = include_str!("../fixtures/profile-3.json");
    let taste = Taste::from_json(profile).unwrap();
    assert_eq!(taste.to_json(), profile);
    assert_eq!(taste.beliefs(&Themes::built_in()).features[0].text, "square rooms");
}

#[test]
fn a_profile_that_has_a_gene_twice_is_refused() {
    // It would vote twice in a pool, and so be more than the whole crowd.
    let profile = include_str!("../fixtures/profile-3.json").replace("\"name\": \"flora\"", "\"name\": \"caves\"");
    assert!(Taste::from_json(&profile).unwrap_err().to_string().contains("\"caves\" is there twice"));
}

#[test]
fn any_one_number_of_the_features_may_be_wrong_without_a_panic() {
    let profile = include_str!("../fixtures/profile-3.json");
    let (themes, mut refused) = (Themes::built_in(), 0);
    for key in ["count", "levels", "excluded", "share", "measure"] {
        let key = format!("\"{key}\": ");
        for (index, _) in profile.match_indices(&key) {
            let (before, after) = profile.split_at(index + key.len());
            for wrong in ["0", "1", "31", "1023", "4294967295"] {
                let text = format!("{before}{wrong}{}", after.trim_start_matches(char::is_numeric));
                let Ok(mut taste) = Taste::from_json(&text) else {
                    refused += 1;
                    continue;
                };
                Taste::pool([&taste, &taste]).beliefs(&themes);
                taste.beliefs(&themes);
                play(&mut taste, 3, |biome| biome.style().light > 6);
            }
        }
    }
    assert!(refused > 50);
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
    assert_eq!(with("\"format\": 3", "\"format\": 4"), DataError::Format(4));
    assert_eq!(with("384", "5000").to_string(), "theme \"desert\": its score is 5000, and must be from 0 to 1024");
    assert!(with("\"last\": 0", "\"last\": 9").to_string().contains("encounter 9, of only 0"));
    assert!(with("\"retreats\": 1", "\"retreats\": 2").to_string().contains("more retreats than verdicts"));
    assert!(with("desert", "\\u001b[2J").to_string().contains("must be letters and digits"));
    assert!(with("learning", "leaning").to_string().contains("unknown field `leaning`"));
}
