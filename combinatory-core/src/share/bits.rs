//! Numbers as bits, and bits as the 62 symbols of a code.
//!
//! Symbols 0 to 59 stand for their six bits. The four patterns left over begin with `11110` or `11111`, and symbols 60
//! and 61 stand for just those five bits. That comes within 1% of true base 62, and needs no big numbers.

use crate::Value;

/// The first symbol that stands for five bits.
const SHORT: u8 = 60;

#[derive(Default)]
pub(super) struct Writer(Vec<bool>);

impl Writer {
    pub fn flag(&mut self, bit: bool) {
        self.0.push(bit);
    }

    /// The low `width` bits of a number, highest first.
    pub fn fixed(&mut self, number: u128, width: u32) {
        self.0.extend((0..width).rev().map(|place| number >> place & 1 == 1));
    }

    pub fn value(&mut self, value: Value) {
        self.gamma(value.numerator().unsigned_abs() + 1);
        if !value.is_zero() {
            self.flag(value < Value::ZERO);
            self.gamma(value.denominator().unsigned_abs());
        }
    }

    pub fn optional(&mut self, value: Option<Value>) {
        self.flag(value.is_some());
        if let Some(value) = value {
            self.value(value);
        }
    }

    /// Elias's gamma code for a number from 1: a zero for each of its bits but one, and then those bits.
    fn gamma(&mut self, number: u128) {
        self.fixed(0, number.ilog2());
        self.fixed(number, number.ilog2() + 1);
    }

    /// The last symbol is filled out with zeros.
    pub fn into_symbols(self) -> Vec<u8> {
        let mut symbols = Vec::new();
        let mut at = 0;
        while at < self.0.len() {
            let mut six = 0;
            for place in at..at + 6 {
                six = six << 1 | u8::from(self.0.get(place) == Some(&true));
            }
            let (symbol, width) = if six < SHORT { (six, 6) } else { (SHORT / 2 + six / 2, 5) };
            symbols.push(symbol);
            at += width;
        }
        symbols
    }
}

/// Each method undoes the writer's of the same name, and gives `None` if the bits run out or make no sense.
pub(super) struct Reader(std::vec::IntoIter<bool>);

impl Reader {
    pub fn new(symbols: &[u8]) -> Self {
        let mut bits = Writer::default();
        for &symbol in symbols {
            let (pattern, width) = if symbol < SHORT { (symbol, 6) } else { (symbol - SHORT / 2, 5) };
            bits.fixed(pattern.into(), width);
        }
        Self(bits.0.into_iter())
    }

    pub fn flag(&mut self) -> Option<bool> {
        self.0.next()
    }

    pub fn fixed(&mut self, width: u32) -> Option<u128> {
        let mut number = 0;
        for _ in 0..width {
            number = number << 1 | u128::from(self.flag()?);
        }
        Some(number)
    }

    pub fn value(&mut self) -> Option<Value> {
        let size = i128::try_from(self.gamma()? - 1).ok()?;
        if size == 0 {
            return Some(Value::ZERO);
        }
        Value::new(if self.flag()? { -size } else { size }, self.gamma()?.try_into().ok()?)
    }

    pub fn optional(&mut self) -> Option<Option<Value>> {
        if self.flag()? { self.value().map(Some) } else { Some(None) }
    }

    fn gamma(&mut self) -> Option<u128> {
        let zeros = self.0.by_ref().take(u128::BITS as usize).position(|bit| bit)? as u32;
        Some(1 << zeros | self.fixed(zeros)?)
    }
}
