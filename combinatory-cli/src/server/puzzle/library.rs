//! Where levels come from, and where they go.

use axum::Json;
use combinatory_core::{Board, Cell, Document, Level, OpBag};
use combinatory_search::LevelSpec;
use serde::Deserialize;
use serde_json::{Value, json};

use super::sheet::Sheet;
use crate::builtin::{EXAMPLES, Example};
use crate::commands::daily::today;
use crate::server::Shared;
use crate::server::body::{self, Question, Upload};
use crate::server::limits::{MAX_FILE_BYTES, MAX_FRAME_SIDE};
use crate::server::refusal::Refusal;

/// The example that a new user sees first.
const WELCOME: &str = "garden";

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Order {
    seed: String,
    band: String,
    size: Option<usize>,
    unique: bool,
}

/// The built-in levels, and the limits that the page must keep to.
pub async fn catalogue() -> Result<Json<Value>, Refusal> {
    let welcome = Example::find(WELCOME).map_err(Refusal::bad)?.level();
    let example = |example: &Example| entry(&example.level(), Some(example.about.to_owned()));
    Ok(Json(json!({
        "welcome": Sheet::from(&welcome),
        "examples": EXAMPLES.iter().map(example).collect::<Value>(),
        "limits": {
            "side": Board::MAX_SIDE,
            "ops": OpBag::MAX_LEN,
            "generated_sides": [LevelSpec::SIZES.start(), LevelSpec::SIZES.end()],
            "file_bytes": MAX_FILE_BYTES,
            "frame_side": MAX_FRAME_SIDE,
        },
    })))
}

/// Reads a level file, a pack, a share code or a bare grid.
pub async fn open(studio: Shared, Upload(bytes): Upload) -> Result<Json<Value>, Refusal> {
    let opened = studio.chores.run(move |_| match Document::from_bytes(&bytes)? {
        Document::Pack(pack) if pack.levels().is_empty() => Err(Refusal::bad("the pack has no levels")),
        Document::Pack(pack) => {
            let about = |level: &Level| level.difficulty().map(|grade| format!("{}, {}", grade.band, grade.score));
            let levels = pack.levels().iter().map(|level| entry(level, about(level)));
            Ok(json!({"kind": "pack", "name": pack.name(), "levels": levels.collect::<Value>()}))
        }
        Document::Level(draft) => {
            let kind = if draft.ops().is_none() && draft.target().is_none() { "grid" } else { "level" };
            // An editor is the very place to supply what a file leaves out.
            let (start, ops) = (draft.start().unwrap_or(Cell::new(0, 0)), draft.ops().unwrap_or_default().to_vec());
            Ok(json!({"kind": kind, "sheet": Sheet::from(&draft.with_start(start).with_ops(ops).into_level()?)}))
        }
    });
    opened.await.map(Json)
}

/// A level in a list. It stays a file until it is opened, since a sheet takes many times the memory.
fn entry(level: &Level, about: Option<String>) -> Value {
    json!({"source": level.to_json(), "about": about})
}

pub async fn export(studio: Shared, Question(sheet): Question<Sheet>) -> Result<Json<Value>, Refusal> {
    let written = |level: Level| json!({"file": level.to_json(), "code": level.to_share_code()});
    studio.chores.run(move |_| sheet.level().map(written)).await.map(Json)
}

pub async fn generate(studio: Shared, Question(order): Question<Order>) -> Result<Json<Sheet>, Refusal> {
    let seed = body::seed(&order.seed)?;
    let spec = LevelSpec::new().band(order.band.parse()?).unique(order.unique);
    let spec = order.size.into_iter().fold(spec, LevelSpec::size);
    let level = studio.searches.run(move |options| Ok(combinatory_search::generate(seed, &spec, options)?)).await?;
    Ok(Json(Sheet::from(&level.with_name(format!("Seed {seed}, {}", order.band)))))
}

pub async fn daily(studio: Shared) -> Result<Json<Sheet>, Refusal> {
    let date = today().ok_or_else(|| Refusal::bad("cannot tell today's date"))?;
    let level = studio.searches.run(move |options| Ok(combinatory_search::daily(date, options)?)).await?;
    Ok(Json(Sheet::from(&level.with_name(format!("Daily, {date}")))))
}
