//! The routes under `/api`.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::Path;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use combinatory_api::Options;
use combinatory_api::editor::{Entry, LevelForm, Opened, Report, Stage};
use combinatory_api::levels::{EXAMPLES, Example};
use combinatory_api::words::Catalogue;
use combinatory_api::world::MAX_FRAME_SIDE;
use combinatory_core::{Board, OpBag};
use combinatory_search::{LevelSpec, Progress};
use serde_json::json;

use super::Shared;
use super::body::Upload;
use super::limits::{MAX_FILE_BYTES, MAX_QUESTION_BYTES};
use super::refusal::Refusal;
use super::workers::Lines;

/// The example that a new user sees first.
const WELCOME: &str = "garden";
/// Often enough for a bar to move smoothly. A search shorter than this reports no progress.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);
/// The methods that go to the workers for short jobs. A hint is among them, so that play never waits for a verdict.
const CHORES: [&str; 8] = ["play", "map", "replay", "examples", "share", "show", "open", "export"];

/// Any request of `combinatory-api`.
pub async fn call(
    studio: Shared,
    Path(method): Path<String>,
    Upload(bytes, _held): Upload,
) -> Result<Response, Refusal> {
    let params = String::from_utf8(bytes).map_err(|_| Refusal::bad("the request is not UTF-8"))?;
    let workers = if CHORES.contains(&&*method) { &studio.chores } else { &studio.searches };
    let params = if params.is_empty() { "{}".to_owned() } else { params };
    let answer = workers.run(move |options| combinatory_api::call(&method, &params, options)).await?;
    Ok(([(header::CONTENT_TYPE, "application/json")], answer).into_response())
}

/// The built-in levels, the words of the play screen, and the limits that the page must keep to.
pub async fn catalogue() -> Result<impl IntoResponse, Refusal> {
    let entry = |example: &Example| Entry::new(&example.level(), Some(example.about().to_owned()));
    Ok(Json(json!({
        "welcome": LevelForm::from(&Example::find(WELCOME)?.level()),
        "examples": Vec::from_iter(EXAMPLES.iter().map(entry)),
        "words": Catalogue::english().table(),
        "limits": {
            "side": Board::MAX_SIDE,
            "ops": OpBag::MAX_LEN,
            "generated_sides": [LevelSpec::SIZES.start(), LevelSpec::SIZES.end()],
            "file_bytes": MAX_FILE_BYTES,
            "frame_side": MAX_FRAME_SIDE,
        },
    })))
}

/// As the method `open`, but from the bytes of a file in any encoding.
pub async fn open(studio: Shared, Upload(bytes, _held): Upload) -> impl IntoResponse {
    studio.chores.run(move |_| Opened::from_bytes(&bytes)).await.map(Json)
}

/// The zip of a finished game.
pub async fn publish(studio: Shared, Upload(json, _held): Upload) -> impl IntoResponse {
    studio.searches.run(move |options| Ok(super::publish::site(&json, options)?.to_zip())).await
}

/// A line for each report, and between them lines with the `progress` of a stage.
pub async fn verdict(studio: Shared, Upload(json, _held): Upload<MAX_QUESTION_BYTES>) -> Result<Response, Refusal> {
    let form: LevelForm =
        serde_json::from_slice(&json).map_err(|error| Refusal::bad(format!("cannot read the request: {error}")))?;
    let judge = move |options: &Options, lines: &Lines| {
        let level = match form.level() {
            Ok(level) => level,
            Err(fault) => return lines.send(&Report::from(fault)),
        };
        for &stage in Stage::SEARCHES {
            if lines.is_closed() {
                break;
            }
            let options = options.clone().on_progress(reporter(stage, lines.clone()));
            lines.send(&stage.report(&level, &options));
        }
    };
    studio.searches.stream(judge).await
}

fn reporter(stage: Stage, lines: Lines) -> impl Fn(Progress) + Send + Sync {
    let last = Mutex::new(Instant::now());
    move |progress| {
        if let Ok(mut last) = last.try_lock()
            && last.elapsed() >= PROGRESS_INTERVAL
        {
            *last = Instant::now();
            let share = progress.total.map(|total| progress.done as f64 / total.max(1) as f64);
            lines.send(&json!({"stage": stage, "progress": {"share": share}}));
        }
    }
}
