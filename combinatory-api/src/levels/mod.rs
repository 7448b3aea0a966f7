//! Where levels come from, and the forms that they are passed on in.

mod examples;
mod generate;
mod share;
mod verify;

pub use examples::{EXAMPLES, Example, ExampleEntry, Examples};
pub use generate::{Daily, Generate};
pub use share::{Share, ShareCode, Show};
pub use verify::{LevelFault, Verified, Verify};
