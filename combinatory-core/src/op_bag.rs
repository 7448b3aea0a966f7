//! The bag of operations.

use std::fmt;

use crate::{Error, Op};

/// A multiset of operations in one machine word: a seven-bit count for each of the nine.
///
/// ```
/// use combinatory_core::{Op, OpBag};
///
/// let bag = OpBag::new([Op::Add, Op::Multiply, Op::Add])?;
/// assert_eq!((bag.len(), bag.count(Op::Add)), (3, 2));
/// assert_eq!(bag.without(Op::Add).unwrap().to_string(), "+ *");
/// assert_eq!(bag.without(Op::Divide), None);
/// # Ok::<(), combinatory_core::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct OpBag(u64);

/// The fewest bits that can count to [`OpBag::MAX_LEN`].
const COUNT_BITS: u32 = 7;

impl OpBag {
    /// The most operations that a bag holds.
    pub const MAX_LEN: usize = 64;

    /// The bag with nothing in it.
    pub const EMPTY: Self = Self(0);

    /// A bag of these operations.
    ///
    /// # Errors
    /// [`Error::TooManyOps`] past [`OpBag::MAX_LEN`].
    pub fn new(ops: impl IntoIterator<Item = Op>) -> Result<Self, Error> {
        ops.into_iter().try_fold(Self::EMPTY, Self::with).ok_or(Error::TooManyOps)
    }

    /// How many of `op` it holds.
    #[inline]
    pub const fn count(self, op: Op) -> usize {
        (self.0 >> Self::offset(op)) as usize % (1 << COUNT_BITS)
    }

    /// How many operations it holds in all.
    #[inline]
    pub fn len(self) -> usize {
        Op::ALL.iter().map(|&op| self.count(op)).sum()
    }

    /// Whether it holds nothing.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The bag with one more `op`, or `None` if it is full.
    #[inline]
    pub fn with(self, op: Op) -> Option<Self> {
        (self.len() < Self::MAX_LEN).then(|| Self(self.0 + (1 << Self::offset(op))))
    }

    /// The bag after spending one `op`, or `None` if it has none.
    #[inline]
    pub fn without(self, op: Op) -> Option<Self> {
        (self.count(op) > 0).then(|| Self(self.0 - (1 << Self::offset(op))))
    }

    /// Each operation that it holds, once, in order.
    #[inline]
    pub fn kinds(self) -> impl Iterator<Item = Op> + Clone {
        Op::ALL.into_iter().filter(move |&op| self.count(op) > 0)
    }

    /// Each operation as often as it holds it, in order.
    pub fn iter(self) -> impl Iterator<Item = Op> + Clone {
        self.kinds().flat_map(move |op| std::iter::repeat_n(op, self.count(op)))
    }

    #[inline]
    const fn offset(op: Op) -> u32 {
        op as u32 * COUNT_BITS
    }
}

/// Writes the operations with spaces between them.
impl fmt::Display for OpBag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(Op::symbol).collect::<Vec<_>>().join(" "))
    }
}

impl fmt::Debug for OpBag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "OpBag({self})")
    }
}
