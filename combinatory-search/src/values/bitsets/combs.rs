//! Multiplying and dividing a word of values at a time, with instructions that every processor has.
//!
//! Bit `n` stands for the number `n`. Multiplying by 3 moves it to bit `3n`, which *spreads* a row out to three times
//! its length. The places where bits can land make a *comb*: a mask with a *tooth* at every third bit.
//!
//! ```text
//! bit       0 1 2 3 4 5 6 7 8
//! row       a b c
//! comb      1 . . 1 . . 1 . .
//! spread    a . . b . . c . .
//! ```
//!
//! Dividing by 3 *deals* a row into three *hands*, as cards are dealt. Hand `r` has the numbers `3n + r`, at bit `n`.
//! Their quotients are `n + r/3`, so each hand is a row of one class. Sliding the comb by `r` picks out its bits.
//!
//! ```text
//! row       a b c d e f g h i
//! hand 0    a d g
//! hand 1    b e h
//! hand 2    c f i
//! ```
//!
//! The factor `T` is a constant in each kernel, so that its loops unroll and its masks are worked out by the compiler.

use super::kernels::spill;
use crate::bits::ones;

/// The teeth of a comb that lie in one word of a longer row.
#[derive(Clone, Copy, Debug)]
pub(super) struct Comb {
    pub teeth: u64,
    /// How many teeth lie in the words before.
    pub before: u32,
}

impl Comb {
    /// The pattern of teeth repeats after `T` words. `[w][r]` is the part in word `w` of the comb slid by `r`.
    pub const fn table<const T: usize>() -> [[Self; T]; T] {
        let mut table = [[Self { teeth: 0, before: 0 }; T]; T];
        let mut number = 64 * T;
        while number > 0 {
            number -= 1;
            let comb = &mut table[number / 64][number % T];
            *comb = Self { teeth: comb.teeth | 1 << (number % 64), before: (number / T) as u32 };
        }
        table
    }
}

/// ORs a row into another, its bits `T` apart from bit `shift` on. It touches fewer than `T` words past the last value.
pub(super) fn spread<const T: usize>(words: &[u64], shift: u32, into: &mut [u64]) {
    // A table has every byte ready spread. Above 8, one would not fit a word once slid, and half bytes are taken.
    spread_with::<T>(
        words,
        shift,
        into,
        #[inline(always)]
        |word, slide, into| {
            let step = if T <= 8 { 8 } else { 4 };
            let table = &const { spread_bytes(T) };
            let mut spread = *into;
            for bit in (0..64 / step).map(|part| part * step) {
                let part = table[(word >> bit) as usize & ((1 << step) - 1)] << slide;
                let at = bit * T;
                spread[at / 64] |= part << (at % 64);
                if at % 64 + step * T > 64 {
                    spread[at / 64 + 1] |= part >> (64 - at % 64);
                }
            }
            *into = spread;
        },
    );
}

/// As [`spread`]. `put(word, slide, into)` ORs one word onto the comb slid by `slide`.
#[inline(always)]
pub(super) fn spread_with<const T: usize>(
    words: &[u64],
    shift: u32,
    into: &mut [u64],
    put: impl Fn(u64, usize, &mut [u64; T]),
) {
    // Most of the shift is made before the bits are spread, and sliding the comb makes the rest.
    let before = shift / T as u32;
    let slide = shift as usize % T;
    let into = into.as_chunks_mut::<T>().0;
    let mut carried = 0;
    for (at, &word) in words.iter().enumerate() {
        let moved = word << before | std::mem::replace(&mut carried, spill(word, before));
        if moved != 0 {
            put(moved, slide, &mut into[at]);
        }
    }
    if carried != 0 {
        put(carried, slide, &mut into[words.len()]);
    }
}

const fn spread_bytes(factor: usize) -> [u64; 256] {
    let (mut table, mut byte) = ([0; 256], 1);
    while byte < table.len() {
        table[byte] = table[byte / 2] << factor | (byte % 2) as u64;
        byte += 1;
    }
    table
}

/// Writes the `T` hands of a row one after another, each with a word for every `T` words of the row.
pub(super) fn deal<const T: usize>(words: &[u64], into: &mut [u64]) {
    let slides = &const { slides::<T>() };
    deal_with::<T>(words, into, |word, place, hand| {
        let (slide, before) = slides[place][hand];
        pack::<T>(word >> slide) << before
    });
}

