//! Any text is either refused, or a taste that can choose, learn, pool, explain itself and be written again.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use tile_world::taste::{Engagement, Reception, Taste};
use tile_world::theme::{Theme, Themes};

/// The themes of the seed profile, among others.
static THEMES: LazyLock<Themes> = LazyLock::new(|| {
    Themes::built_in().with(&Themes::new([Theme::new("a").with_traits(["x"]), Theme::new("b")]).unwrap()).unwrap()
});

fuzz_target!(|text: &str| {
    let Ok(read) = Taste::from_json(text) else { return };
    let mut played = read.clone();
    for seed in 0..12 {
        let biome = played.choose(&THEMES, None, seed);
        played.observe(&biome, Engagement::new(seed as u16 * 100));
        let reception = [Reception::TURNED_AWAY, Reception::SOUGHT, Reception::PASSED][seed as usize % 3];
        played.learn_region(&biome, reception.with_stay(seed as u32, 2));
    }
    for taste in [&Taste::pool([&read, &played]), &read, &played] {
        taste.beliefs(&THEMES).explain();
        taste.history(&THEMES);
        assert_eq!(&Taste::from_json(&taste.to_json()).unwrap(), taste);
    }
});
