//! What is shown in a terminal: results, messages, drawings, and the loop behind the full-screen games.

pub mod clue;
pub mod drawing;
pub mod histogram;
pub mod output;
pub mod screen;
