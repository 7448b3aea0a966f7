//! Choices that change how the search goes, and never what it finds.

/// The defaults are the quickest. Tests and benchmarks change them to reach the other paths.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// The quickest kind of set that may be used.
    pub sets: SetKind,
    /// Whether to treat a small job as a large one, with threads, bitsets, tails, a sample and stages.
    pub eager: bool,
    /// The most trails that a round gathers.
    pub round_trails: usize,
    /// The most routes that a round takes in one piece, where it could be halved.
    pub unhalved_routes: f64,
    /// A union of sorted lists with more numbers than this is split by value.
    pub slice: usize,
    /// Whether a long round pauses to see what is settled.
    pub staged: bool,
}

/// The ways to hold a set of values, quickest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(not(feature = "internals"), allow(dead_code))]
pub enum SetKind {
    /// Bitsets, with the best instructions of this processor.
    Bitsets,
    /// Bitsets, with instructions that every processor has.
    PortableBitsets,
    /// Sorted 64-bit multiples of one fraction.
    Scaled,
    /// Sorted pairs of 64-bit numbers.
    Ratios,
    /// Sorted fractions.
    Fractions,
}

impl Default for Tuning {
    fn default() -> Self {
        // Eight million trails take about 600 MB to plan, and the tables of so many routes about as much.
        // A slice of that size stays in the processor's cache.
        Self {
            slice: 1 << 15,
            sets: SetKind::Bitsets,
            eager: false,
            round_trails: 1 << 23,
            unhalved_routes: 5e10,
            staged: true,
        }
    }
}
