//! Taste for a game's own kinds.

use tile_world::taste::{Catalogue, Cue, Feeling, Gene, Kind, Offer, Preferences, Reception};

fn music() -> Catalogue {
    let kinds = [
        Kind::new("jazz").with_gene("tempo", 110).with_traits(["acoustic"]),
        Kind::new("folk").with_traits(["acoustic"]),
        Kind::new("metal").with_traits(["loud"]),
        Kind::new("punk").with_traits(["loud"]),
        Kind::new("polka").with_weight(20),
    ];
    let genes = [Gene::new("tempo", 60..=200).with_words("a slow beat", "a fast beat"), Gene::new("reverb", 0..=10)];
    let catalogue = Catalogue::new(kinds, genes).unwrap().with_nouns("genre", "songs").unwrap();
    catalogue.with_verb(Cue::TurnedAway, "skipped").unwrap().with_verb(Cue::Lingered, "replayed").unwrap()
}

fn listen(preferences: &mut Preferences, songs: u64, receive: impl Fn(&Offer) -> Reception) -> Vec<Offer> {
    let music = music();
    let song = |seed| {
        let song = preferences.choose(&music, seed);
        preferences.learn(&music, &song, receive(&song)).unwrap();
        song
    };
    (0..songs).map(song).collect()
}

fn fast_jazz_and_nothing_loud(song: &Offer) -> Reception {
    match song.kind() {
        "metal" | "punk" => Reception::TURNED_AWAY,
        "jazz" if song.gene("tempo") >= Some(120) => Reception::ACCEPTED.with_stay(3, 1),
        _ => Reception::ACCEPTED.with_stay(1, 1),
    }
}

#[test]
fn weights_set_the_odds_until_taste_has_a_say() {
    let songs = listen(&mut Preferences::new(), 2100, |_| Reception::ACCEPTED);
    let count = |kind| songs.iter().filter(|song| song.kind() == kind).count();
    assert!((70..130).contains(&count("polka")) && (440..560).contains(&count("jazz")));
}

#[test]
fn explanations_use_the_words_of_the_game() {
    let explain = |receive: fn(&Offer) -> Reception| {
        let mut preferences = Preferences::new();
        listen(&mut preferences, 500, receive);
        preferences.opinions(&music()).explain().join("\n")
    };
    // A rule shows in one cue, and the first listener's is skipping. So it takes a second to name a gene by replaying.
    let anything_fast =
        |song: &Offer| Reception::ACCEPTED.with_stay(if song.gene("tempo") >= Some(140) { 3 } else { 1 }, 1);
    let text = explain(fast_jazz_and_nothing_loud) + &explain(anything_fast);
    for part in
        ["s jazz: replayed", "Avoids metal: skipped", "Put off by songs that are loud.", "Likes a fast beat: replayed"]
    {
        assert!(text.contains(part), "{text}");
    }
    assert!(["tunnel", "cave", "place", "theme"].iter().all(|word| !text.contains(word)), "{text}");
    assert_eq!(Preferences::new().opinions(&music()).explain(), ["Too little to go on: no genre stands out yet."]);
}

#[test]
fn genes_evolve_towards_what_is_liked_and_stay_in_range() {
    let songs = listen(&mut Preferences::new(), 1500, fast_jazz_and_nothing_loud);
    let tempos: Vec<_> = songs[500..].iter().filter(|s| s.kind() == "jazz").map(|s| s.gene("tempo").unwrap()).collect();
    assert!(tempos.iter().sum::<i32>() / tempos.len() as i32 > 125);
    assert!(songs.iter().all(|song| (60..=200).contains(&song.gene("tempo").unwrap())));
}

#[test]
fn a_listener_who_likes_nearly_everything_is_not_held_to_one_tempo() {
    let music = Catalogue::new([Kind::new("jazz"), Kind::new("folk")], [Gene::new("tempo", 0..=99)]).unwrap();
    for skipped in 0..5 {
        let (mut preferences, mut by_tenth) = (Preferences::new(), [0; 10]);
        for seed in 0..100 {
            let song = preferences.choose(&music, skipped << 16 | seed);
            let plays = if seed % 5 == skipped { 1 } else { 3 };
            preferences.learn(&music, &song, Reception::ACCEPTED.with_stay(plays, 1)).unwrap();
            by_tenth[song.gene("tempo").unwrap() as usize / 10] += u32::from(song.variant_name().is_some());
        }
        assert!(by_tenth.iter().all(|&songs| songs < 30), "{by_tenth:?}");
    }
}

#[test]
fn a_gene_is_learnt_across_kinds_and_pooled_and_outlives_a_change_of_catalogue() {
    let is_dry = |song: &Offer| song.gene("reverb") <= Some(2);
    let receive = |song: &Offer| if is_dry(song) { Reception::ACCEPTED } else { Reception::TURNED_AWAY };
    let mut preferences = Preferences::new();
    let songs = listen(&mut preferences, 200, receive);
    assert!(songs[100..].iter().filter(|song| is_dry(song)).count() >= 80);
    let named = |preferences: &Preferences, catalogue: &Catalogue| {
        let features = preferences.opinions(catalogue).features;
        features.into_iter().map(|belief| (belief.feeling, belief.text)).collect::<Vec<_>>()
    };
    assert_eq!(named(&preferences, &music()), [(Feeling::Avoids, "more reverb".to_owned())]);
    let pool = Preferences::pool([&preferences, &preferences]);
    assert_eq!(named(&pool, &music()), [(Feeling::Likes, "less reverb".to_owned())]);

    let changed = Catalogue::new([Kind::new("jazz")], [Gene::new("bass", 0..=3), Gene::new("reverb", 0..=10)]).unwrap();
    let song = preferences.choose(&changed, 0);
    preferences.learn(&changed, &song, receive(&song)).unwrap();
    assert_eq!(named(&preferences, &changed), [(Feeling::Avoids, "more reverb".to_owned())]);
}

