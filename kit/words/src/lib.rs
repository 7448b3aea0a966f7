//! All that a player reads, in one [Fluent](https://projectfluent.org) catalogue for each language.
//!
//! The engine makes a [`Message`], which is plain data. A [`Catalogue`] turns it into text.
//!
//! ```
//! use combinatory_words::{Catalogue, Message};
//!
//! let message = Message::new("advice-undo").with("count", 2usize);
//! assert_eq!(Catalogue::english().say(&message), "Hint: take back 2 moves.");
//! assert_eq!(Catalogue::shipped("de")?.say(&message), "Tipp: Nimm 2 Züge zurück.");
//! # Ok::<(), combinatory_words::Error>(())
//! ```
//!
//! A catalogue uses part of Fluent: text, `{ $argument }`, `{ "literal" }`, and variants that an argument selects. It
//! has no terms, references, attributes or functions. So no message can expand another, and a browser can show a
//! catalogue from its [`Table`], with no Fluent library.

mod catalogue;
mod check;
mod error;
mod locales;
mod message;
mod pattern;
mod table;

pub use catalogue::Catalogue;
pub use error::Error;
pub use message::{Arg, Message, number, sign};
pub use table::Table;
