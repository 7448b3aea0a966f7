//! Share codes: a puzzle as one word.
//!
//! A code is the letter `C`, a digit for its format, the puzzle's bits as letters and digits, and a check.

mod bits;
mod check;

use self::bits::{Reader, Writer};
use crate::{Board, Cell, Error, Finish, Level, Op, Rules, StartTile, Value};

/// Letters and digits only, so that a code survives URLs, shells and chat, and a double click selects all of it.
const ALPHABET: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// `C`, as an index into the alphabet.
const MARK: u8 = 12;
/// The newest format. A code is written in the oldest that can hold it.
const FORMAT: u8 = 2;
/// The length of the code for one hole and no operations.
const SHORTEST: usize = 12;

/// Enough for a side of 1 to 64, less one.
const SIDE_BITS: u32 = 6;
/// Enough for a count of 0 to 64 operations, or a width of 0 to 127 bits.
const COUNT_BITS: u32 = 7;

impl Level {
    /// The puzzle as a short word of letters and digits: its board, start, operations in order, rules and target.
    ///
    /// The code is for the player, so it leaves out the solution and the stars' routes, which would give the answer
    /// away, and with them the stars, difficulty, id, name and `meta`. One puzzle therefore has exactly one code.
    ///
    /// ```
    /// use combinatory_core::{Board, Cell, Level, Op};
    ///
    /// let level = Level::new(Board::from_rows([[2, 2, 3]])?, Cell::new(0, 0), [Op::Add, Op::Multiply])?.with_target(7);
    /// assert_eq!(Level::from_share_code(&level.to_share_code())?, level);
    /// # Ok::<(), combinatory_core::Error>(())
    /// ```
    pub fn to_share_code(&self) -> String {
        checked([vec![MARK, self.rules().format()], encode(self).into_symbols()].concat())
    }

    /// Whether a text is probably meant as a share code, right or mistyped, rather than as a file name or a grid.
    pub fn resembles_share_code(text: &str) -> bool {
        let text = text.trim();
        let marked = matches!(text.as_bytes(), [b'C', b'1'..=b'9', ..]);
        let long_word = text.len() >= SHORTEST && text.starts_with(|first: char| first.is_ascii_alphabetic());
        (marked || long_word)
            && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || marked && b"-_".contains(&byte))
    }

    /// Reads a share code. Its check catches every wrong character, and every swap of two characters.
    ///
    /// # Errors
    /// [`Error::ShareCode`], [`Error::NewerFormat`], [`Error::Rule`] or [`Error::FileTooLarge`].
    pub fn from_share_code(code: &str) -> Result<Self, Error> {
        let code = code.trim();
        if code.len() > Self::MAX_BYTES {
            return Err(Error::FileTooLarge { kind: "share code", limit: Self::MAX_BYTES });
        }
        let wrong = |cause| Error::ShareCode { cause };
        let mut symbols = Vec::new();
        for byte in code.bytes() {
            let index = ALPHABET.iter().position(|&known| known == byte);
            symbols.push(index.ok_or(wrong("a code has only letters and digits"))? as u8);
        }
        if symbols.first() != Some(&MARK) {
            return Err(wrong("a code begins with a capital C"));
        }
        let level = match check::strip(&symbols) {
            None => return Err(wrong("its check fails, so it is mistyped or cut short")),
            Some(&[_, format @ 1..=FORMAT, ref body @ ..]) => decode(&mut Reader::new(body), format),
            Some(&[_, found, ..]) if found > FORMAT => {
                return Err(Error::NewerFormat { found: found.into(), supported: FORMAT.into() });
            }
            Some(_) => None,
        };
        // A puzzle has one code. Comparing with that code refuses spare bits and any other encoding.
        let level = level.filter(|level| level.to_share_code() == code).ok_or(wrong("it does not describe a level"))?;
        level.rules().check()?;
        Ok(level)
    }
}

/// Adds the check, and spells the symbols out.
fn checked(mut symbols: Vec<u8>) -> String {
    check::append(&mut symbols);
    symbols.into_iter().map(|symbol| char::from(ALPHABET[usize::from(symbol)])).collect()
}

