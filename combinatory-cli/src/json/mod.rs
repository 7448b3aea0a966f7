//! The JSON shapes of answers, shared by `--json` and the studio. Exact values and routes are always strings.

pub mod answers;
pub mod grade;
