//! Why a question could not be asked.

use crate::Stop;

/// Why a search could not run. A budget that runs out is not an error where there is a partial result: see [`Stop`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The level is wrong, or a value overflowed.
    #[error(transparent)]
    Core(#[from] combinatory_core::Error),
    /// The question is about a target, and the level has none.
    #[error("the level has no target")]
    NoTarget,
    /// The classic search was given rules that the original game does not have.
    #[error(
        "the classic search knows only the default rules: start tile reusable, finish any-move, and no whole, floor or ceiling"
    )]
    ClassicRules,
    /// A count of routes does not fit 128 bits.
    #[error("overflow: the number of routes does not fit 128 bits")]
    TooManyRoutes,
    /// What was asked is past a limit, or contradicts itself.
    #[error("{cause}")]
    #[non_exhaustive]
    BadRequest {
        /// What is wrong with it.
        cause: String,
    },
    /// The generator tried as many candidates as it may, and none met the request.
    #[error("no level met the request: {advice}")]
    #[non_exhaustive]
    Unmet {
        /// What went wrong, and what to change.
        advice: String,
    },
    /// A recipe cannot be read.
    #[error("line {line}: {cause}")]
    #[non_exhaustive]
    BadRecipe {
        /// The line that is wrong, from 1.
        line: usize,
        /// What is wrong with it.
        cause: String,
    },
    /// A budget ran out while levels were being made, which leaves nothing to show.
    #[error("{0}")]
    Stopped(Stop),
    /// A shard cannot be read, or does not belong with the others.
    #[error("{cause}")]
    #[non_exhaustive]
    BadShard {
        /// Its index among the shards that were to be merged, if there were several.
        index: Option<usize>,
        /// What is wrong with it.
        cause: String,
    },
    /// Some shards of a pack were not among those to be merged.
    #[error("missing {} of {of}", crate::levels::pack::batch::name_shards(numbers))]
    #[non_exhaustive]
    MissingShards {
        /// Their numbers, counted from 1.
        numbers: Vec<usize>,
        /// How many shards the pack has.
        of: usize,
    },
}

impl Error {
    pub(crate) fn bad_request(cause: impl Into<String>) -> Self {
        Self::BadRequest { cause: cause.into() }
    }
}
