//! Reading a recipe, with a line and a cause for whatever is wrong.

use combinatory_core::{Chapter, OpBag};
use toml::de::DeTable;

use super::Recipe;
use super::field::{Field, fields, line_of};
use super::recipe::Plan;
use crate::levels::{batch, names};
use crate::{Design, Error};

const RULE_KEYS: &[&str] = &["start_tile", "finish", "whole", "floor", "ceiling"];
const DESIGN_KEYS: &[&str] =
    &["ops", "needs", "bag", "moves", "tiles", "shapes", "sketch", "target", "insight", "difficulty", "rules"];
const CHAPTER_KEYS: &[&str] = &["name", "about", "levels", "unlock_stars"];
const TOP_KEYS: &[&str] = &["name", "chapter"];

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

    let (mut name, mut chapters, mut shared) = (None, Vec::new(), Draft::default());
    for field in fields(text, table.get_ref()) {
        match field.key {
            "name" => name = Some(field.string()?.to_owned()),
            "chapter" => chapters = field.items(),
            _ => shared.set(field, TOP_KEYS)?,
        }
    }
    if chapters.is_empty() {
        let cause = "the recipe has no chapter; begin each with [[chapter]]".to_owned();
        return Err(Error::BadRecipe { line: line_of(text, text.trim_end().len()), cause });
    }
    let (mut plans, mut count) = (Vec::new(), 0);
    for (field, number) in chapters.into_iter().zip(1..) {
        let plan = chapter(field, number, count, shared.clone())?;
        count += plan.chapter.levels;
        plans.push(plan);
    }
    Ok(Recipe { text: text.clone(), name, plans, count })
}

/// Reads a chapter that has `before` levels before it.
fn chapter<'a>(header: Field<'a>, number: usize, before: usize, mut draft: Draft<'a>) -> Result<Plan, Error> {
    let (mut chapter, mut sized_at) = (Chapter::new(format!("Chapter {number}"), USUAL_LEVELS), header);
    for field in header.table()? {
        match field.key {
            "name" => field.string()?.clone_into(&mut chapter.name),
            "about" => chapter.about = Some(field.string()?.to_owned()),
            "levels" => (chapter.levels, sized_at) = (field.whole::<u32>()? as usize, field),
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
    batch::check_count(before.saturating_add(chapter.levels)).map_err(|error| sized_at.error(error))?;
    match draft.design.flaw() {
        None => Ok(Plan { chapter, design: draft.design, line: header.line() }),
        Some((key, cause)) => Err(draft.given.iter().rfind(|field| field.key == key).unwrap_or(&header).error(cause)),
    }
}

/// A design, with the fields that made it.
#[derive(Clone, Default)]
struct Draft<'a> {
    design: Design,
    given: Vec<Field<'a>>,
}

impl<'a> Draft<'a> {
    /// Applies a field. `others` are the keys that its table may have besides those of a design.
    fn set(&mut self, field: Field<'a>, others: &[&str]) -> Result<(), Error> {
        let bag = || OpBag::new(field.ops()?).map_err(|error| field.error(error));
        let design = &mut self.design;
        match field.key {
            "ops" => *design = design.clone().ops(field.ops()?),
            "needs" => design.needs = bag()?,
            "bag" => design.bag = Some(bag()?),
            "moves" => {
                let (fewest, most) = field.range::<u8>()?.into_inner();
                design.moves = Some(fewest.into()..=most.into());
            }
            "tiles" => design.tiles = Some(field.range()?),
            "shapes" => {
                design.shapes = field.items().iter().map(Field::parse).collect::<Result<_, _>>()?;
                design.sketch = None;
            }
            "sketch" => design.sketch = Some(field.parse()?),
            "target" => design.target = field.bound()?,
            "insight" => design.insight = Some(field.parse()?),
            "difficulty" => design.ratings = field.ratings()?,
            "rules" => field.table()?.into_iter().try_for_each(|rule| self.set_rule(rule, RULE_KEYS))?,
            _ => return self.set_rule(field, &[others, DESIGN_KEYS, RULE_KEYS].concat()),
        }
        self.given.push(field);
        Ok(())
    }

    fn set_rule(&mut self, field: Field<'a>, known: &[&str]) -> Result<(), Error> {
        let rules = &mut self.design.rules;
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
