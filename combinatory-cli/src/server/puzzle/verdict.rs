//! All that the editor shows about a level, streamed a finding at a time with the most wanted first.
//!
//! Each line names its `stage`. It holds the `finding`, or else the `progress` of the search or the `fault` that ended
//! it. A fault in one stage, such as an overflow, leaves the others to run.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use axum::response::Response;
use combinatory_core::{Level, Rules};
use combinatory_search::{Options, Progress, Reached, Stop};
use serde_json::{Value as Json, json};

use super::sheet::Sheet;
use super::{histogram, play};
use crate::commands::grade::describe;
use crate::json::{self, answers};
use crate::server::Shared;
use crate::server::body::Question;
use crate::server::refusal::Refusal;
use crate::server::workers::Lines;

/// Often enough for a bar to move smoothly. A search shorter than this reports no progress.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);
/// A double this near to the target, as a share of it, is taken to be the target with a rounding error.
const ROUNDING: f64 = 1e-12;

type Stage = fn(&Level, &Options) -> Result<Json, Refusal>;

const STAGES: [(&str, Stage); 5] =
    [("solve", solve), ("grade", grade), ("analysis", analysis), ("values", values), ("classic", classic)];

pub async fn verdict(studio: Shared, Question(sheet): Question<Sheet>) -> Result<Response, Refusal> {
    studio.searches.stream(move |options, lines| judge(&sheet, options, lines)).await
}

fn judge(sheet: &Sheet, options: &Options, lines: &Lines) {
    let level = match sheet.level() {
        Ok(level) => level,
        // A typo is an everyday part of editing, so it is a verdict rather than a failed request.
        Err(fault) => return lines.send(&json!({"stage": "sheet", "fault": fault.to_json()})),
    };
    for (stage, search) in STAGES.into_iter().take_while(|_| !lines.is_unread()) {
        lines.send(&match search(&level, &options.clone().on_progress(reporter(stage, lines.clone()))) {
            Ok(finding) => json!({"stage": stage, "finding": finding}),
            Err(fault) => json!({"stage": stage, "fault": fault.to_json()}),
        });
    }
}

fn reporter(stage: &'static str, lines: Lines) -> impl Fn(Progress) + Send + Sync {
    let last = Mutex::new(Instant::now());
    move |progress| {
        if let Some(mut last) = last.try_lock().ok().filter(|last| last.elapsed() >= PROGRESS_INTERVAL) {
            *last = Instant::now();
            let share = progress.total.map(|total| progress.done as f64 / total.max(1) as f64);
            lines.send(&json!({"stage": stage, "progress": {"share": share}}));
        }
    }
}

/// A shortest win or, for a level with no target, a route to the largest value.
fn solve(level: &Level, options: &Options) -> Result<Json, Refusal> {
    let (outcome, route, stop) = if level.target().is_some() {
        let found = combinatory_search::solve_shortest(level, options)?;
        let stop = found.stopped();
        let route = found.solved();
        (if route.is_some() { "solved" } else { "impossible" }, route, stop)
    } else {
        let best = combinatory_search::best(level, options)?;
        ("open", best.max().map(|max| max.route().clone()), best.stopped())
    };
    let trail = route.map(|route| play::play(level, &route)).transpose()?.as_ref().map(play::trail);
    Ok(noting(stop, json!({"outcome": if stop.is_some() { "unknown" } else { outcome }, "trail": trail})))
}

fn grade(level: &Level, options: &Options) -> Result<Json, Refusal> {
    let grade = combinatory_search::grade(level, options)?;
    let mut finding = json::grade::grade(&grade);
    for (index, measure) in grade.measures().iter().enumerate() {
        finding["measures"][index]["reason"] = describe(measure).into();
    }
    Ok(noting(grade.stopped(), finding))
}

/// The warnings and, for a target that cannot be reached, the values on either side of it that can.
fn analysis(level: &Level, options: &Options) -> Result<Json, Refusal> {
    if level.target().is_none() {
        // All its work would go into proposing stars, which the editor does not show.
        return Ok(noting(None, answers::analysis(&combinatory_search::analyze(level, &options.clone().max_work(0))?)));
    }
    let analysis = combinatory_search::analyze(level, options)?;
    let mut finding = answers::analysis(&analysis);
    if analysis.is_solvable() == Some(false) {
        let nearest = combinatory_search::nearest(level, options)?;
        let sides = [nearest.below(), nearest.above()].into_iter().flatten();
        finding["nearest"] = sides.map(Reached::value).map(|value| value.to_string()).collect();
    }
    Ok(noting(analysis.stopped(), finding))
}

fn values(level: &Level, options: &Options) -> Result<Json, Refusal> {
    let values = combinatory_search::values(level, options)?;
    Ok(noting(values.stopped(), histogram::describe(&values, level.target())))
}

/// What the original search finds on this board: on one thread, and under the only rules that it knows.
fn classic(level: &Level, options: &Options) -> Result<Json, Refusal> {
    let found = combinatory_search::classic(&level.clone().with_rules(Rules::default()), &options.clone().threads(1))?;
    let target = level.target().map(|target| target.to_f64());
    let finds = target.map(|target| found.iter_unordered().any(|value| value == target));
    let rounded = target.filter(|_| finds == Some(false)).and_then(|target| {
        found.iter_unordered().filter(|value| (value - target).abs() <= target.abs() * ROUNDING).min_by(f64::total_cmp)
    });
    let finding = json!({
        "count": found.len(),
        "finds_target": finds,
        "rounded": rounded.map(|value| value.to_string()),
        "same_rules": level.rules() == Rules::default(),
    });
    Ok(noting(found.stopped(), finding))
}

fn noting(stop: Option<Stop>, mut finding: Json) -> Json {
    finding["stopped"] = stop.map(|stop| stop.to_string()).into();
    finding
}
