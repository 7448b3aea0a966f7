//! The built-in campaign's quality over several seeds, and the generator's speed against the baseline's time for the
//! reference level.
//!
//! `cargo bench --bench campaign -- [SEEDS] [quality] [PACK.json...]` takes about a minute, or seconds with `quality`,
//! which times nothing. Packs, such as campaigns of an earlier release, are measured by the bands that they carry.

#![allow(clippy::print_stdout)]

use std::collections::BTreeMap;
use std::time::Instant;

use combinatory_benches::{baseline, levels};
use combinatory_core::{Band, Finish, Game, Level, Pack, Rules, StartTile};
use combinatory_search::{Campaign, Endless, LevelSpec, Options, Recipe, reason, verify_pack, walkthrough};

const USUAL_SEEDS: u64 = 8;

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let options = Options::new().all_threads();
    for path in args.iter().filter(|arg| arg.ends_with(".json")) {
        println!("{path}");
        quality(&[Pack::from_json(&std::fs::read_to_string(path).unwrap()).unwrap()]);
    }

    let seeds = args.iter().find_map(|arg| arg.parse().ok()).unwrap_or(USUAL_SEEDS);
    let packs: Vec<Pack> =
        (1..=seeds).map(|seed| Campaign::new(seed, Recipe::built_in()).build(&options).unwrap()).collect();
    assert!(packs.iter().all(|pack| verify_pack(pack.levels(), &options).is_sound()));
    println!("the built-in campaign, seeds 1 to {seeds}");
    quality(&packs);

    if !args.iter().any(|arg| arg == "quality") {
        let recipe = Recipe::built_in().with_count(300).unwrap();
        let (_, built) = timed(|| Campaign::new(1, recipe).build(&options).unwrap());
        let peak = peak_megabytes();
        let endless = |rating| {
            timed(|| {
                Endless::from_record([(rating, true)]).level(rating.into(), &LevelSpec::new(), &Options::new()).unwrap()
            })
            .1
        };
        let mut endless: Vec<_> = (10..=100).map(endless).collect();
        endless.sort_by(f64::total_cmp);
        let (_, theirs) = timed(|| baseline::complete(&levels::reference()));
        println!(
            "300 levels: {built:.2} s and {peak} MB, {:.1}x faster than the baseline's {theirs:.1} s",
            theirs / built
        );
        for (name, ours) in [("median", endless[endless.len() / 2]), ("slowest", endless[endless.len() - 1])] {
            println!("an endless level, {name}: {:.0} ms, {:.0}x faster", ours * 1e3, theirs / ours);
        }
    }
}

fn timed<T>(job: impl FnOnce() -> T) -> (T, f64) {
    let clock = Instant::now();
    (job(), clock.elapsed().as_secs_f64())
}

/// The most memory that this process has held, where the system tells.
fn peak_megabytes() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse::<u64>().ok());
    kilobytes.map_or("?".to_owned(), |kilobytes| (kilobytes / 1024).to_string())
}

/// The legal routes that spend the whole bag.
fn routes(game: &mut Game) -> u64 {
    let mut count = u64::from(game.bag().is_empty());
    for next in game.moves().collect::<Vec<_>>() {
        game.play(next).unwrap();
        count += routes(game);
        game.undo();
    }
    count
}

/// Every order of the bag along every path.
fn all_routes(level: &Level) -> u64 {
    routes(&mut Game::new(&level.clone().with_rules(Rules::new(StartTile::Consumed, Finish::AllOps))))
}

fn effort(level: &Level) -> u64 {
    reason(level).unwrap().unwrap().effort().into()
}

/// The most choices that a step of the walkthrough leaves.
fn widest(level: &Level) -> u64 {
    let walkthrough = walkthrough(level, &Options::new()).unwrap().solved().unwrap();
    walkthrough.stages().iter().map(|stage| stage.open.len() as u64).max().unwrap()
}

fn commonest_bag_percent(levels: &[&Level]) -> u64 {
    let count = |level: &&Level| levels.iter().filter(|other| other.bag() == level.bag()).count();
    (100 * levels.iter().map(count).max().unwrap() / levels.len()) as u64
}

fn median(levels: &[&Level], measure: fn(&Level) -> u64) -> u64 {
    let mut numbers: Vec<u64> = levels.iter().map(|level| measure(level)).collect();
    numbers.sort_unstable();
    numbers[numbers.len() / 2]
}

fn most(levels: &[&Level], measure: fn(&Level) -> u64) -> u64 {
    levels.iter().map(|level| measure(level)).max().unwrap()
}

/// Prints each figure for each band, as its least and greatest over the packs.
fn quality(packs: &[Pack]) {
    type Figure = fn(&[&Level]) -> u64;
    let figures: [(&str, Figure); 7] = [
        ("levels", |levels| levels.len() as u64),
        ("effort, median", |levels| median(levels, effort)),
        ("effort, most", |levels| most(levels, effort)),
        ("choices at a step, most", |levels| most(levels, widest)),
        ("crude effort, median", |levels| median(levels, |level| baseline::crude(level).effort)),
        ("routes, median", |levels| median(levels, all_routes)),
        ("commonest bag, %", commonest_bag_percent),
    ];
    println!("{:24}{}", "", Band::ALL.map(|band| format!("{:>14}", band.to_string())).concat());
    for (name, figure) in figures {
        print!("{name:24}");
        for band in Band::ALL {
            let of_band = |pack: &Pack| {
                figure(&Vec::from_iter(pack.levels().iter().filter(|level| level.difficulty().unwrap().band == band)))
            };
            let numbers: Vec<u64> = packs.iter().map(of_band).collect();
            print!("{:>14}", format!("{}-{}", numbers.iter().min().unwrap(), numbers.iter().max().unwrap()));
        }
        println!();
    }
    let mut keys = BTreeMap::new();
    for level in packs.iter().flat_map(Pack::levels) {
        if let Some(key) = reason(level).unwrap().unwrap().key() {
            *keys.entry(key).or_insert(0) += 1;
        }
    }
    println!("key ideas: {keys:?}");
}
