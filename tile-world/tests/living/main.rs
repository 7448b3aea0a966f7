//! Themes, terrain, taste, the game and its saves, through the public interface.

mod game;
mod players;
mod saves;
mod steering;
mod support;
mod taste;
mod terrain;
mod themes;
