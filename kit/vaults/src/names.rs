//! The names of things, for a catalogue to translate. It shows any that it does not know as they are.

use combinatory_words::Message;

/// A theme.
pub fn theme(name: &str) -> Message {
    Message::new("vault-theme").with("name", name)
}

/// An ore or an item.
pub fn find(name: &str) -> Message {
    Message::new("vault-find").with("name", name)
}

/// An operation, or the shape of a board.
pub(crate) fn kind(name: &str) -> Message {
    Message::new("vault-kind").with("name", name)
}
