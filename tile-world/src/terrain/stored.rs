//! The stored forms of structures, terrains and ledgers. All that is read is checked as if a caller had given it.
//!
//! In a binary format the order of the fields is the format, and a save holds these too.

use std::collections::{BTreeMap, BTreeSet};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::site::Structures;
use super::{GENERATOR_VERSION, Ledger, Structure, Terrain};
use crate::theme::{Biome, DataError, MAX_ENTRIES, Style, Theme, Themes};
use crate::{Position, sparse};

/// Writes its text.
impl Serialize for Structure {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Structure {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Terrain", deny_unknown_fields)]
struct StoredTerrain {
    generator: u16,
    seed: u64,
    themes: Vec<Theme>,
    structures: Vec<Structure>,
}

impl StoredTerrain {
    fn new(terrain: &Terrain) -> Self {
        let (themes, structures) =
            (terrain.themes().iter().cloned().collect(), terrain.structures().cloned().collect());
        Self { generator: GENERATOR_VERSION, seed: terrain.seed(), themes, structures }
    }

    fn check(self) -> Result<Terrain, DataError> {
        if self.generator != GENERATOR_VERSION {
            let problem = format!("it has generator {}, and this version has only {GENERATOR_VERSION}", self.generator);
            return Err(DataError::invalid("the terrain", problem));
        }
        let mut terrain = Terrain::new(self.seed, Themes::new(self.themes)?);
        terrain.structures = Structures::new(self.structures)?;
        Ok(terrain)
    }
}

/// Writes the generator's version, the seed, the themes and the structures.
impl Serialize for Terrain {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredTerrain::new(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Terrain {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredTerrain::deserialize(deserializer)?.check().map_err(D::Error::custom)
    }
}

/// One region's biome.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredBiome {
    /// An index into a [`ThemeTable`].
    pub theme: u32,
    pub variant: Option<Style>,
    pub drops: [u8; MAX_ENTRIES],
    /// The weights of the ores, unless they are the theme's own.
    pub ores: Option<[u8; MAX_ENTRIES]>,
}

/// The themes that stored biomes refer to: those of the terrain in order of name, and then any others that the game chose.
pub(crate) struct ThemeTable {
    plain: Vec<Biome>,
    own: usize,
}

impl ThemeTable {
    pub fn new(themes: &Themes, others: Vec<Theme>) -> Result<Self, DataError> {
        let own = (0..themes.len()).map(|index| Ok(themes.biome_at(index)));
        let others = others.into_iter().map(|theme| Ok(Themes::new([theme])?.biome_at(0)));
        Ok(Self { plain: own.chain(others).collect::<Result<_, DataError>>()?, own: themes.len() })
    }

    fn of<'a>(themes: &Themes, biomes: impl Iterator<Item = &'a Biome>) -> Self {
        let mut table =
            Self { plain: (0..themes.len()).map(|index| themes.biome_at(index)).collect(), own: themes.len() };
        for biome in biomes {
            if table.index_of(biome).is_none() {
                table.plain.push(biome.clone());
            }
        }
        table
    }

    fn others(&self) -> Vec<Theme> {
        self.plain[self.own..].iter().map(|biome| biome.theme().clone()).collect()
    }

    fn index_of(&self, biome: &Biome) -> Option<usize> {
        let theme = biome.theme();
        self.plain.iter().position(|plain| std::ptr::eq(plain.theme(), theme) || plain.theme() == theme)
    }

    fn stored(&self, biome: &Biome) -> StoredBiome {
        let theme = self.index_of(biome).expect("the table was made from these biomes") as u32;
        let ores = biome.ores().any(|(ore, weight)| weight != ore.weight()).then_some(biome.ores);
        StoredBiome { theme, variant: biome.is_variant().then_some(biome.style), drops: biome.drops, ores }
    }

    pub fn biome(&self, stored: StoredBiome) -> Result<Biome, String> {
        let plain =
            self.plain.get(stored.theme as usize).ok_or("a region is of a theme that it does not have")?.clone();
        let style = stored.variant.unwrap_or(plain.style);
        let (weights, spare) = stored.drops.split_at(plain.theme().items().len());
        let ores = stored.ores.unwrap_or(plain.ores);
        let (ores, spare_ores) = ores.split_at(plain.theme().ores().len());
        if spare.iter().chain(spare_ores).any(|&weight| weight != 0) {
            return Err("a region has items or ores that its theme does not".into());
        }
        let biome = plain.with_style(style).and_then(|biome| biome.with_drops(weights)?.with_ores(ores));
        biome.map_err(|error| error.to_string())
    }
}

/// All of a ledger but its regions.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LedgerHead {
    terrain: StoredTerrain,
    is_fixed: bool,
    other_themes: Vec<Theme>,
}

