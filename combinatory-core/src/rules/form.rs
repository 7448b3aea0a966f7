//! The rules as someone typed them.

use std::str::FromStr;

use crate::{Error, Rules, Value};

/// The rules as a form or a command line holds them: whatever was typed, right or wrong.
///
/// A form that embeds it, with `#[serde(flatten)]` if need be, has every rule, including any that is added later.
///
/// ```
/// use combinatory_core::{Error, Rules, RulesForm};
///
/// let mut form = RulesForm::default();
/// form.ceiling = "20".into();
/// assert_eq!(form.rules()?, Rules::default().with_ceiling(20));
/// form.floor = "nought".into();
/// assert!(matches!(form.rules(), Err(Error::Rule { key: "floor", .. })));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "files", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct RulesForm {
    /// `reusable` or `consumed`.
    pub start_tile: String,
    /// `any-move` or `all-ops`.
    pub finish: String,
    /// Whether a move that gives a fraction is illegal.
    pub whole: bool,
    /// The least that a move may give. Empty for none.
    pub floor: String,
    /// The most that a move may give. Empty for none.
    pub ceiling: String,
}

impl RulesForm {
    /// The rules that it describes.
    ///
    /// # Errors
    /// [`Error::Rule`], with the field that cannot be read or that contradicts another.
    pub fn rules(&self) -> Result<Rules, Error> {
        let Self { start_tile, finish, whole, floor, ceiling } = self;
        let rules = Rules {
            start_tile: read("start_tile", start_tile)?,
            finish: read("finish", finish)?,
            whole: *whole,
            floor: bound("floor", floor)?,
            ceiling: bound("ceiling", ceiling)?,
        };
        rules.check()?;
        Ok(rules)
    }
}

fn read<T: FromStr<Err = Error>>(key: &'static str, text: &str) -> Result<T, Error> {
    text.parse().map_err(|error: Error| Error::Rule { key, cause: error.to_string() })
}

fn bound(key: &'static str, text: &str) -> Result<Option<Value>, Error> {
    if text.trim().is_empty() { Ok(None) } else { read(key, text).map(Some) }
}

impl From<Rules> for RulesForm {
    fn from(Rules { start_tile, finish, whole, floor, ceiling }: Rules) -> Self {
        let text = |bound: Option<Value>| bound.map(|bound| bound.to_string()).unwrap_or_default();
        let (start_tile, finish) = (start_tile.to_string(), finish.to_string());
        Self { start_tile, finish, whole, floor: text(floor), ceiling: text(ceiling) }
    }
}

impl Default for RulesForm {
    fn default() -> Self {
        Rules::default().into()
    }
}
