use std::sync::Arc;

use super::document::{self, DataError};
use super::{Deposit, MAX_ENTRIES, Style, Theme, naming};

/// What one region is made of: a theme, in its own style or a variant of it, with its own odds of each ore and item.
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
/// let drops: Vec<u8> = biome.drops().map(|(_, weight)| weight).collect();
/// let ores: Vec<u8> = biome.ores().map(|(_, weight)| weight).collect();
///
/// assert_eq!(themes.biome(name)?.with_style(style)?.with_drops(&drops)?.with_ores(&ores)?, biome);
/// # Ok::<(), tile_world::theme::DataError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Biome {
    theme: Arc<Theme>,
    pub(crate) style: Style,
    /// A weight for each of the theme's items, then zeros.
    pub(crate) drops: [u8; MAX_ENTRIES],
    /// Likewise for its ores.
    pub(crate) ores: [u8; MAX_ENTRIES],
}

impl Biome {
    pub(super) fn plain(theme: Arc<Theme>) -> Self {
        let weights = |rows: &[Deposit]| std::array::from_fn(|index| rows.get(index).map_or(0, Deposit::weight));
        Self { style: *theme.style(), drops: weights(theme.items()), ores: weights(theme.ores()), theme }
    }

    /// Sets the looks and physics, if their numbers are in range.
    pub fn with_style(self, style: Style) -> Result<Self, DataError> {
        style.check().map_err(|problem| self.invalid(problem))?;
        Ok(Self { style, ..self })
    }

    /// Sets the weight of each of the theme's items, in their order. None may be 0.
    pub fn with_drops(self, weights: &[u8]) -> Result<Self, DataError> {
        Ok(Self { drops: self.table(weights, self.theme.items().len(), "items")?, ..self })
    }

    /// Sets the weight of each of the theme's ores, in their order. None may be 0.
    pub fn with_ores(self, weights: &[u8]) -> Result<Self, DataError> {
        Ok(Self { ores: self.table(weights, self.theme.ores().len(), "ores")?, ..self })
    }

    fn table(&self, weights: &[u8], count: usize, rows: &str) -> Result<[u8; MAX_ENTRIES], DataError> {
        if weights.len() != count || weights.contains(&0) {
            return Err(self.invalid(format!("it needs a weight from 1 to 255 for each of its {count} {rows}")));
        }
        Ok(std::array::from_fn(|index| weights.get(index).copied().unwrap_or(0)))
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

    /// A variant's own name, such as `Drowned Maze of Oravale`. A theme in its own style has none.
    pub fn variant_name(&self) -> Option<String> {
        self.is_variant().then(|| naming::variant_name(&self.theme, self.style))
    }

    /// The theme's ores, each with its weight here.
    pub fn ores(&self) -> impl Iterator<Item = (&Deposit, u8)> {
        self.theme.ores().iter().zip(self.ores)
    }

    /// The theme's items, each with its weight here.
    pub fn drops(&self) -> impl Iterator<Item = (&Deposit, u8)> {
        self.theme.items().iter().zip(self.drops)
    }
}
