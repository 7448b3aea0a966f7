//! Any text as a recipe: it is refused with one of its lines, or else its levels are sound or refused, with no panic.

#![no_main]

use combinatory_core::replay;
use combinatory_search::{Campaign, Error, Options, Recipe};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|text: &str| {
    let recipe = match Recipe::from_toml(text) {
        Ok(recipe) => recipe,
        Err(Error::BadRecipe { line, .. }) => return assert!((1..=text.lines().count() + 1).contains(&line)),
        Err(error) => panic!("an error without a line: {error}"),
    };
    let campaign = Campaign::new(1, recipe.with_count(2).unwrap());
    let Ok(pack) = campaign.build(&Options::new().max_work(4_000_000)) else { return };
    assert!(pack.levels().iter().all(|level| replay(level, level.solution().unwrap()).unwrap().is_won()));
});
