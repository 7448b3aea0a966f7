//! What opening a vault gives.

use std::cmp::Ordering;

use combinatory_words::Message;

/// What opening a vault gives, permanently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Gain {
    /// Rock and ore take a blow less.
    Pick,
    /// Sight reaches two tiles further.
    Lamp,
    /// No sliding on ice, and no wading.
    Boots,
    /// Two more hearts.
    Charm,
    /// Hints cost less.
    Lens,
    /// Hazards take a heart less.
    Cloak,
    /// The end of the run.
    Crown,
    /// What every vault after the run holds.
    Gem,
}

impl Gain {
    /// The gains of a run, in order. What eases digging comes early, and the cloak so late that hazards matter throughout.
    pub const RUN: &[Self] = {
        use Gain::*;
        &[Pick, Lamp, Boots, Charm, Pick, Lens, Lamp, Cloak, Pick, Crown]
    };

    /// What the next vault holds, after this many have been opened.
    pub fn after(opened: usize) -> Self {
        Self::RUN.get(opened).copied().unwrap_or(Self::Gem)
    }

    /// Its key in the catalogue and the API, such as `lamp`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pick => "pick",
            Self::Lamp => "lamp",
            Self::Boots => "boots",
            Self::Charm => "charm",
            Self::Lens => "lens",
            Self::Cloak => "cloak",
            Self::Crown => "crown",
            Self::Gem => "gem",
        }
    }

    /// What a player calls it.
    pub fn title(self) -> Message {
        Message::new("vault-gain-name").with("gain", self.name())
    }

    /// What it does, as a sentence.
    pub fn effect(self) -> Message {
        Message::new("vault-gain-effect").with("gain", self.name())
    }

    /// What the vault of this index in the run holds and what that does, for a player who has `opened` so many.
    pub fn explain(index: usize, opened: usize) -> Message {
        let standing = match index.cmp(&opened) {
            Ordering::Less => Message::new("vault-gain-won"),
            Ordering::Equal => Message::new("vault-gain-next"),
            Ordering::Greater => Message::new("vault-gain-later").with("number", index + 1),
        };
        let gain = Self::after(index);
        standing.with("name", gain.title()).with("effect", gain.effect())
    }
}
