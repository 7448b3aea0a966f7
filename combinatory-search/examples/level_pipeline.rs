//! A game's build step: make a campaign of three chapters, name its levels, check it, and print the pack file.
//!
//! `cargo run --release -p combinatory-search --example level_pipeline > campaign.json`

use std::error::Error;
use std::io::{self, Write};

use combinatory_core::{Band, Op, OpBag, Pack};
use combinatory_search::{LevelSpec, Options, PackPlan, build_pack, verify_pack};

const SEED: u64 = 2026;

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::new().all_threads();
    let chapters = [
        ("Meadow", 10, LevelSpec::new().size(3).bag(OpBag::new([Op::Add, Op::Subtract])?)),
        ("Forest", 20, LevelSpec::new().band(Band::Medium)),
        ("Summit", 10, LevelSpec::new().band(Band::Hard).unique(true)),
    ];

    let mut levels = Vec::new();
    for (seed, (chapter, count, spec)) in (SEED..).zip(chapters) {
        for (number, level) in (1..).zip(build_pack(&PackPlan::new(seed, count, spec)?, &options)?) {
            // `meta` is the game's own, and travels with the level.
            let coins = 10 + level.difficulty().and_then(|difficulty| difficulty.rating).unwrap_or(0);
            levels.push(level.with_name(format!("{chapter} {number}")).with_meta(&format!(r#"{{"coins": {coins}}}"#))?);
        }
    }

    // Each chapter is free of duplicates already. This also looks across them, and at any level added by hand.
    if let [(index, fault), ..] = verify_pack(&levels, &options).faults() {
        return Err(format!("level {}: {fault}", index + 1).into());
    }
    Ok(io::stdout().write_all(Pack::new(levels)?.with_name("The long climb").to_json().as_bytes())?)
}
