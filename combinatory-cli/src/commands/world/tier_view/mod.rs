//! Terminal widgets that show the tiers of any world, whatever its tiles.

mod overlay;
mod panel;
mod viewport;

pub use overlay::TierOverlay;
pub use panel::{TIER_PANEL_WIDTH, TierPanel};
pub use viewport::Viewport;
