//! The memory of a ten-million-step walk, as the allocator counts it, and the size of its save.
//!
//! A simulated player shows the usual case. Two walks across open floor, which change nothing and differ only in how
//! far they see, tell the regions met from the area seen.

#![allow(missing_docs, clippy::print_stdout)]

use combinatory_benches::heap::{Counting, live_bytes};
use tile_world::Direction;
use tile_world::game::{Action, Game, Setup};
use tile_world::simulate::{Persona, Player};
use tile_world::theme::{Style, Theme, Themes};

const MARKS: [u64; 3] = [100_000, 1_000_000, 10_000_000];

/// What a walk may hold: the terrain nearby and the explored map, which are bounded, then the ledger and the changes.
const FIXED_BYTES: usize = 3 << 20;
/// A region's place and biome are 64 bytes, in a B-tree that a straight walk leaves half full.
const BYTES_PER_REGION: usize = 136;
const BYTES_PER_CHANGE: usize = 16;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// Acts until the digger has moved as many tiles as each mark, and reports there.
fn walk(name: &str, setup: Setup, mut act: impl FnMut(&mut Game)) {
    let before = live_bytes();
    let mut game = setup.begin();
    let mut steps = 0;
    for mark in MARKS {
        while steps < mark {
            let from = game.position();
            act(&mut game);
            steps += from.x.abs_diff(game.position().x) + from.y.abs_diff(game.position().y);
        }
        let bytes = live_bytes() - before;
        let regions = game.regions().len();
        let changed = game.tiles_changed();
        let (memory, save) = (bytes as f64 / 1e6, game.to_bytes().len() as f64 / 1e6);
        println!("{name:<26}{mark:>12}{regions:>10}{changed:>10}{memory:>12.1}{save:>10.2}");
        // The taste and its watcher are bounded, and so a part of the fixed bytes.
        assert!(game.taste().to_json().len() <= 128 << 10);
        assert!(bytes <= FIXED_BYTES + BYTES_PER_REGION * regions + BYTES_PER_CHANGE * changed as usize);
    }
}

fn main() {
    println!("{:<26}{:>12}{:>10}{:>10}{:>12}{:>10}", "walk", "steps", "regions", "changed", "memory MB", "save MB");
    let mut player = Player::new(Persona::Hasty, 7);
    walk("simulated player", Setup::new(7), |game| _ = player.step(game));

    for light in [3, 12] {
        let mut style = Style::default();
        style.openness = 100;
        style.pools = 0;
        style.light = light;
        let setup = Setup::new(7).themes(Themes::new([Theme::new("plain").with_style(style)]).unwrap());
        walk(&format!("open floor, {} tiles wide", 2 * light + 1), setup, |game| {
            game.act(Action::Go(Direction::East));
        });
    }
}
