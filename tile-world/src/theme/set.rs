use std::sync::Arc;

use serde::Deserialize;

use super::document::{self, DataError, THEMES_FORMAT};
use super::{Biome, MAX_THEMES, Theme, Tileset};

/// The valid themes of one world: at least one. They are kept in order of name, so the order of adding changes nothing.
///
/// Cloning is cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Themes(Arc<[Arc<Theme>]>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ThemeFile {
    #[serde(deserialize_with = "document::whole")]
    format: u64,
    themes: Vec<Theme>,
}

impl Themes {
    /// The theme file behind [`Themes::built_in`], to copy from. A copy has the same caves, with its ores and items in
    /// other places.
    pub const BUILT_IN_JSON: &str = include_str!("built_in.json");

    /// `crystal`, `desert`, `fire`, `ice`, `rainforest` and `reef`.
    pub fn built_in() -> Self {
        // The rows are not sorted, because every seed's deposits depend on their order in this file.
        let file: ThemeFile = document::read(Self::BUILT_IN_JSON, THEMES_FORMAT).expect("the built-in file is valid");
        Self::new(file.themes).expect("the built-in themes are valid")
    }

    /// Checks each theme, and that no two share a name.
    pub fn new(themes: impl IntoIterator<Item = Theme>) -> Result<Self, DataError> {
        let mut themes: Vec<_> = themes.into_iter().take(MAX_THEMES + 1).map(Arc::new).collect();
        if !(1..=MAX_THEMES).contains(&themes.len()) {
            return Err(DataError::invalid("themes", format!("there must be from 1 to {MAX_THEMES}")));
        }
        themes.iter().try_for_each(|theme| theme.check())?;
        Tileset::check_total(themes.iter().filter_map(|theme| theme.tileset()))?;
        themes.sort_by(|a, b| a.name().cmp(b.name()));
        match themes.windows(2).find(|pair| pair[0].name() == pair[1].name()) {
            Some(pair) => Err(DataError::invalid(document::place("theme", pair[0].name()), "it is defined twice")),
            None => Ok(Self(themes.into())),
        }
    }

    /// Reads a theme file. A misspelt key is an error.
    ///
    /// In format 2, the order of a theme's traits, ores and items changes nothing. In format 1, the order of the rows
    /// decides which deposit lies where.
    pub fn from_json(text: &str) -> Result<Self, DataError> {
        let ThemeFile { format, mut themes } = document::read(text, THEMES_FORMAT)?;
        if format > 1 {
            themes.iter_mut().for_each(Theme::sort_rows);
        }
        Self::new(themes)
    }

    /// The themes of both sets.
    pub fn with(&self, more: &Self) -> Result<Self, DataError> {
        Self::new(self.iter().chain(more.iter()).cloned())
    }

    /// The theme of this name, or an error that lists the names that there are.
    pub fn find(&self, name: &str) -> Result<&Theme, DataError> {
        self.known_index(name).map(|index| &*self.0[index])
    }

    /// A region of the theme of this name, as it was written. It is for a game that places some regions itself, or that
    /// [restores](Biome#saving) them.
    pub fn biome(&self, name: &str) -> Result<Biome, DataError> {
        self.known_index(name).map(|index| self.biome_at(index))
    }

    /// The themes, in order of name.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Theme> + Clone {
        self.0.iter().map(Arc::as_ref)
    }

    /// The number of themes.
    #[expect(clippy::len_without_is_empty, reason = "a set is never empty")]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// The index of a theme, drawn by weight alone. With equal weights it is the draw of generator 1.
    pub(crate) fn draw_index(&self, seed: u64) -> usize {
        let weights = self.iter().map(|theme| theme.weight().into());
        crate::dice::Dice::new(seed).weighted(weights).expect("no weight is zero")
    }

    fn known_index(&self, name: &str) -> Result<usize, DataError> {
        self.index_of(name).ok_or_else(|| DataError::UnknownTheme {
            name: name.to_owned(),
            known: self.iter().map(|theme| theme.name().to_owned()).collect(),
        })
    }

    pub(crate) fn index_of(&self, name: &str) -> Option<usize> {
        self.0.binary_search_by(|theme| theme.name().cmp(name)).ok()
    }

    /// The theme at `index`, as it was written.
    pub(crate) fn biome_at(&self, index: usize) -> Biome {
        Biome::plain(self.0[index].clone())
    }
}
