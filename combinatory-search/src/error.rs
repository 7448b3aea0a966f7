//! Why a question could not be asked.

/// Why a search could not run. A budget that runs out is not an error: see [`Stop`](crate::Stop).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The level is wrong, or a value overflowed.
    #[error(transparent)]
    Core(#[from] combinatory_core::Error),
    /// The question is about a target, and the level has none.
    #[error("the level has no target")]
    NoTarget,
    /// A count of routes does not fit 128 bits.
    #[error("overflow: the number of routes does not fit 128 bits")]
    TooManyRoutes,
}
