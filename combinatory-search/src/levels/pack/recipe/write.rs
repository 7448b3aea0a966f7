//! Writing a spec as a recipe, which is how a pack or a shard records it.

use super::{Recipe, check_count};
use crate::levels::generate::tiles::Tiles;
use crate::{Error, LevelSpec};

impl Recipe {
    /// The recipe of a pack without chapters: `count` levels that each meet `spec`.
    pub(crate) fn of_spec(spec: &LevelSpec, count: usize) -> Result<Self, Error> {
        spec.check()?;
        check_count(count)?;
        let (easiest, hardest) = spec.rating_range().into_inner();
        if easiest == hardest {
            let cause = format!("a pack rises through a range of ratings, so allow more than {easiest} alone");
            return Err(Error::BadRequest { cause });
        }

        let kinds: Vec<_> = spec.ops.iter().map(|op| op.symbol()).collect();
        let shapes: Vec<_> = spec.shapes.iter().map(|shape| format!("'{shape}'")).collect();
        let flag = |is_set: bool| is_set.then(|| "true".to_owned());
        let tiles = match &spec.tiles {
            Some(Tiles::Range(range)) => ("tiles", Some(format!("[{}, {}]", range.start(), range.end()))),
            Some(Tiles::Set(numbers)) => ("tile_set", Some(format!("{numbers:?}"))),
            None => ("tiles", None),
        };
        let keys = [
            ("levels", Some(count.to_string())),
            ("difficulty", Some(format!("[{easiest}, {hardest}]"))),
            ("moves", spec.moves.as_ref().map(|moves| format!("[{}, {}]", moves.start(), moves.end()))),
            ("min_moves", (spec.min_moves > 1).then(|| spec.min_moves.to_string())),
            ("ops", Some(format!("'{}'", kinds.join(" ")))),
            ("needs", (!spec.needs.is_empty()).then(|| format!("'{}'", spec.needs))),
            ("bag", spec.bag.map(|bag| format!("'{bag}'"))),
            tiles,
            ("max_factor", spec.max_factor.map(|factor| factor.to_string())),
            ("shapes", (!shapes.is_empty()).then(|| format!("[{}]", shapes.join(", ")))),
            ("sketch", spec.sketch.as_ref().map(|sketch| format!("'''\n{sketch}'''"))),
            ("size", spec.size.map(|size| size.to_string())),
            ("holes", spec.hole_percent.map(|percent| percent.to_string())),
            ("target", spec.target.map(|target| format!("'{target}'"))),
            ("insight", spec.insight.map(|insight| format!("'{insight}'"))),
            ("unique", flag(spec.unique)),
            ("whole_steps", flag(spec.whole_steps)),
            ("fractional_target", flag(spec.fractional_target)),
            ("start_tile", Some(format!("'{}'", spec.rules.start_tile))),
            ("finish", Some(format!("'{}'", spec.rules.finish))),
            ("whole", Some(spec.rules.whole.to_string())),
            ("floor", spec.rules.floor.map(|floor| format!("'{floor}'"))),
            ("ceiling", spec.rules.ceiling.map(|ceiling| format!("'{ceiling}'"))),
        ];
        let mut text = String::new();
        for (key, value) in keys {
            if let Some(value) = value {
                text += &format!("{key} = {value}\n");
            }
        }
        Self::from_toml(&text)
    }
}
