//! Themes, terrain, taste, the game and its saves, through the public interface.

mod choices;
mod game;
mod own_kinds;
mod players;
mod saves;
mod steering;
mod support;
mod taste;
mod terrain;
mod themes;
mod variety;
