//! Values as the fractions of the rules themselves, which hold anything and notice an overflow.

use combinatory_core::{Error, Op, Value};

use super::Arithmetic;
use crate::values::trails::Tile;
use crate::values::{Problem, Store};

#[derive(Debug)]
pub(in crate::values) struct Fractions<'a>(pub &'a Problem);

impl Arithmetic for Fractions<'_> {
    type Number = Value;
    const APPLY_WORK: u64 = 40;
    const MERGE_WORK: u64 = 15;

    fn start(&self) -> Value {
        self.0.start
    }

    fn apply(&self, op: Op, tile: Tile, numbers: &mut [Value]) -> Result<(), Error> {
        let tile = self.0.tile(tile);
        for number in numbers {
            *number = op.apply(*number, tile)?;
        }
        Ok(())
    }

    fn apply_by_rules(&self, op: Op, tile: Tile, numbers: &mut [Value]) -> Result<usize, Error> {
        let tile = self.0.tile(tile);
        let mut allowed = 0;
        for at in 0..numbers.len() {
            if let Some(result) = self.0.rules.apply(op, numbers[at], tile)? {
                numbers[allowed] = result;
                allowed += 1;
            }
        }
        Ok(allowed)
    }

    fn store(&self, numbers: Vec<Value>) -> Store {
        Store::Fractions(numbers)
    }
}
