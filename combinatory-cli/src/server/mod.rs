//! The studio's server. It hands out the page, and answers the page's questions with the libraries.
//!
//! The routes are private to the page, which ships in the same binary, so they have no version. Every question is a
//! `POST`, so that a browser always names its origin. Values and positions travel as strings, since a JavaScript
//! number would round them.

mod assets;
mod body;
mod guard;
mod limits;
mod puzzle;
mod refusal;
mod workers;
mod world;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::serve::ListenerExt;
use axum::{Router, middleware};

use self::refusal::Refusal;
use self::workers::Workers;

struct Studio {
    searches: Workers,
    /// Short jobs have workers of their own, so that a slow search never holds up a move.
    chores: Workers,
    worlds: world::Shelf,
}

type Shared = axum::extract::State<Arc<Studio>>;

/// Serves until the process ends.
pub fn serve(listener: TcpListener) -> io::Result<()> {
    let router = router(listener.local_addr()?.port());
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        // A verdict is several small writes, and Nagle's algorithm would hold each back for the one before.
        let listener = tokio::net::TcpListener::from_std(listener)?.tap_io(|stream| _ = stream.set_nodelay(true));
        axum::serve(listener, router).await
    })
}

fn router(port: u16) -> Router {
    let studio = Studio {
        searches: Workers::new(limits::MAX_SEARCHES, "searches"),
        chores: Workers::new(limits::MAX_CHORES, "jobs"),
        worlds: world::Shelf::default(),
    };
    Router::new()
        .route("/", get(assets::serve))
        .route("/page/{*path}", get(assets::serve))
        .route("/shared/{*path}", get(assets::serve))
        .route("/api/catalogue", post(puzzle::library::catalogue))
        .route("/api/open", post(puzzle::library::open))
        .route("/api/export", post(puzzle::library::export))
        .route("/api/generate", post(puzzle::library::generate))
        .route("/api/daily", post(puzzle::library::daily))
        .route("/api/verdict", post(puzzle::verdict::verdict))
        .route("/api/round", post(puzzle::play::round))
        .route("/api/position", post(puzzle::play::position))
        .route("/api/hint", post(puzzle::play::hint))
        .route("/api/world/new", post(world::new))
        .route("/api/world/load", post(world::load))
        .route("/api/world/save", post(world::save))
        .route("/api/world/frame", post(world::frame))
        .fallback(async || Refusal::no_such_page())
        .method_not_allowed_fallback(async || {
            Refusal::new(StatusCode::METHOD_NOT_ALLOWED, "this address does not take that method")
        })
        .layer(middleware::from_fn_with_state(port, guard::check))
        .with_state(Arc::new(studio))
}
