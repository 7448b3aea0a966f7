//! Where levels come from, and the forms that they are passed on in.

mod campaign;
mod examples;
mod generate;
mod packs;
mod print;
mod share;
mod verify;

pub use campaign::{Campaign, Dailies};
pub use examples::{EXAMPLES, Example, ExampleEntry, Examples};
pub use generate::{Daily, Generate};
pub use packs::{ListedChapter, ListedLevel, PackAction, PackChange, PackEdit, PackFile, PackList, PackListing};
pub use print::{FontFile, Print, Printed};
pub use share::{Share, ShareCode, Show};
pub use verify::{LevelFault, Verified, Verify};
