//! What the container refuses to do.

use crate::rect::{MAX_REGION_SIDE, Rect};

/// A position would not fit in `i64`. Nothing was changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the destination is past the edge of the world, where coordinates no longer fit in 64 bits")]
#[non_exhaustive]
pub struct OutOfRange;

/// A region is wider or taller than [`MAX_REGION_SIDE`]. Nothing was allocated or changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a region of {width}×{height} is over the limit of {MAX_REGION_SIDE} a side")]
#[non_exhaustive]
pub struct RegionTooLarge {
    /// The width that was asked for.
    pub width: u128,
    /// The height that was asked for.
    pub height: u128,
}

impl RegionTooLarge {
    /// The width and height of a region that is within the limit.
    pub(crate) fn check(area: Rect) -> Result<(usize, usize), Self> {
        let (width, height) = (area.width(), area.height());
        if width.max(height) > u128::from(MAX_REGION_SIDE) {
            return Err(Self { width, height });
        }
        Ok((width as usize, height as usize))
    }
}
