//! Burrow: dig for embers and light three shrines, while something hunts you. `README.md` has a map of the source.

mod art;
mod block;
mod caves;
mod demo;
mod play;
mod screen;
mod stalker;

use std::path::PathBuf;
use std::process::exit;

use anyhow::{Context, bail};
use macroquad::prelude::*;
use tile_world::Direction;

use crate::play::{Command, Play};
use crate::screen::Screen;

const USAGE: &str = "usage: burrow [--save FILE] [--seed N] [--demo FRAMES]";
const KEYS: [([KeyCode; 2], Direction); 4] = [
    ([KeyCode::Up, KeyCode::W], Direction::North),
    ([KeyCode::Right, KeyCode::D], Direction::East),
    ([KeyCode::Down, KeyCode::S], Direction::South),
    ([KeyCode::Left, KeyCode::A], Direction::West),
];
/// The seconds between two turns while a key is held.
const REPEAT: f64 = 0.15;

struct Options {
    save: PathBuf,
    seed: u64,
    /// The game plays itself, a turn to each frame, and then quits.
    demo_frames: Option<u64>,
}

fn main() -> anyhow::Result<()> {
    let options = options()?;
    let play = Play::open(&options.save, options.seed)?;
    let window = Conf { window_title: "Burrow".into(), window_width: 960, window_height: 640, ..Conf::default() };
    macroquad::Window::from_config(window, async move {
        if let Err(error) = run(play, &options).await {
            eprintln!("Error: {error}");
            exit(1);
        }
    });
    Ok(())
}

fn options() -> anyhow::Result<Options> {
    let mut options = Options { save: "burrow.redb".into(), seed: miniquad::date::now() as u64, demo_frames: None };
    let mut args = std::env::args_os().skip(1);
    while let Some(flag) = args.next() {
        let value = args.next().context(USAGE)?;
        let number = || value.to_str().and_then(|text| text.parse().ok()).context(USAGE);
        match flag.to_str() {
            Some("--seed") => options.seed = number()?,
            Some("--demo") => options.demo_frames = Some(number()?),
            Some("--save") => options.save = value.into(),
            _ => bail!(USAGE),
        }
    }
    Ok(options)
}

async fn run(mut play: Play, options: &Options) -> anyhow::Result<()> {
    prevent_quit();
    let mut screen = Screen::new(play.state.miner);
    let mut last_turn = 0.0;
    for _ in 0..options.demo_frames.unwrap_or(u64::MAX) {
        if is_quit_requested() || is_key_pressed(KeyCode::Escape) {
            break;
        }
        let command = if options.demo_frames.is_some() { Some(demo::choose(&play)) } else { typed(last_turn) };
        if let Some(command) = command {
            play.act(command)?;
            last_turn = get_time();
        }
        screen.draw(&mut play);
        next_frame().await;
    }
    play.save()?;
    println!("Saved in {}: {} turns, {} lit.", options.save.display(), play.state.turn, play.state.lit.len());
    Ok(())
}

fn typed(last_turn: f64) -> Option<Command> {
    let way = |is_on: fn(KeyCode) -> bool| KEYS.into_iter().find(|(keys, _)| keys.iter().any(|&key| is_on(key)));
    let held = || way(is_key_down).filter(|_| get_time() - last_turn > REPEAT);
    let go = || way(is_key_pressed).or_else(held).map(|(_, direction)| Command::Go(direction));
    is_key_pressed(KeyCode::Space).then_some(Command::Build).or_else(go)
}
