//! The colour of each tier, which is the same in pictures and in the terminal.

/// Neighbours are far apart in hue. Six are enough, since no view shows more tiers than that side by side.
const COLOURS: [[u8; 3]; 6] =
    [[94, 234, 212], [96, 165, 250], [192, 132, 252], [251, 113, 133], [251, 146, 60], [163, 230, 53]];

pub fn tier_colour(tier: u8) -> [u8; 3] {
    COLOURS[usize::from(tier.saturating_sub(1)) % COLOURS.len()]
}
