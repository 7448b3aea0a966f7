//! Reading a recipe, with a line and a cause for whatever is wrong.

use combinatory_core::{Chapter, OpBag};
use toml::de::DeTable;

use super::field::{Field, fields, line_of};
use super::{Plan, Recipe, check_count};
use crate::levels::names;
use crate::{Error, LevelSpec};

const RULE_KEYS: &[&str] = &["start_tile", "finish", "whole", "floor", "ceiling"];
const SPEC_KEYS: &[&str] = &[
    "ops",
    "needs",
    "bag",
    "moves",
    "tiles",
    "tile_set",
    "max_factor",
    "shapes",
    "sketch",
    "target",
    "insight",
    "difficulty",
    "rules",
    "min_moves",
    "size",
    "holes",
    "unique",
    "whole_steps",
    "fractional_target",
];
const CHAPTER_KEYS: &[&str] = &["name", "about", "levels", "unlock_stars"];
const TOP_KEYS: &[&str] = &["name", "levels", "chapter"];

/// The levels of a chapter that does not say.
const USUAL_LEVELS: usize = 10;
/// The stars of a generated level.
const STARS: usize = 3;

pub(super) fn recipe(text: &str) -> Result<Recipe, Error> {
    if text.len() > Recipe::MAX_BYTES {
        let cause = format!("the recipe is past the limit of {} KiB", Recipe::MAX_BYTES >> 10);
        return Err(Error::BadRecipe { line: line_of(text, Recipe::MAX_BYTES), cause });
    }
    // A recipe is kept in the packs that it makes, which must not depend on the editor that saved it.
    let text = &text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let table = DeTable::parse(text).map_err(|error| Error::BadRecipe {
        line: line_of(text, error.span().map_or(0, |span| span.start)),
        cause: format!("this is not TOML: {}", error.message()),
    })?;

    let mut name = None;
    let mut levels = None;
    let mut chapters = Vec::new();
    let mut shared = Draft::default();
    for field in fields(text, table.get_ref()) {
        match field.key {
            "name" => name = Some(field.string()?.to_owned()),
            "levels" => levels = Some(field),
            "chapter" => chapters = field.items(),
            _ => shared.set(field, TOP_KEYS)?,
        }
    }
    if let Some(levels) = levels {
        if !chapters.is_empty() {
            return Err(levels.error("where there are chapters, this key belongs in a chapter, under [[chapter]]"));
        }
        let count = levels.whole::<u32>()? as usize;
        check_count(count).map_err(|error| levels.error(error))?;
        let plans = vec![shared.into_plan(Chapter::new("", count), levels)?];
        return Ok(Recipe { text: text.clone(), name, plans, has_chapters: false, count });
    }
    if chapters.is_empty() {
        let cause = "the recipe has no chapter; begin each with [[chapter]], or give the number of levels".to_owned();
        return Err(Error::BadRecipe { line: line_of(text, text.trim_end().len()), cause });
    }
    let mut plans = Vec::new();
    let mut count = 0;
    for (field, number) in chapters.into_iter().zip(1..) {
        let plan = chapter(field, number, count, shared.clone())?;
        count += plan.chapter.levels;
        plans.push(plan);
    }
    Ok(Recipe { text: text.clone(), name, plans, has_chapters: true, count })
}

/// Refuses a table that sets its board or its tiles twice. `text` is a recipe that has been read.
pub(super) fn check_rival_keys(text: &str) -> Result<(), Error> {
    let table = DeTable::parse(text).expect("the recipe has been read");
    let top = fields(text, table.get_ref());
    check_one_board(&top)?;
    check_tiles_once(&top)?;
    for chapter in top.iter().filter(|field| field.key == "chapter").flat_map(Field::items) {
        let chapter = chapter.table()?;
        check_one_board(&chapter)?;
        check_tiles_once(&chapter)?;
    }
    Ok(())
}

fn check_tiles_once(table: &[Field]) -> Result<(), Error> {
    let given: Vec<_> = table.iter().filter(|field| matches!(field.key, "tiles" | "tile_set")).collect();
    match given[..] {
        [first, other] => Err(other.error(format_args!("the tiles are already set by {}; give only one", first.key))),
        _ => Ok(()),
    }
}

fn check_one_board(table: &[Field]) -> Result<(), Error> {
    let is_square = |field: &Field| matches!(field.key, "size" | "holes");
    let mut boards = table.iter().filter(|field| is_square(field) || matches!(field.key, "shapes" | "sketch"));
    let Some(first) = boards.next() else { return Ok(()) };
    match boards.find(|other| !is_square(first) || !is_square(other)) {
        Some(other) => Err(other.error(format_args!("the board is already set by {}; give only one", first.key))),
        None => Ok(()),
    }
}

