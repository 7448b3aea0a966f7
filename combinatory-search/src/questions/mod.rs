//! What a game or an editor asks about a position. Each question is a thin layer over [`crate::routes`].

pub(crate) mod analyze;
pub(crate) mod best;
pub(crate) mod hint;
pub(crate) mod outcome;
pub(crate) mod sliced;
pub(crate) mod solve;