impl LedgerHead {
    /// A ledger with no regions yet, and the table with which to read them.
    pub fn check(self) -> Result<(Ledger, ThemeTable), DataError> {
        let terrain = self.terrain.check()?;
        let table = ThemeTable::new(terrain.themes(), self.other_themes)?;
        Ok((Ledger { is_fixed: self.is_fixed, ..Ledger::new(terrain) }, table))
    }
}

/// The regions of one call of [`Source::take_decisions`](crate::Source::take_decisions).
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Decisions {
    generator: u16,
    seed: u64,
    /// The names of the terrain's themes. Going by name lets a game gain themes between two sessions.
    themes: Vec<String>,
    other_themes: Vec<Theme>,
    regions: Vec<(Position, StoredBiome)>,
}

impl Ledger {
    /// Its head and its regions, to be written in that order.
    pub(crate) fn to_stored(&self) -> (LedgerHead, impl Serialize) {
        let table = std::rc::Rc::new(ThemeTable::of(self.terrain.themes(), self.decided.values()));
        let head = LedgerHead {
            terrain: StoredTerrain::new(&self.terrain),
            is_fixed: self.is_fixed,
            other_themes: table.others(),
        };
        (head, sparse::Writer(self.decided.iter().map(move |(&index, biome)| (index, table.stored(biome)))))
    }

    pub(crate) fn with_decided(self, decided: BTreeMap<Position, Biome>) -> Self {
        Self { decided, ..self }
    }

    fn untaken(&mut self) -> &mut BTreeSet<Position> {
        self.untaken.get_or_insert_with(|| self.decided.keys().copied().collect())
    }

    pub(super) fn write_untaken(&mut self) -> Vec<u8> {
        let indices = std::mem::take(self.untaken());
        let themes = self.terrain.themes();
        if indices.is_empty() {
            return Vec::new();
        }
        let table = ThemeTable::of(themes, indices.iter().map(|index| &self.decided[index]));
        let decisions = Decisions {
            generator: GENERATOR_VERSION,
            seed: self.terrain.seed(),
            themes: themes.iter().map(|theme| theme.name().to_owned()).collect(),
            other_themes: table.others(),
            regions: indices.into_iter().map(|index| (index, table.stored(&self.decided[&index]))).collect(),
        };
        serde_json::to_vec(&decisions).expect("every key is a string")
    }

    pub(super) fn read_taken(&mut self, bytes: &[u8]) -> Result<(), String> {
        let decisions: Decisions = serde_json::from_slice(bytes).map_err(|error| error.to_string())?;
        let stored = (decisions.seed, decisions.generator);
        let own = (self.terrain.seed(), GENERATOR_VERSION);
        if stored != own {
            return Err(format!(
                "they are of seed {} and generator {}, not {} and {}",
                stored.0, stored.1, own.0, own.1
            ));
        }
        let themes = self.terrain.themes();
        let mut table = ThemeTable::new(themes, decisions.other_themes).map_err(|error| error.to_string())?;
        let named = decisions.themes.iter().map(|name| themes.biome(name).map_err(|error| error.to_string()));
        table.plain.splice(..table.own, named.collect::<Result<Vec<_>, _>>()?);
        for (index, stored) in decisions.regions {
            self.untaken().remove(&index);
            self.decided.insert(index, table.biome(stored)?);
        }
        Ok(())
    }
}

/// Writes the terrain and every decided region, so it needs nothing else to be read back.
impl Serialize for Ledger {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_stored().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Ledger {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (head, regions) = <(LedgerHead, Vec<((i64, i64), StoredBiome)>)>::deserialize(deserializer)?;
        let (ledger, table) = head.check().map_err(D::Error::custom)?;
        let mut decided = sparse::Builder::new(usize::MAX);
        for (offset, stored) in regions {
            let biome = table.biome(stored).map_err(D::Error::custom)?;
            decided.push(offset, biome).map_err(D::Error::custom)?;
        }
        Ok(ledger.with_decided(decided.finish()))
    }
}