/// For each comb of [`Comb::table`], its first tooth and the teeth before it.
const fn slides<const T: usize>() -> [[(u8, u8); T]; T] {
    let (combs, mut slides, mut at) = (Comb::table::<T>(), [[(0, 0); T]; T], 0);
    while at < T * T {
        let comb = combs[at / T][at % T];
        slides[at / T][at % T] = (comb.teeth.trailing_zeros() as u8, comb.before as u8);
        at += 1;
    }
    slides
}

/// As [`deal`]. `share(word, place, hand)` is what a hand gets of the word at `place` among `T`.
#[inline(always)]
pub(super) fn deal_with<const T: usize>(words: &[u64], into: &mut [u64], share: impl Fn(u64, usize, usize) -> u64) {
    let hand_len = words.len().div_ceil(T);
    let (full, rest) = words.as_chunks::<T>();
    full.iter().enumerate().for_each(|(at, words)| deal_words::<T>(words, &mut into[at..], hand_len, &share));
    if !rest.is_empty() {
        deal_words::<T>(rest, &mut into[full.len()..], hand_len, &share);
    }
}

/// Deals up to `T` words, into one word of each hand.
#[inline(always)]
fn deal_words<const T: usize>(
    words: &[u64],
    into: &mut [u64],
    hand_len: usize,
    share: impl Fn(u64, usize, usize) -> u64,
) {
    let mut hands = [0; T];
    for (place, &word) in (0..T).zip(words) {
        // With few hands, dealing an empty word costs less than a branch that cannot be predicted.
        if T <= 5 || word != 0 {
            (0..T).for_each(|hand| hands[hand] |= share(word, place, hand));
        }
    }
    (0..T).for_each(|hand| into[hand * hand_len] = hands[hand]);
}

/// Packs the bits `0, T, 2T…` side by side.
///
/// Multiplying by a number with a few bits set adds up as many shifted copies. The shifts are chosen so that each copy
/// brings one tooth to its place in a window near the top of the word. With `T` teeth or fewer, no two bits of the
/// copies meet, so nothing carries. Where there are more teeth, neighbours are first joined into wider ones.
#[inline(always)]
fn pack<const T: usize>(word: u64) -> u64 {
    let Packing { combs, joins, copies, window } = const { Packing::new(T) };
    let mut bits = word & combs[0];
    for join in 0..joins {
        bits = (bits | bits >> ((T - 1) << join)) & combs[join + 1];
    }
    bits.wrapping_mul(copies) >> window & ((1 << 64usize.div_ceil(T)) - 1)
}

struct Packing {
    /// Combs whose teeth are 1, 2, 4… bits wide.
    combs: [u64; 5],
    joins: usize,
    copies: u64,
    window: usize,
}

impl Packing {
    const fn new(factor: usize) -> Self {
        let (mut combs, mut at) = ([0; 5], 0);
        while at < 64 * combs.len() {
            let width = 1 << (at / 64);
            let bit = at % 64;
            combs[at / 64] |= ((bit % (width * factor) < width) as u64) << bit;
            at += 1;
        }
        let mut joins = 0;
        while 64usize.div_ceil(factor << joins) > factor {
            joins += 1;
        }
        let teeth = 64usize.div_ceil(factor << joins);
        let gap = (factor - 1) << joins;
        let (mut copies, mut tooth) = (0, 0);
        while tooth < teeth {
            copies |= 1 << (tooth * gap);
            tooth += 1;
        }
        Self { combs, joins, copies, window: (teeth - 1) * gap }
    }
}

/// What [`spread`] does, for any factor and a bit at a time.
pub(super) fn spread_bits(factor: usize, words: &[u64], shift: u32, into: &mut [u64]) {
    for (&word, first) in words.iter().zip((shift as usize..).step_by(64 * factor)) {
        ones(word).map(|bit| first + bit as usize * factor).for_each(|at| into[at / 64] |= 1 << (at % 64));
    }
}

/// What [`deal`] does, for any factor and a bit at a time.
pub(super) fn deal_bits(factor: usize, words: &[u64], into: &mut [u64]) {
    into.fill(0);
    let hand_len = words.len().div_ceil(factor);
    for (&word, first) in words.iter().zip((0u32..).step_by(64)) {
        for number in ones(word).map(|bit| first + bit as u32) {
            let (at, hand) = ((number / factor as u32) as usize, (number % factor as u32) as usize);
            into[hand * hand_len + at / 64] |= 1 << (at % 64);
        }
    }
}
