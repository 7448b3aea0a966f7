//! What a simulated player wishes the ground to be like, whatever its theme.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde_json::json;

use super::UnknownPersona;
use crate::dice::Dice;
use crate::taste::Reception;
use crate::theme::{GENES, Style};

/// One choice in this many goes against the player's taste.
const WHIM: u64 = 6;

/// Conditions on a style, all of which must hold, such as `caves=rooms/halls,openness=50..100,hue!=15..45`.
///
/// A name is a key of a style, or `hue` for the floor's hue in degrees. The player lingers where the wish is met, and
/// turns away from half of the other regions. One choice in six goes against their taste.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wish {
    text: String,
    conditions: Vec<Condition>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Condition {
    key: String,
    values: Values,
    is_wanted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Values {
    Numbers(RangeInclusive<i32>),
    Names(Vec<String>),
}

/// What a player with a wish does about one region.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Response {
    Linger,
    Cross,
    TurnAway,
}

impl Wish {
    /// Whether a style meets it.
    pub fn is_met(&self, style: &Style) -> bool {
        self.conditions.iter().all(|condition| {
            let is_among = match &condition.values {
                Values::Numbers(range) => number(style, &condition.key).is_some_and(|number| range.contains(&number)),
                Values::Names(names) => name(style, &condition.key).is_some_and(|name| names.contains(&name)),
            };
            is_among == condition.is_wanted
        })
    }

    /// How the player receives a region, for a simulation that has no map. Their whims follow from `seed`.
    pub fn reception(&self, style: &Style, seed: u64) -> Reception {
        match self.respond(style, &mut Dice::new(seed)) {
            Response::Linger => Reception::ACCEPTED.with_stay(3, 1),
            Response::Cross => Reception::ACCEPTED.with_stay(1, 1),
            Response::TurnAway => Reception::TURNED_AWAY,
        }
    }

    pub(super) fn respond(&self, style: &Style, dice: &mut Dice) -> Response {
        let is_whim = dice.below(WHIM) == 0;
        if self.is_met(style) != is_whim {
            Response::Linger
        } else if dice.chance(50) {
            Response::TurnAway
        } else {
            Response::Cross
        }
    }
}

fn number(style: &Style, key: &str) -> Option<i32> {
    if key == "hue" {
        return Some(style.palette.floor.hsv().hue);
    }
    GENES.iter().find(|gene| gene.name == key).map(|gene| gene.get(*style).into())
}

fn name(style: &Style, key: &str) -> Option<String> {
    let option: &dyn fmt::Debug = match key {
        "caves" => &style.caves,
        "veins" => &style.veins,
        "texture" => &style.texture,
        "flora" => &style.flora,
        _ => return None,
    };
    Some(format!("{option:?}").to_lowercase())
}

impl Condition {
    fn parse(text: &str) -> Option<Self> {
        let (key, values) = text.split_once('=')?;
        let is_wanted = !key.ends_with('!');
        let key = key.trim_end_matches('!');
        let values = if number(&Style::default(), key).is_some() {
            let (least, most) = values.split_once("..")?;
            Values::Numbers(least.parse().ok()?..=most.parse().ok()?)
        } else {
            // A name is known if a theme file may have it.
            for name in values.split('/') {
                serde_json::from_value::<Style>(json!({key: name})).ok()?;
            }
            Values::Names(values.split('/').map(str::to_owned).collect())
        };
        Some(Self { key: key.to_owned(), values, is_wanted })
    }
}

impl FromStr for Wish {
    type Err = UnknownPersona;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split(',').map(Condition::parse).collect() {
            Some(conditions) => Ok(Self { text: text.to_owned(), conditions }),
            None => Err(UnknownPersona(format!("wish:{text}"))),
        }
    }
}

impl fmt::Display for Wish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
