//! Rooms and other things that the maker has drawn.

pub(crate) mod draft;
mod text;

use std::collections::BTreeMap;

use super::Kind;
use crate::theme::{Biome, DataError, document};
use crate::{Position, Rect};

/// The longest side of a structure. It lies in one region, and any longer would reach past the region's neighbours.
pub const MAX_STRUCTURE_SIDE: u32 = 64;

/// The version of the text.
const FORMAT: u64 = 1;
/// The symbol for a tile that the structure leaves as it is.
pub(crate) const UNDRAWN: char = '?';
pub(crate) const STANDARD_SYMBOLS: [(char, Kind); 7] = [
    ('.', Kind::Floor),
    ('%', Kind::Rock),
    ('*', Kind::Ore),
    ('~', Kind::Pool),
    ('"', Kind::Flora),
    ('$', Kind::Item),
    ('#', Kind::Wall),
];

/// A drawing, and the rule for where it stands. It takes the look of the region that its centre is in.
///
/// Its text is some settings, an empty line, and the drawing:
///
/// ```
/// use tile_world::terrain::{Kind, Ledger, Structure, Terrain};
/// use tile_world::{Position, theme::Themes};
///
/// let shrine: Structure = "\
/// name: shrine
/// themes: ice, crystal
/// spacing: 60
/// A: floor
///
/// ?###?
/// %.A.%
/// ?#.#?"
///     .parse()?;
/// let world = Ledger::fixed(Terrain::new(7, Themes::built_in()).with_structures([shrine])?);
/// let site = world.nearest_site(Position::ORIGIN, 1000, |_| true).unwrap();
/// let altar = world.tile(site.positions_of('A').next().unwrap());
/// assert_eq!((altar.kind(), altar.symbol()), (Kind::Floor, Some('A')));
/// # Ok::<(), tile_world::theme::DataError>(())
/// ```
///
/// | setting | says | default |
/// | --- | --- | --- |
/// | `name` | what it is called, which also seeds its sites | |
/// | `themes` | the themes that it stands in | all |
/// | `spacing` | the side of the squares that each have one site, at least 16, and 2 more than its own | 80, or none with `at` |
/// | `chance` | the percentage of those sites that are used | 100 |
/// | `at` | `x, y` of the centre of a site that every seed has; it may be repeated | |
/// | a letter or digit | the [`Kind`] of the tiles drawn with it, which the game can then find | |
///
/// The other symbols are `#` wall, `%` rock, `*` ore, `.` floor, `~` pool, `"` flora and `$` item. A `?` or a space leaves
/// the ground as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Structure {
    name: String,
    themes: Vec<String>,
    pub(super) spacing: Option<u32>,
    pub(super) chance: u8,
    pub(super) pins: Vec<Position>,
    marks: BTreeMap<char, Kind>,
    width: u32,
    /// Row by row, in ASCII.
    symbols: Vec<u8>,
}

impl Structure {
    /// The name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The themes that it stands in, in order of name. With none, it stands in all.
    pub fn themes(&self) -> &[String] {
        &self.themes
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.symbols.len() as u32 / self.width
    }

    pub(super) fn suits(&self, biome: &Biome) -> bool {
        self.themes.is_empty() || self.themes.iter().any(|name| name == biome.theme().name())
    }

    /// The symbol at `at`, when the structure covers `area`.
    pub(super) fn symbol_at(&self, area: Rect, at: Position) -> u8 {
        self.symbols[super::scene::offset_in(area, at)]
    }

    pub(super) fn kind_of(&self, symbol: char) -> Option<Kind> {
        let standard = STANDARD_SYMBOLS.iter().find(|&&(known, _)| known == symbol);
        standard.map(|(_, kind)| kind).or_else(|| self.marks.get(&symbol)).copied()
    }

    pub(super) fn invalid(&self, problem: impl Into<String>) -> DataError {
        DataError::invalid(document::place("structure", &self.name), problem)
    }
}
