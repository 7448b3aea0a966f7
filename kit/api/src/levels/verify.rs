//! `verify`

use combinatory_search::{Fault, verify_pack};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Error, Options, PackSource, Request, Stop};

/// Proves that every level of a pack can be won, and that what it claims is true.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "VerifyParams")]
#[non_exhaustive]
pub struct Verify {
    /// The pack.
    pub pack: PackSource,
}

/// The verdict on a pack.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Verified {
    /// How many levels were checked.
    pub checked: usize,
    /// How many there are.
    pub count: usize,
    /// What is wrong.
    pub faults: Vec<LevelFault>,
    /// Whether every level was checked.
    pub finished: bool,
    /// Whether they all were, with no fault.
    pub sound: bool,
    /// Where a pack made by hand rates a level differently from the grader.
    pub warnings: Vec<LevelFault>,
    /// Why the search ended early, if it did.
    #[serde(skip)]
    pub stopped: Option<Stop>,
}

/// Something wrong with a level of a pack.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct LevelFault {
    /// What it is, in English.
    pub fault: String,
    /// The level's id.
    pub id: Option<String>,
    /// Which level it is, from 1.
    pub level: usize,
}

impl Verify {
    /// Asks for the verdict on a pack.
    pub fn new(pack: impl Into<PackSource>) -> Self {
        Self { pack: pack.into() }
    }
}

impl Request for Verify {
    const METHOD: &'static str = "verify";
    type Answer = Verified;

    fn answer(self, options: &Options) -> Result<Verified, Error> {
        let pack = self.pack.read()?;
        let found = verify_pack(pack.levels(), options);
        let (mut faults, mut warnings) = (Vec::new(), Vec::new());
        for (index, fault) in found.faults() {
            // The maker of a pack by hand may rate its levels as they please. The generator may not.
            let is_opinion = pack.generator().is_none() && matches!(fault, Fault::WrongDifficulty(_));
            let id = pack.levels()[*index].id().map(str::to_owned);
            let list = if is_opinion { &mut warnings } else { &mut faults };
            list.push(LevelFault { fault: fault.to_string(), id, level: index + 1 });
        }
        let stopped = found.stopped();
        let count = pack.levels().len();
        let finished = stopped.is_none();
        let sound = stopped.is_none() && faults.is_empty();
        Ok(Verified { checked: found.checked(), count, faults, finished, sound, warnings, stopped })
    }
}
