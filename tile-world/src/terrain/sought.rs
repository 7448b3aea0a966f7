//! Finding by name, for a command line or a game's console.

use std::collections::BTreeSet;

use super::{Kind, Ledger, Terrain, Tile};
use crate::Position;
use crate::theme::{DataError, document};

/// Something to [find](Ledger::find).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sought {
    class: Class,
    name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Class {
    Spawn,
    Tile,
    Theme,
    Structure,
    Ore,
    Item,
}

impl Class {
    fn name(self) -> &'static str {
        ["place", "tile", "theme", "structure", "ore", "item"][self as usize]
    }
}

impl Sought {
    /// Reads `spawn`, a [`Kind`], or the name of one of a terrain's themes, structures, ores or items. A name that means
    /// two things needs its class before it, as in `theme:crystal` or `ore:crystal`.
    pub fn named(text: &str, terrain: &Terrain) -> Result<Self, DataError> {
        let mut all = BTreeSet::from([(Class::Spawn, "spawn")]);
        all.extend(Kind::DECIDED.iter().map(|kind| (Class::Tile, kind.name())));
        all.extend(terrain.structures().map(|structure| (Class::Structure, structure.name())));
        for theme in terrain.themes().iter() {
            all.insert((Class::Theme, theme.name()));
            all.extend(theme.ores().iter().map(|ore| (Class::Ore, ore.name())));
            all.extend(theme.items().iter().map(|item| (Class::Item, item.name())));
        }
        let in_full = |&(class, name): &(Class, &str)| format!("{}:{name}", class.name());
        let meanings: Vec<_> =
            all.iter().copied().filter(|meaning| meaning.1 == text || in_full(meaning) == text).collect();
        let problem = match meanings[..] {
            [(class, name)] => return Ok(Self { class, name: name.into() }),
            [] => format!("there is none; try {}", all.iter().map(|&(_, name)| name).collect::<Vec<_>>().join(", ")),
            _ => format!("say which: {}", meanings.iter().map(in_full).collect::<Vec<_>>().join(" or ")),
        };
        Err(DataError::invalid(document::place("cannot find", text), problem))
    }
}

impl Ledger {
    /// The nearest tile of what is sought, or the centre of the nearest such structure, within `radius`.
    ///
    /// `is_still_there` is asked about each tile that was generated as the right kind, ore or item, so that a game can
    /// rule out those that it has changed.
    pub fn find(
        &self,
        Sought { class, name }: &Sought,
        from: Position,
        radius: u16,
        mut is_still_there: impl FnMut(Position, Kind) -> bool,
    ) -> Option<Position> {
        let is_named = |tile: Tile<'_>| match class {
            Class::Tile => tile.kind().name() == name,
            _ => tile.kind().name() == class.name() && tile.deposit().is_some_and(|deposit| deposit.name() == name),
        };
        match class {
            Class::Spawn => self.spawn(from).filter(|&at| from.distance_squared(at) <= u64::from(radius).pow(2)),
            Class::Theme => self.nearest_region(from, radius, |biome| biome.theme().name() == name).map(|(_, at)| at),
            Class::Structure => Some(self.nearest_site(from, radius, |site| site.structure().name() == name)?.centre()),
            _ => self.nearest_tile(from, radius, |tile| is_named(tile) && is_still_there(tile.position(), tile.kind())),
        }
    }
}