#[test]
fn preferences_of_format_2_open_and_their_variants_become_samples() {
    let stored = include_str!("../fixtures/preferences-2.json");
    let mut preferences: Preferences = serde_json::from_str(stored).unwrap();
    let old: serde_json::Value = serde_json::from_str(stored).unwrap();
    let new = serde_json::to_value(&preferences).unwrap();
    for key in ["offers", "kinds", "traits", "variants", "choices"] {
        assert_eq!(new[key], old[key], "{key}");
    }
    preferences.choose(&music(), 0);
    let verdicts =
        old["variants"].as_array().unwrap().iter().map(|one| one["tally"]["verdicts"].as_u64().unwrap().min(1));
    assert_eq!(serde_json::to_value(&preferences).unwrap()["features"]["count"], verdicts.sum::<u64>());
}

#[test]
fn the_blame_settles_on_the_kind_that_is_always_there() {
    let names = ["add", "divide", "multiply", "subtract"];
    let (operations, mut preferences) = (Catalogue::new(names.map(Kind::new), []).unwrap(), Preferences::new());
    for set in [0b0101, 0b0011, 0b1001, 0b1110, 0b1100, 0b1101, 0b0111, 0b1010, 0b0001, 0b1011] {
        let used = names.into_iter().enumerate().filter(|(bit, _)| set >> bit & 1 == 1).map(|(_, name)| name);
        let reception = if set & 0b10 == 0 { Reception::ACCEPTED } else { Reception::TURNED_AWAY };
        preferences.learn_kinds(&operations, used, reception).unwrap();
    }
    let kinds = preferences.opinions(&operations).kinds;
    assert_eq!((kinds[3].name.as_str(), kinds[3].feeling), ("divide", Feeling::Avoids));
    assert_eq!(kinds[3].evidence, "turned away from 5 of 5, against 0 of 5 others");
    assert!(kinds[..3].iter().all(|kind| kind.feeling == Feeling::Neutral));
}

#[test]
fn they_are_stored_pooled_switched_off_and_reset() {
    let mut preferences = Preferences::new();
    listen(&mut preferences, 100, fast_jazz_and_nothing_loud);
    let json = serde_json::to_string(&preferences).unwrap();
    assert_eq!(serde_json::from_str::<Preferences>(&json).unwrap(), preferences);
    assert_eq!(
        postcard::from_bytes::<Preferences>(&postcard::to_allocvec(&preferences).unwrap()).unwrap(),
        preferences
    );
    assert!(Preferences::pool([&preferences, &Preferences::new()]).odds(&music())[2] < 0.1);

    let before = preferences.clone();
    preferences.set_learning(false);
    assert!(listen(&mut preferences, 50, |_| Reception::TURNED_AWAY).iter().all(|song| song.variant_name().is_none()));
    preferences.set_learning(true);
    assert_eq!(preferences, before);
    preferences.reset();
    assert_eq!(preferences, Preferences::new());
}

#[test]
fn a_wrong_catalogue_is_refused_with_the_place_and_the_cause() {
    let refusal = |kind: Kind, gene: Gene| Catalogue::new([Kind::new("a"), kind], [gene]).unwrap_err().to_string();
    let size = || Gene::new("size", 1..=9);
    assert_eq!(refusal(Kind::new("a"), size()), "kind \"a\": it is defined twice");
    assert_eq!(refusal(Kind::new("b").with_gene("size", 0), size()), "kind \"b\": size is 0, and must be from 1 to 9");
    assert_eq!(refusal(Kind::new("b").with_gene("sise", 1), size()), "kind \"b\": the catalogue has no gene \"sise\"");
    assert!(refusal(Kind::new("b").with_weight(0), size()).contains("its weight is 0"));
    assert!(refusal(Kind::new("b"), Gene::new("size", 4..=4)).contains("no room to vary"));
    assert!(refusal(Kind::new("b"), size().with_words("\u{1b}[2J", "big")).contains("printable"));
    let unknown = Preferences::new().learn_kinds(&music(), ["ska"], Reception::PASSED).unwrap_err();
    assert_eq!(unknown.to_string(), "genre \"ska\": the catalogue has only folk, jazz, metal, polka, punk");

    let widest = Catalogue::new([Kind::new("a")], [Gene::new("any", i32::MIN..=i32::MAX)]).unwrap();
    let mut preferences = Preferences::new();
    for seed in 0..200 {
        let offer = preferences.choose(&widest, seed);
        let reception = if offer.gene("any") > Some(1 << 29) { Reception::SOUGHT } else { Reception::PASSED };
        preferences.learn(&widest, &offer, reception).unwrap();
    }
    assert_eq!(preferences.opinions(&widest).features[0].values, ["high"]);
}
