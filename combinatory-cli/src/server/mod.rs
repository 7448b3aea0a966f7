//! The studio's server. It hands out the page, and passes the page's questions to `combinatory-api`. It keeps nothing
//! between requests: documents are in the browser's storage, and worlds run in the browser as WebAssembly.
//!
//! Every question is a `POST`, so that a browser always names its origin. Values and positions travel as strings, since
//! a JavaScript number would round them.

mod assets;
mod body;
mod connections;
mod guard;
mod limits;
mod publish;
mod puzzles;
mod refusal;
mod workers;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Router, middleware};
use tokio::sync::Semaphore;

use self::refusal::Refusal;
use self::workers::Workers;

struct Studio {
    searches: Workers,
    /// Short jobs have workers of their own, so that a slow search never holds up a move.
    chores: Workers,
    /// A permit for each byte of request that may still be taken in.
    room: Arc<Semaphore>,
}

type Shared = axum::extract::State<Arc<Studio>>;

/// Serves until the process ends.
pub fn serve(listener: TcpListener) -> io::Result<()> {
    let router = router(listener.local_addr()?.port());
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        axum::serve(connections::Bounded::new(tokio::net::TcpListener::from_std(listener)?), router).await
    })
}

fn router(port: u16) -> Router {
    let studio = Studio {
        searches: Workers::new(limits::MAX_SEARCHES, "searches"),
        chores: Workers::new(limits::MAX_CHORES, "jobs"),
        room: Arc::new(Semaphore::new(limits::MAX_HELD_BYTES)),
    };
    Router::new()
        .route("/", get(assets::serve))
        .route("/page/{*path}", get(assets::serve))
        .route("/shared/{*path}", get(assets::serve))
        .route("/bindings/{*path}", get(assets::serve))
        .route("/api/call/{method}", post(puzzles::call))
        .route("/api/catalogue", post(puzzles::catalogue))
        .route("/api/open", post(puzzles::open))
        .route("/api/verdict", post(puzzles::verdict))
        .route("/api/publish", post(puzzles::publish))
        .fallback(async || Refusal::no_such_page())
        .method_not_allowed_fallback(async || {
            Refusal::new(StatusCode::METHOD_NOT_ALLOWED, "this address does not take that method")
        })
        .layer(middleware::from_fn_with_state(port, guard::check))
        .with_state(Arc::new(studio))
}
