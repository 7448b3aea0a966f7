//! Themes, terrain, taste, the game and its saves, through the public interface.

mod choices;
mod game;
mod learning;
mod own_kinds;
#[expect(dead_code, reason = "the benchmark runs the other checks")]
mod players;
mod saves;
mod steering;
mod support;
mod taste;
mod terrain;
mod themes;
mod variety;
