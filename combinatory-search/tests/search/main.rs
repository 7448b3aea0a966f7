//! Checks every search against a plain walk of all routes.

mod brute_force;
mod budgets;
mod campaigns;
mod cancelling;
mod claims;
mod classic;
mod generating;
mod generating_boards;
mod grading;
mod levels;
mod listing;
mod overflow;
mod packs;
mod questions;
mod questions_at_scale;
mod reasoning;
mod tactics;
mod teaching;
