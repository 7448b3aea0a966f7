//! Checks every search against a plain walk of all routes.

mod brute_force;
mod levels;
mod questions;
mod questions_at_scale;
