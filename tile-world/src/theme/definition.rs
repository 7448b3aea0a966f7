use serde::{Deserialize, Serialize};

use super::document::{self, DataError};
use super::{Colour, MAX_ENTRIES, MAX_WEIGHT, Style, Tileset};

/// The weight of a theme that states none, which leaves room for rarer themes as well as commoner.
pub(crate) const USUAL_WEIGHT: u16 = 100;

/// One kind of region. Only a name is required. It is checked when it joins a set of [`Themes`](super::Themes).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Theme {
    pub(super) name: String,
    pub(super) weight: u16,
    pub(super) traits: Vec<String>,
    pub(super) style: Style,
    pub(super) ores: Vec<Deposit>,
    pub(super) items: Vec<Deposit>,
    pub(super) tileset: Option<Tileset>,
}

/// A row in a theme's table of ores or of items.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an ore or an item")]
pub struct Deposit {
    name: String,
    #[serde(alias = "color")]
    colour: Colour,
    #[serde(deserialize_with = "document::whole")]
    weight: u8,
    #[serde(default)]
    effect: Option<Effect>,
}

/// What collecting an ore or an item does for the digger, for a while.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Effect {
    /// It sees further.
    Light,
    /// It breaks any tile with one blow.
    Strength,
    /// It neither slides on floors nor slows in pools.
    Grip,
}

impl Theme {
    /// A theme with no traits, ores or items, in the default style.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            weight: USUAL_WEIGHT,
            traits: Vec::new(),
            style: Style::default(),
            ores: Vec::new(),
            items: Vec::new(),
            tileset: None,
        }
    }

    /// Sets how common it is before any taste has a say: from 1 to [`MAX_WEIGHT`], where 100 is usual.
    #[must_use]
    pub fn with_weight(self, weight: u16) -> Self {
        Self { weight, ..self }
    }

    /// Adds traits.
    #[must_use]
    pub fn with_traits(mut self, traits: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.traits.extend(traits.into_iter().map(Into::into));
        self
    }

    /// Sets the looks and physics.
    #[must_use]
    pub fn with_style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// Adds a row to the table of ores.
    #[must_use]
    pub fn with_ore(mut self, ore: Deposit) -> Self {
        self.ores.push(ore);
        self
    }

    /// Adds a row to the table of items.
    #[must_use]
    pub fn with_item(mut self, item: Deposit) -> Self {
        self.items.push(item);
        self
    }

    /// Sets its own art.
    #[must_use]
    pub fn with_tileset(self, tileset: Tileset) -> Self {
        Self { tileset: Some(tileset), ..self }
    }

    /// Its own art, if it has any.
    pub fn tileset(&self) -> Option<&Tileset> {
        self.tileset.as_ref()
    }

    /// The name, under which taste keeps its tally.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How common it is beside the other themes, where 100 is usual.
    pub fn weight(&self) -> u16 {
        self.weight
    }

    /// Words such as `dry` and `orange`, through which a verdict on one theme carries over to others.
    pub fn traits(&self) -> &[String] {
        &self.traits
    }

    /// The looks and physics.
    pub fn style(&self) -> &Style {
        &self.style
    }

    /// What the veins in the rock are made of.
    pub fn ores(&self) -> &[Deposit] {
        &self.ores
    }

    /// What lies about on the floor.
    pub fn items(&self) -> &[Deposit] {
        &self.items
    }

    /// Puts its lists in order of name, so that the order in which they were written changes nothing.
    pub(super) fn sort_rows(&mut self) {
        self.traits.sort();
        self.ores.sort_by(|a, b| a.name.cmp(&b.name));
        self.items.sort_by(|a, b| a.name.cmp(&b.name));
    }

    pub(super) fn check(&self) -> Result<(), DataError> {
        let check = || {
            document::check_name(&self.name)?;
            check_weight(self.weight)?;
            self.style.check()?;
            check_list("traits", self.traits.iter().map(String::as_str).collect())?;
            check_list("ores", self.ores.iter().map(Deposit::name).collect())?;
            check_list("items", self.items.iter().map(Deposit::name).collect())?;
            match self.ores.iter().chain(&self.items).find(|deposit| deposit.weight == 0) {
                Some(deposit) => Err(format!("the weight of {} is 0, and must be from 1 to 255", deposit.name)),
                None => Ok(()),
            }
        };
        check().map_err(|problem| DataError::invalid(document::place("theme", &self.name), problem))
    }
}

pub(crate) fn check_weight(weight: u16) -> Result<(), String> {
    match weight {
        1..=MAX_WEIGHT => Ok(()),
        _ => Err(format!("its weight is {weight}, and must be from 1 to {MAX_WEIGHT}")),
    }
}

pub(crate) fn check_list(list: &str, names: Vec<&str>) -> Result<(), String> {
    if names.len() > MAX_ENTRIES {
        return Err(format!("it has {} {list}, over the limit of {MAX_ENTRIES}", names.len()));
    }
    for (index, name) in names.iter().enumerate() {
        document::check_name(name).map_err(|problem| format!("among its {list}, {problem}"))?;
        if names[..index].contains(name) {
            return Err(format!("{name} is among its {list} twice"));
        }
    }
    Ok(())
}

impl Deposit {
    /// A row that comes up in proportion to `weight`.
    pub fn new(name: impl Into<String>, colour: Colour, weight: u8) -> Self {
        Self { name: name.into(), colour, weight, effect: None }
    }

    /// Sets what collecting it does.
    #[must_use]
    pub fn with_effect(self, effect: Effect) -> Self {
        Self { effect: Some(effect), ..self }
    }

    /// The name. Themes that use the same name share the thing, in the digger's bag and in the player's taste.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The colour to draw it in.
    pub fn colour(&self) -> Colour {
        self.colour
    }

    /// How common it is, beside the other rows of its table.
    pub fn weight(&self) -> u8 {
        self.weight
    }

    /// What collecting it does.
    pub fn effect(&self) -> Option<Effect> {
        self.effect
    }
}
