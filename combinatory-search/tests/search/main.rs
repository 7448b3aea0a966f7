//! Checks every search against a plain walk of all routes.

mod brute_force;
mod generating;
mod grading;
mod levels;
mod packs;
mod questions;
mod questions_at_scale;
