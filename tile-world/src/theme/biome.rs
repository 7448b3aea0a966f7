use std::sync::Arc;

use super::document::{self, DataError};
use super::{Deposit, MAX_ENTRIES, Style, Theme};

/// What one region is made of: a theme, in its own style or a variant of it, with its own odds of each item.
///
/// # Saving
///
/// A game with its own map keeps a biome as its theme's name, its [`Style`], which serde can write, and its weights.
///
/// ```
/// # use tile_world::theme::Themes;
/// # let themes = Themes::built_in();
/// # let biome = themes.biome("ice")?;
/// let (name, style) = (biome.theme().name(), *biome.style());
/// let weights: Vec<u8> = biome.drops().map(|(_, weight)| weight).collect();
///
/// assert_eq!(themes.biome(name)?.with_style(style)?.with_drops(&weights)?, biome);
/// # Ok::<(), tile_world::theme::DataError>(())
/// ```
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

    /// Sets the looks and physics, if their numbers are in range.
    pub fn with_style(self, style: Style) -> Result<Self, DataError> {
        style.check().map_err(|problem| self.invalid(problem))?;
        Ok(Self { style, ..self })
    }

    /// Sets the weight of each of the theme's items, in their order. None may be 0.
    pub fn with_drops(mut self, weights: &[u8]) -> Result<Self, DataError> {
        let count = self.theme.items().len();
        if weights.len() != count || weights.contains(&0) {
            return Err(self.invalid(format!("it needs a weight from 1 to 255 for each of its {count} items")));
        }
        self.drops[..count].copy_from_slice(weights);
        Ok(self)
    }

    fn invalid(&self, problem: String) -> DataError {
        DataError::invalid(document::place("a region of", self.theme.name()), problem)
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
