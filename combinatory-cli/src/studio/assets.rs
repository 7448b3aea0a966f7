//! The page's files, embedded in the binary. A request can only name one of them: it never reaches the disk.

use axum::http::{Uri, header};
use axum::response::IntoResponse;

use super::refusal::Refusal;

macro_rules! embed {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!("../../studio/page/", $path)))),*]
    };
}

const FILES: &[(&str, &str)] = embed![
    "api.js",
    "dialogs.js",
    "dom.js",
    "files.js",
    "icon.svg",
    "index.html",
    "keys.js",
    "main.js",
    "notices.js",
    "storage.js",
    "text.js",
    "puzzle/board.js",
    "puzzle/editor.js",
    "puzzle/exchange.js",
    "puzzle/findings.js",
    "puzzle/histogram.js",
    "puzzle/history.js",
    "puzzle/judge.js",
    "puzzle/library.js",
    "puzzle/play.js",
    "puzzle/round.js",
    "puzzle/scoreboard.js",
    "puzzle/settings.js",
    "puzzle/sheet.js",
    "puzzle/view.js",
    "styles/base.css",
    "styles/board.css",
    "styles/puzzle.css",
    "styles/world.css",
    "world/camera.js",
    "world/chart.js",
    "world/driver.js",
    "world/gestures.js",
    "world/painter.js",
    "world/panels.js",
    "world/session.js",
    "world/view.js",
];

pub async fn serve(uri: Uri) -> Result<impl IntoResponse, Refusal> {
    let wanted = uri.path().strip_prefix("/page/").unwrap_or("index.html");
    let &(path, text) = FILES.iter().find(|&&(path, _)| path == wanted).ok_or_else(Refusal::no_such_page)?;
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Ok(([(header::CONTENT_TYPE, kind)], text))
}
