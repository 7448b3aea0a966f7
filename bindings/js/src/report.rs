//! A run through all the libraries, which must come out the same on every platform.
//!
//! `scripts/report.js` prints it under Node, and the example `native` prints it without. `.ci/wasm` compares the two.

use std::error::Error;
use std::fmt::Write;

use combinatory_core::{Band, Level};
use combinatory_search::{
    Date, LevelSpec, Options, classic, count_routes, daily, generate, hint_sliced, solve_shortest, values,
};
use combinatory_vaults::{Action, Expedition};
use tile_world::game::Setup;
use tile_world::simulate::Player;
use tile_world::{Direction, Position, Rect, World};

type Outcome = Result<(), Box<dyn Error>>;

const LEVEL: &str = r#"{
    "format": 1,
    "grid": [[4, 7, 0, 2, 9], [1, 3, 8, 5, 0], [0, 6, 2, 0, 7], [5, 9, 4, 3, 1], [8, 0, 6, 2, 5]],
    "ops": "+++-***/",
    "target": "2025"
}"#;

/// Searches, solves, generates and walks, and says what came of each. It is the same on every platform.
///
/// # Errors
/// Whatever a library returns, though nothing here should fail.
pub fn report(seed: u64) -> Result<String, Box<dyn Error>> {
    let (level, mut out) = (Level::from_json(LEVEL)?, String::new());
    search(&level, &mut out)?;
    solve(&level, &mut out)?;
    make_levels(seed, &mut out)?;
    walk(seed, &mut out)?;
    open_vaults(seed, &mut out)?;
    Ok(out)
}

/// Gives the [`report`]. An error traps.
#[unsafe(export_name = "combinatory_report")]
extern "C" fn export(seed: u64) -> usize {
    crate::exchange(|_| report(seed).expect("the report can be made"))
}

fn search(level: &Level, out: &mut String) -> Outcome {
    let lists = [
        ("complete", Options::new()),
        // Where no thread can be started, the caller does all the work.
        ("complete, asking for four threads", Options::new().threads(4)),
        // Work is counted, so a budget of it stops at the same place everywhere.
        ("complete, on a budget", Options::new().max_work(100_000)),
    ];
    for (name, options) in lists {
        let found = values(level, &options)?;
        let hash = fingerprint(found.iter().flat_map(|value| format!("{value} ").into_bytes()));
        writeln!(out, "{name}: {} values, hash {hash}, stopped {:?}", found.len(), found.stopped())?;
    }
    let found = classic(level, &Options::new())?;
    writeln!(out, "classic: {} values, hash {}", found.len(), fingerprint(found.iter().flat_map(f64::to_le_bytes)))?;
    Ok(())
}

fn solve(level: &Level, out: &mut String) -> Outcome {
    let options = Options::new();
    let route = solve_shortest(level, &options)?.solved().ok_or("the level can be won")?;
    writeln!(out, "solve: {route}, one of {} routes", count_routes(level, &options)?.count())?;

    let (mut search, mut slices) = (hint_sliced(level, &options), 1);
    let hint = loop {
        match search.advance(100_000)? {
            Some(outcome) => break outcome.solved().and_then(|hint| hint.next()).ok_or("there is a next move")?,
            None => slices += 1,
        }
    };
    writeln!(out, "hint: {hint}, after {slices} slices and {} work", search.work())?;
    Ok(())
}

fn make_levels(seed: u64, out: &mut String) -> Outcome {
    let options = Options::new();
    let mut describe = |name: &str, level: Level| {
        writeln!(out, "{name}: {}, file hash {}", level.to_share_code(), fingerprint(level.to_json().into_bytes()))
    };
    for band in Band::ALL {
        describe(&format!("generate {band}"), generate(seed, &LevelSpec::new().band(band), &options)?)?;
    }
    describe("daily", daily(Date::new(2026, 12, 25).ok_or("the date exists")?, &options)?)?;
    Ok(())
}

fn walk(seed: u64, out: &mut String) -> Outcome {
    // Far past what a 32-bit `usize` can count.
    let mut world = World::new(|at: Position| (at.x ^ at.y) as u8);
    let mut digger = world.digger();
    digger.move_by(&mut world, 1 << 50, -(1 << 40))?;
    for direction in Direction::ALL.into_iter().flat_map(|direction| [direction; 100]) {
        digger.step(&mut world, direction)?;
    }
    let hash = fingerprint(world.tiles(Rect::ALL).map(|(_, &tile)| tile));
    writeln!(out, "walk: {} grids on {} tiers, hash {hash}", world.grid_count(), world.tiers())?;

    let mut game = Setup::new(seed).begin();
    Player::new("avoid:desert".parse()?, seed).play(&mut game, 5000);
    writeln!(out, "game: {} encounters, save hash {}", game.encounters(), fingerprint(game.to_bytes()))?;
    Ok(())
}

/// Follows the compass, and solves each vault that it comes to.
fn open_vaults(seed: u64, out: &mut String) -> Outcome {
    let mut expedition = Expedition::new(seed);
    for turn in 0..300 {
        let actions: Vec<_> = if let Some(attempt) = expedition.attempt() {
            let route = solve_shortest(attempt.game(), &Options::new())?.solved().ok_or("the vault can be won")?;
            route.iter().flat_map(|&next| Action::to_play(next)).collect()
        } else {
            let way = expedition.way_to(expedition.goal()).first().copied();
            vec![Action::Go(way.unwrap_or(Direction::ALL[turn % 4]))]
        };
        actions.into_iter().for_each(|action| _ = expedition.act(action));
    }
    writeln!(out, "vaults: {} open, save hash {}", expedition.opened(), fingerprint(expedition.to_save().to_bytes()))?;
    Ok(())
}

/// FNV-1a, since the standard library's hashes may differ between platforms.
fn fingerprint(bytes: impl IntoIterator<Item = u8>) -> String {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, mix))
}
