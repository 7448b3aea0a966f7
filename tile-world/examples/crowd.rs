//! Ten generations of 30 players who wish for the same ground, each starting from the pool of the generation before.
//!
//! It prints how much of a newcomer's world meets the wish. Given a folder, it also writes each pool there as a profile.

#![allow(clippy::print_stdout)]

use std::error::Error;
use std::path::Path;

use tile_world::simulate::Wish;
use tile_world::taste::Taste;
use tile_world::theme::Themes;

/// The regions that each player meets.
const REGIONS: u64 = 60;

fn main() -> Result<(), Box<dyn Error>> {
    let wish: Wish = "caves=rooms/halls,openness=50..100,hue=180..260".parse()?;
    let themes = Themes::built_in();
    let mut pool = Taste::new();
    let mut seed = 0;
    for generation in 0..=10 {
        if let Some(folder) = std::env::args().nth(1) {
            std::fs::write(Path::new(&folder).join(format!("{generation}.json")), pool.to_json())?;
        }
        let mut players = vec![pool; 30];
        let mut met = 0;
        for taste in &mut players {
            for _ in 0..REGIONS {
                seed += 1;
                let biome = taste.choose(&themes, None, seed);
                taste.learn_region(&biome, wish.reception(biome.style(), !seed));
                met += u64::from(wish.is_met(biome.style()));
            }
        }
        println!("after {generation} generations: {}%", 100 * met / (30 * REGIONS));
        pool = Taste::pool(&players);
    }
    println!("{}", pool.beliefs(&themes).explain().join("\n"));
    Ok(())
}
