//! An endless world of tiles in tiers of 3×3 grids, with terrain that learns the player's taste.
