//! `find_values`

use combinatory_core::Op;
use combinatory_search::ClassicValues;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Code, Error, Options, Request, words};

/// The original game's `findValues`: its arguments, and its set of doubles, ascending.
///
/// Doubles travel as strings that the JVM, .NET and JavaScript all read back exactly, since JSON has no number for an
/// infinity, and many readers lose the sign of a zero.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "FindValuesParams")]
#[non_exhaustive]
pub struct FindValues {
    /// A square of doubles, row by row. A zero is a hole.
    pub grid: Vec<Vec<String>>,
    /// The operations. Their order matters.
    pub ops: Vec<Op>,
    /// The row to start on.
    pub sx: usize,
    /// The column to start on.
    pub sy: usize,
}

impl FindValues {
    /// The most values in an answer, which then takes some 200 MB of JSON.
    pub const MAX_VALUES: u64 = 10_000_000;
}

impl Request for FindValues {
    const METHOD: &'static str = "find_values";
    type Answer = Vec<String>;

    /// The answer cannot say that it is partial, so a budget that runs out is an error.
    fn answer(self, options: &Options) -> Result<Vec<String>, Error> {
        let grid = self.grid.iter().map(|row| row.iter().map(|tile| read(tile)).collect());
        let grid: Vec<Vec<f64>> = grid.collect::<Result<_, _>>()?;
        let found = ClassicValues::find(&grid, &self.ops, self.sx, self.sy, options)?;
        if let Some(stop) = found.stopped() {
            return Err(stop.into());
        }
        if found.len() > Self::MAX_VALUES {
            let cause = format!("there are {} values, past the limit of {}", found.len(), Self::MAX_VALUES);
            return Err(Error::new(Code::TooLarge, cause));
        }
        Ok(found.iter().map(write).collect())
    }
}

fn read(tile: &str) -> Result<f64, Error> {
    let refuse =
        |_| Error::bad_request(format!("the tile {:?} is not a number", words::excerpt(tile))).in_field("grid");
    tile.parse().map_err(refuse)
}

fn write(double: f64) -> String {
    match double {
        f64::INFINITY => "Infinity".into(),
        f64::NEG_INFINITY => "-Infinity".into(),
        _ => format!("{double:?}"),
    }
}
