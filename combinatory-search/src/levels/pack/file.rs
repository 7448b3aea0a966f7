//! The record that a pack file keeps of how it was made. A shard file is a pack whose record says which shard it is.

use combinatory_core::{Level, Op, OpBag, Pack, Rules};
use serde::{Deserialize, Serialize};

use super::{PackPlan, Shard};
use crate::levels::batch;
use crate::{Error, GENERATOR_VERSION, LevelSpec};

const _: () = assert!(PackPlan::MAX_LEVELS == Pack::MAX_LEVELS);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    version: u32,
    /// Text, since many readers of JSON round numbers past 2⁵³.
    seed: String,
    count: usize,
    options: SpecRecord,
    #[serde(skip_serializing_if = "Option::is_none")]
    shard: Option<ShardRecord>,
}

/// Keys may be missing, so that a misspelt one is named as it was written. The checksum catches one that was dropped.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SpecRecord {
    size: Option<usize>,
    hole_percent: u32,
    tiles: Option<(i32, i32)>,
    ops: Option<String>,
    #[serde(flatten)]
    rules: Rules,
    difficulty: Option<String>,
    unique: bool,
    whole_steps: bool,
    fractional_target: bool,
    min_moves: usize,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ShardRecord {
    number: usize,
    of: usize,
    checksum: u32,
}

/// The one key that a record of any version has.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

impl PackPlan {
    /// A pack of `levels` that records this plan, so that it can be made again.
    ///
    /// # Errors
    /// If there are more than [`PackPlan::MAX_LEVELS`].
    pub fn to_pack(&self, levels: Vec<Level>) -> Result<Pack, Error> {
        Ok(Pack::new(levels)?.with_generator(&self.record(None))?)
    }

    fn record(&self, shard: Option<ShardRecord>) -> String {
        let spec = &self.spec;
        let options = SpecRecord {
            size: spec.size,
            hole_percent: spec.hole_percent,
            tiles: spec.tiles.clone().map(|tiles| tiles.into_inner()),
            ops: spec.bag.map(|bag| bag.to_string()),
            rules: spec.rules,
            difficulty: spec.band.map(|band| band.to_string()),
            unique: spec.unique,
            whole_steps: spec.whole_steps,
            fractional_target: spec.fractional_target,
            min_moves: spec.min_moves,
        };
        let record =
            Record { version: GENERATOR_VERSION, seed: self.seed.to_string(), count: self.count, options, shard };
        serde_json::to_string(&record).expect("a record is plain data")
    }
}

impl SpecRecord {
    fn to_spec(&self) -> Result<LevelSpec, combinatory_core::Error> {
        Ok(LevelSpec {
            size: self.size,
            hole_percent: self.hole_percent,
            tiles: self.tiles.map(|(low, high)| low..=high),
            bag: self.ops.as_deref().map(|ops| OpBag::new(Op::parse_list(ops)?)).transpose()?,
            rules: self.rules,
            band: self.difficulty.as_deref().map(str::parse).transpose()?,
            unique: self.unique,
            whole_steps: self.whole_steps,
            fractional_target: self.fractional_target,
            min_moves: self.min_moves.max(1),
        })
    }
}

impl Shard {
    /// The shard as a pack, which [`Pack::to_json`] writes as a shard file.
    pub fn to_pack(&self) -> Pack {
        let pack =
            Pack::new(self.levels.iter().cloned()).and_then(|pack| pack.with_generator(&self.record(self.checksum())));
        pack.expect("a plan keeps within the limits of a pack")
    }

    /// The shard that a shard file holds.
    ///
    /// # Errors
    /// [`Error::BadShard`] if it is no shard, comes from another version of the generator, or has been changed.
    pub fn from_pack(pack: Pack) -> Result<Self, Error> {
        let json = record_of(&pack, GENERATOR_VERSION)?;
        let record: Record = serde_json::from_str(json).map_err(unreadable)?;
        let ShardRecord { number, of, checksum } =
            record.shard.ok_or_else(|| bad("this is a whole pack, not a shard"))?;
        let (seed, spec) = (record.seed.parse().map_err(unreadable)?, record.options.to_spec().map_err(unreadable)?);
        let plan = PackPlan::new(seed, record.count, spec).map_err(unreadable)?;
        let (expected, found) =
            (batch::indices(plan.count, number, of).map_err(unreadable)?.len(), pack.levels().len());
        if found != expected {
            return Err(bad(format!("shard {number} of {of} should have {expected} levels, but has {found}")));
        }
        let shard = Self { plan, number, of, levels: pack.into_levels() };
        if shard.checksum() != checksum {
            return Err(bad(format!("shard {number} of {of} has been changed: its checksum does not match")));
        }
        Ok(shard)
    }

    fn record(&self, checksum: u32) -> String {
        self.plan.record(Some(ShardRecord { number: self.number, of: self.of, checksum }))
    }

    fn checksum(&self) -> u32 {
        checksum(&self.record(0), &self.levels)
    }
}

/// Covers what a shard says rather than how it is laid out, so that reformatting it does no harm.
pub(crate) fn checksum(record: &str, levels: &[Level]) -> u32 {
    let mut crc = crc32fast::Hasher::new();
    crc.update(record.as_bytes());
    for level in levels {
        // The checksum is of each level in the oldest format that can hold it.
        let mut text = level.to_json();
        if !level.rules().limits_values() && level.difficulty().is_none_or(|difficulty| difficulty.rating.is_none()) {
            text = text.replacen(r#""format": 2"#, r#""format": 1"#, 1);
        }
        crc.update(text.as_bytes());
    }
    crc.finalize()
}

/// The generator's record in a pack, if it is of the `expected` version.
pub(crate) fn record_of(pack: &Pack, expected: u32) -> Result<&str, Error> {
    let json = pack.generator().ok_or_else(|| bad("this pack is not a shard: it has no generator record"))?;
    match serde_json::from_str(json).map_err(unreadable)? {
        Versioned { version } if version == expected => Ok(json),
        Versioned { version } => Err(bad(format!("this shard is from generator version {version}, not {expected}"))),
    }
}

fn bad(cause: impl Into<String>) -> Error {
    Error::BadShard { index: None, cause: cause.into() }
}

fn unreadable(cause: impl std::fmt::Display) -> Error {
    bad(format!("cannot read the shard's generator record: {cause}"))
}
