//! What opening a vault gives.

use std::fmt;

/// What opening a vault gives, permanently. It displays as its name and its use.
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

    /// Its name alone, such as `lamp`.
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
}

impl fmt::Display for Gain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Pick => "a better pick: rock takes a blow less",
            Self::Lamp => "a brighter lamp: you see further",
            Self::Boots => "spiked boots: no more sliding or wading",
            Self::Charm => "a charm: two more hearts",
            Self::Lens => "a lens: hints cost less",
            Self::Cloak => "a thick cloak: only lava still hurts",
            Self::Crown => "the Crown of the Deep",
            Self::Gem => "a gem for your crown",
        })
    }
}
