//! The questions of the puzzle view. The page keeps the level and the game, so the server keeps nothing.

mod histogram;
pub mod library;
pub mod play;
mod sheet;
pub mod verdict;
