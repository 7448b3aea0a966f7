//! Rooms and other things that the maker has drawn, and their text.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Kind;
use crate::theme::{Biome, DataError, MAX_DOCUMENT_BYTES, MAX_THEMES, document};
use crate::{Position, Rect};

/// The longest side of a structure. It lies in one region, and any longer would reach past the region's neighbours.
pub const MAX_STRUCTURE_SIDE: u32 = 64;

/// The version of the text.
const FORMAT: u64 = 1;
/// About one to a screen.
const DEFAULT_SPACING: u32 = 80;
/// Any closer, and finding those of one chunk would cost more than generating it.
const SPACINGS: RangeInclusive<u32> = 16..=1_000_000;
const MAX_PINS: usize = 16;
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

/// A structure that is being read, from text or from a Tiled map. Its errors leave it to the reader to say where.
pub(crate) struct Draft {
    structure: Structure,
    given: Vec<String>,
}

impl Draft {
    pub fn new() -> Self {
        let (name, themes, pins, marks, symbols) = Default::default();
        let structure = Structure { name, themes, spacing: None, chance: 100, pins, marks, width: 0, symbols };
        Self { structure, given: Vec::new() }
    }

    pub fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        if key != "at" && self.given.iter().any(|given| given == key) {
            return Err(format!("`{key}` is set twice"));
        }
        let structure = &mut self.structure;
        match (key, key.as_bytes()) {
            ("format", _) if value.parse() == Ok(FORMAT) => {}
            ("format", _) => return Err(format!("it has format {}, and this version reads {FORMAT}", quoted(value))),
            ("name", _) => structure.name = name(value)?,
            ("themes", _) => structure.themes = names(value)?,
            ("spacing", _) => structure.spacing = Some(number(key, value, SPACINGS)?),
            ("chance", _) => structure.chance = number(key, value, 1..=100)? as u8,
            ("at", _) if structure.pins.len() == MAX_PINS => {
                return Err(format!("`at` is over the limit of {MAX_PINS}"));
            }
            ("at", _) => structure.pins.push(position(value)?),
            (_, &[mark]) if mark.is_ascii_alphanumeric() => _ = structure.marks.insert(mark.into(), kind(value)?),
            _ => {
                let known = "name, themes, spacing, chance, at, and one letter or digit";
                return Err(format!("there is no setting {}; the settings are {known}", quoted(key)));
            }
        }
        self.given.push(key.to_owned());
        Ok(())
    }

    /// Makes room for a drawing, none of which is drawn yet.
    pub fn resize(&mut self, width: usize, height: usize) -> Result<(), String> {
        if width.min(height) == 0 {
            return Err("it has no drawing, which follows the settings and an empty line".into());
        }
        if width.max(height) > MAX_STRUCTURE_SIDE as usize {
            return Err(format!("it is {width}×{height}, over the limit of {MAX_STRUCTURE_SIDE} a side"));
        }
        (self.structure.width, self.structure.symbols) = (width as u32, vec![UNDRAWN as u8; width * height]);
        Ok(())
    }

    pub fn draw(&mut self, column: usize, row: usize, symbol: char) -> Result<(), String> {
        match self.structure.kind_of(symbol) {
            Some(_) => self.structure.symbols[row * self.structure.width as usize + column] = symbol as u8,
            None if symbol == UNDRAWN || symbol == ' ' => {}
            None if symbol.is_ascii_alphanumeric() => {
                return Err(format!("`{symbol}` has no kind; give it one with a setting such as `{symbol}: floor`"));
            }
            None => return Err(format!("{symbol:?} is not one of # % * . ~ \" $ ?, a letter or a digit")),
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Structure, DataError> {
        let mut structure = self.structure;
        if structure.name.is_empty() {
            return Err(DataError::invalid("its settings", "there is no `name`"));
        }
        structure.spacing = structure.spacing.or(structure.pins.is_empty().then_some(DEFAULT_SPACING));
        structure.pins.sort_unstable();
        let least = structure.width.max(structure.height()) + 2;
        match structure.spacing.filter(|&spacing| spacing < least) {
            Some(spacing) => Err(structure.invalid(format!("its spacing is {spacing}, and its size needs {least}"))),
            None => Ok(structure),
        }
    }
}

/// How text from a file is shown in a message.
pub(crate) fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(40).collect::<String>())
}

