//! The campaign's quality, by two reasoners, and its speed against the baseline's time for the reference level.
//!
//! `cargo bench --bench campaign -- [SEED] [quality]` takes about a minute, or seconds with `quality`, which times nothing.

#![allow(clippy::print_stdout)]

use std::collections::BTreeMap;
use std::time::Instant;

use combinatory_benches::{baseline, levels};
use combinatory_core::{Finish, Game, Level, Rules, StartTile};
use combinatory_search::{Campaign, Endless, LevelSpec, Options, Reasoning, Recipe, reason, verify_pack};

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let (seed, options) = (args.iter().find_map(|arg| arg.parse().ok()).unwrap_or(1), Options::new().all_threads());
    let recipe = Recipe::built_in().with_count(300).unwrap();
    let (pack, built) = timed(|| Campaign::new(seed, recipe).build(&options).unwrap());
    let peak = peak_megabytes();
    assert!(verify_pack(pack.levels(), &options).is_sound());
    quality(pack.levels());

    if !args.iter().any(|arg| arg == "quality") {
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

fn reasoned(level: &Level) -> Reasoning {
    reason(level).unwrap().unwrap()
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

fn quality(campaign: &[Level]) {
    println!("medians  levels  effort  crude  routes  legal");
    for moves in [5, 6] {
        let levels: Vec<_> = campaign.iter().filter(|level| level.ops().len() == moves).collect();
        let median = |measure: &dyn Fn(&Level) -> u64| {
            *levels.iter().map(|level| measure(level)).collect::<Vec<_>>().select_nth_unstable(levels.len() / 2).1
        };
        let effort = median(&|level| reasoned(level).effort().into());
        let crude = median(&|level| baseline::crude(level).effort);
        let free = Rules::new(StartTile::Consumed, Finish::AllOps);
        let all = median(&|level| routes(&mut Game::new(&level.clone().with_rules(free))));
        let legal = median(&|level| routes(&mut Game::new(level)));
        println!("{moves} moves  {:>6}  {effort:>6}  {crude:>5}  {all:>6}  {legal:>5}", levels.len());
    }
    let long: Vec<_> = campaign.iter().filter(|level| (5..=6).contains(&level.ops().len())).collect();
    let mut keys = BTreeMap::new();
    long.iter().for_each(|level| *keys.entry(reasoned(level).key()).or_insert(0) += 1);
    let by_factors =
        long.iter().map(|level| baseline::crude(level).ruled_out).filter(|[factors, size]| factors > size).count();
    println!("of those {} levels, each deduction decides: {keys:?}", long.len());
    println!("for the crude reasoner, factors rule out more than size in {by_factors}");
}
