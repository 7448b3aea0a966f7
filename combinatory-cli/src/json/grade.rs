//! The shape of a grade.

use combinatory_search::{Grade, Measure};
use serde_json::{Value, json};

/// `band` and `score` are null if the level is impossible or a budget ran out.
pub fn grade(grade: &Grade) -> Value {
    json!({
        "band": grade.difficulty().map(|difficulty| difficulty.band.to_string()),
        "score": grade.difficulty().map(|difficulty| difficulty.score),
        "target": grade.target().map(|target| target.to_string()),
        "solvable": grade.is_solvable(),
        "measures": grade.measures().iter().map(measure).collect::<Vec<_>>(),
        "finished": grade.stopped().is_none(),
    })
}

fn measure(measure: &Measure) -> Value {
    // A count is written as `3`, which every reader takes for a whole number, and not as `3.0`.
    let value = if measure.value.fract() == 0.0 { json!(measure.value as u64) } else { json!(measure.value) };
    json!({
        "factor": measure.factor.to_string(),
        "value": value,
        "accuracy": measure.accuracy.to_string(),
        "points": measure.points,
        "max_points": measure.factor.max_points(),
    })
}