fn name(text: &str) -> Result<String, String> {
    document::check_name(text).map(|()| text.to_owned())
}

fn names(list: &str) -> Result<Vec<String>, String> {
    let mut names =
        list.split(',').take(MAX_THEMES + 1).map(|text| name(text.trim())).collect::<Result<Vec<_>, _>>()?;
    if names.len() > MAX_THEMES {
        return Err(format!("it has over {MAX_THEMES} themes"));
    }
    names.sort_unstable();
    names.dedup();
    Ok(names)
}

fn number(key: &str, text: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    let refusal = || format!("{key} is {}, and must be from {} to {}", quoted(text), range.start(), range.end());
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(refusal)
}

fn position(text: &str) -> Result<Position, String> {
    let read = |(x, y): (&str, &str)| Some(Position::new(x.trim().parse().ok()?, y.trim().parse().ok()?));
    text.split_once(',').and_then(read).ok_or_else(|| format!("{} is not a position such as `4, -2`", quoted(text)))
}

pub(crate) fn kind(text: &str) -> Result<Kind, String> {
    Kind::DECIDED.iter().copied().find(|kind| kind.name() == text).ok_or_else(|| {
        let names: Vec<_> = Kind::DECIDED.iter().map(|kind| kind.name()).collect();
        format!("{} is not a kind of tile; the kinds are {}", quoted(text), names.join(", "))
    })
}

impl FromStr for Structure {
    type Err = DataError;

    fn from_str(text: &str) -> Result<Self, DataError> {
        if text.len() > MAX_DOCUMENT_BYTES {
            return Err(DataError::TooLarge);
        }
        let on_line = |number: usize| move |problem| DataError::invalid(format!("line {number}"), problem);
        let lines = text.trim_start_matches('\u{feff}').trim_end().lines().map(str::trim_end).zip(1..);
        let (mut lines, mut draft) = (lines.skip_while(|(line, _)| line.is_empty()), Draft::new());
        for (line, number) in lines.by_ref().take_while(|(line, _)| !line.is_empty()) {
            let expected = || "expected a setting such as `name: hut`, or an empty line before the drawing".to_owned();
            let set =
                line.split_once(':').ok_or_else(expected).and_then(|(key, value)| draft.set(key.trim(), value.trim()));
            set.map_err(on_line(number))?;
        }

        let rows: Vec<_> = lines.skip_while(|(line, _)| line.is_empty()).collect();
        let width = rows.iter().map(|(line, _)| line.chars().count()).max().unwrap_or(0);
        let first = rows.first().map_or(text.lines().count().max(1), |&(_, number)| number);
        draft.resize(width, rows.len()).map_err(on_line(first))?;
        for (row, (line, number)) in rows.into_iter().enumerate() {
            for (column, symbol) in line.chars().enumerate() {
                let place = |problem| DataError::invalid(format!("line {number}, column {}", column + 1), problem);
                draft.draw(column, row, symbol).map_err(place)?;
            }
        }
        draft.finish()
    }
}

/// The text that reads back as this structure.
impl fmt::Display for Structure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "format: {FORMAT}\nname: {}", self.name)?;
        if !self.themes.is_empty() {
            writeln!(f, "themes: {}", self.themes.join(", "))?;
        }
        self.spacing.iter().try_for_each(|spacing| writeln!(f, "spacing: {spacing}"))?;
        writeln!(f, "chance: {}", self.chance)?;
        self.pins.iter().try_for_each(|pin| writeln!(f, "at: {}, {}", pin.x, pin.y))?;
        self.marks.iter().try_for_each(|(mark, kind)| writeln!(f, "{mark}: {kind}"))?;
        writeln!(f)?;
        self.symbols.chunks(self.width as usize).try_for_each(|row| writeln!(f, "{}", String::from_utf8_lossy(row)))
    }
}
