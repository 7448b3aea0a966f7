//! What the container refuses to do.

use super::rect::Rect;

/// A position would not fit in `i64`. Nothing was changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the destination is past the edge of the world, where coordinates no longer fit in 64 bits")]
#[non_exhaustive]
pub struct OutOfRange;

/// A rectangle is too wide or too tall for one call. Nothing was allocated or changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an area of {width}×{height} is over the limit of {limit} a side")]
#[non_exhaustive]
pub struct AreaTooLarge {
    /// The width that was asked for.
    pub width: u128,
    /// The height that was asked for.
    pub height: u128,
    /// The longest side that the call takes.
    pub limit: u32,
}

impl AreaTooLarge {
    /// The width and height of an area that is within the limit.
    pub(crate) fn check(area: Rect, limit: u32) -> Result<(usize, usize), Self> {
        let (width, height) = (area.width(), area.height());
        if width.max(height) > u128::from(limit) {
            return Err(Self { width, height, limit });
        }
        Ok((width as usize, height as usize))
    }
}