/// Reads a chapter that has `before` levels before it.
fn chapter<'a>(header: Field<'a>, number: usize, before: usize, mut draft: Draft<'a>) -> Result<Plan, Error> {
    let mut chapter = Chapter::new(format!("Chapter {number}"), USUAL_LEVELS);
    let mut sized_at = header;
    for field in header.table()? {
        match field.key {
            "name" => field.string()?.clone_into(&mut chapter.name),
            "about" => chapter.about = Some(field.string()?.to_owned()),
            "levels" => {
                chapter.levels = field.whole::<u32>()? as usize;
                sized_at = field;
            }
            "unlock_stars" => {
                chapter.unlock_stars = field.whole::<u32>()? as usize;
                if chapter.unlock_stars > STARS * before {
                    let most = STARS * before;
                    return Err(
                        field.error(format_args!("the chapters before it give {most} stars, so it could never open"))
                    );
                }
            }
            _ => draft.set(field, CHAPTER_KEYS)?,
        }
    }
    if chapter.levels == 0 {
        return Err(sized_at.error("a chapter has at least one level"));
    }
    check_count(before.saturating_add(chapter.levels)).map_err(|error| sized_at.error(error))?;
    draft.into_plan(chapter, header)
}

/// A spec, with the fields that made it.
#[derive(Clone, Default)]
struct Draft<'a> {
    spec: LevelSpec,
    given: Vec<Field<'a>>,
}

impl<'a> Draft<'a> {
    /// Checks the spec. A flaw is blamed on the key that caused it, or else on `header`.
    fn into_plan(self, chapter: Chapter, header: Field) -> Result<Plan, Error> {
        match self.spec.find_flaw() {
            Ok(()) => Ok(Plan { chapter, spec: self.spec, line: header.line() }),
            Err((key, cause)) => match self.given.iter().rfind(|field| field.key == key) {
                Some(field) => Err(field.error(cause)),
                None => Err(header.error(cause)),
            },
        }
    }

    /// Applies a field. `others` are the keys that its table may have besides those of a spec.
    fn set(&mut self, field: Field<'a>, others: &[&str]) -> Result<(), Error> {
        let bag = || OpBag::new(field.ops()?).map_err(|error| field.error(error));
        let spec = &mut self.spec;
        match field.key {
            "ops" => *spec = spec.clone().ops(field.ops()?),
            "needs" => spec.needs = bag()?,
            "bag" => spec.bag = Some(bag()?),
            "moves" => {
                let (fewest, most) = field.range::<u8>()?.into_inner();
                spec.moves = Some(fewest.into()..=most.into());
            }
            "tiles" if field.items().len() > 2 => {
                return Err(field.error("this key takes the lowest and the highest; for a list of tiles, use tile_set"));
            }
            "tiles" => *spec = spec.clone().tiles(field.range()?),
            "tile_set" => {
                let tiles: Vec<i32> = field.items().iter().map(Field::whole).collect::<Result<_, _>>()?;
                *spec = spec.clone().tile_set(tiles);
            }
            "max_factor" if field.is_none() => spec.max_factor = None,
            "max_factor" => spec.max_factor = Some(field.whole()?),
            // A chapter's own kind of board replaces the one that is set for all chapters.
            "shapes" => {
                let shapes = field.items().iter().map(Field::parse).collect::<Result<_, _>>()?;
                *spec = LevelSpec { shapes, sketch: None, size: None, hole_percent: None, ..spec.clone() };
            }
            "sketch" => {
                let sketch = Some(field.parse()?);
                *spec = LevelSpec { sketch, shapes: Vec::new(), size: None, hole_percent: None, ..spec.clone() };
            }
            "size" => {
                let size = Some(field.whole::<u8>()?.into());
                *spec = LevelSpec { size, shapes: Vec::new(), sketch: None, ..spec.clone() };
            }
            "holes" => {
                let hole_percent = Some(field.whole()?);
                *spec = LevelSpec { hole_percent, shapes: Vec::new(), sketch: None, ..spec.clone() };
            }
            "min_moves" => *spec = spec.clone().min_moves(field.whole::<u8>()?.into()),
            "unique" => spec.unique = field.flag()?,
            "whole_steps" => spec.whole_steps = field.flag()?,
            "fractional_target" => *spec = spec.clone().fractional_target(field.flag()?),
            "target" => spec.target = field.bound()?,
            "insight" => spec.insight = Some(field.parse()?),
            "difficulty" => spec.ratings = field.ratings()?,
            "rules" => field.table()?.into_iter().try_for_each(|rule| self.set_rule(rule, RULE_KEYS))?,
            _ => return self.set_rule(field, &[others, SPEC_KEYS, RULE_KEYS].concat()),
        }
        self.given.push(field);
        Ok(())
    }

    fn set_rule(&mut self, field: Field<'a>, known: &[&str]) -> Result<(), Error> {
        let rules = &mut self.spec.rules;
        match field.key {
            "start_tile" => rules.start_tile = field.parse()?,
            "finish" => rules.finish = field.parse()?,
            "whole" => rules.whole = field.flag()?,
            "floor" => rules.floor = field.bound()?,
            "ceiling" => rules.ceiling = field.bound()?,
            _ => return Err(unknown(field, known)),
        }
        self.given.push(field);
        Ok(())
    }
}

fn unknown(field: Field, known: &[&str]) -> Error {
    let is_near = |key: &&&str| field.key.len() < 40 && strsim::jaro_winkler(field.key, key) > 0.85;
    match known.iter().filter(is_near).min_by_key(|key| strsim::levenshtein(field.key, key)) {
        _ if CHAPTER_KEYS.contains(&field.key) => field.error("this key belongs in a chapter, under [[chapter]]"),
        Some(meant) => field.error(format_args!("unknown key; did you mean {meant}?")),
        None => field.error(format_args!("unknown key; the keys here are {}", names::list(known, "and"))),
    }
}