fn encode(level: &Level) -> Writer {
    let board = level.board();
    let mut out = Writer::default();
    out.fixed(board.rows() as u128 - 1, SIDE_BITS);
    out.fixed(board.cols() as u128 - 1, SIDE_BITS);
    out.fixed(level.start().row as u128, index_bits(board.rows()));
    out.fixed(level.start().col as u128, index_bits(board.cols()));
    encode_rules(level.rules(), &mut out);

    let bitwise = level.ops().iter().any(|op| op.is_bitwise());
    out.fixed(level.ops().len() as u128, COUNT_BITS);
    out.flag(bitwise);
    for &op in level.ops() {
        out.fixed(op as u128, op_bits(bitwise));
    }

    // Nearly every board holds small whole numbers, which take least room at one width for all.
    let tiles = board.iter().map(|(_, tile)| tile);
    let plain = tiles.clone().all(|tile| tile.is_integer() && tile >= Value::ZERO);
    out.flag(plain);
    if plain {
        let width = u128::BITS - tiles.clone().fold(0, |all, tile| all | tile.numerator()).leading_zeros();
        out.fixed(width.into(), COUNT_BITS);
        for tile in tiles {
            out.fixed(tile.numerator().unsigned_abs(), width);
        }
    } else {
        for tile in tiles {
            out.value(tile);
        }
    }

    out.optional(level.target());
    out
}

fn encode_rules(rules: Rules, out: &mut Writer) {
    let Rules { start_tile, finish, whole, floor, ceiling } = rules;
    out.flag(start_tile == StartTile::Consumed);
    out.flag(finish == Finish::AllOps);
    if rules.format() >= 2 {
        out.flag(whole);
        out.optional(floor);
        out.optional(ceiling);
    }
}

fn decode_rules(bits: &mut Reader, format: u8) -> Option<Rules> {
    let start_tile = if bits.flag()? { StartTile::Consumed } else { StartTile::Reusable };
    let finish = if bits.flag()? { Finish::AllOps } else { Finish::AnyMove };
    Some(match format {
        1 => Rules::new(start_tile, finish),
        _ => Rules { start_tile, finish, whole: bits.flag()?, floor: bits.optional()?, ceiling: bits.optional()? },
    })
}

fn decode(bits: &mut Reader, format: u8) -> Option<Level> {
    let rows = bits.fixed(SIDE_BITS)? as usize + 1;
    let cols = bits.fixed(SIDE_BITS)? as usize + 1;
    let start = Cell::new(bits.fixed(index_bits(rows))? as usize, bits.fixed(index_bits(cols))? as usize);
    let rules = decode_rules(bits, format)?;

    let count = bits.fixed(COUNT_BITS)?;
    let bitwise = bits.flag()?;
    let mut ops = Vec::new();
    for _ in 0..count {
        ops.push(*Op::ALL.get(bits.fixed(op_bits(bitwise))? as usize)?);
    }

    let width = if bits.flag()? { Some(bits.fixed(COUNT_BITS)? as u32) } else { None };
    let mut tiles = Vec::new();
    for _ in 0..rows * cols {
        tiles.push(match width {
            Some(width) => Value::new(bits.fixed(width)?.try_into().ok()?, 1)?,
            None => bits.value()?,
        });
    }

    let board = Board::from_rows(tiles.chunks(cols).map(|row| row.iter().copied())).ok()?;
    let level = Level::new(board, start, ops).ok()?.with_rules(rules);
    match bits.optional()? {
        Some(target) => Some(level.with_target(target)),
        None => Some(level),
    }
}

/// The fewest bits that can tell `len` things apart.
fn index_bits(len: usize) -> u32 {
    len.next_power_of_two().ilog2()
}

/// The four arithmetic operations come first in [`Op::ALL`].
fn op_bits(bitwise: bool) -> u32 {
    index_bits(if bitwise { Op::ALL.len() } else { 4 })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_newer_format_is_refused_by_name() {
        let error = Level::from_share_code(&checked(vec![MARK, 3, 7, 7])).unwrap_err();
        assert_eq!(error, Error::NewerFormat { found: 3, supported: 2 });
    }

    #[test]
    fn a_right_check_does_not_excuse_a_wrong_body() {
        let level = Level::new(Board::from_rows([[2, 3]]).unwrap(), Cell::new(0, 0), [Op::Add]).unwrap();
        let whole = [vec![MARK, 1], encode(&level).into_symbols()].concat();
        assert_eq!(Level::from_share_code(&checked(whole.clone())), Ok(level));
        for symbols in [vec![MARK], vec![MARK, 0], whole[..4].to_vec(), [whole, vec![0]].concat()] {
            let error = Level::from_share_code(&checked(symbols)).unwrap_err();
            assert_eq!(error, Error::ShareCode { cause: "it does not describe a level" });
        }
    }
}
