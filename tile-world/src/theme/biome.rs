use std::sync::Arc;

use super::{Deposit, MAX_ENTRIES, Style, Theme};

/// What one region is made of: a theme, in its own style or a variant of it, with its own odds of each item.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Biome {
    theme: Arc<Theme>,
    pub(crate) style: Style,
    /// A weight for each of the theme's items, then zeros.
    pub(crate) drops: [u8; MAX_ENTRIES],
}

impl Biome {
    pub(super) fn plain(theme: Arc<Theme>) -> Self {
        let drops = std::array::from_fn(|index| theme.items().get(index).map_or(0, Deposit::weight));
        Self { style: *theme.style(), drops, theme }
    }

    /// The theme.
    pub fn theme(&self) -> &Theme {
        &self.theme
    }

    /// The looks and physics here.
    pub fn style(&self) -> &Style {
        &self.style
    }

    /// Whether the style was bred, and so differs from the theme's own.
    pub fn is_variant(&self) -> bool {
        self.style != *self.theme.style()
    }

    /// The theme's items, each with its weight here.
    pub fn drops(&self) -> impl Iterator<Item = (&Deposit, u8)> {
        self.theme.items().iter().zip(self.drops)
    }
}
