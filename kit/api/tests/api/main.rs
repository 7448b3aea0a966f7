//! The crate as a front end uses it: through JSON.

mod calendar;
mod compass;
mod entry;
mod levels;
mod pack_edits;
mod play;
mod playtest;
mod presser;
mod progress;
mod record;
mod schema;
mod tile_world;
mod vectors;
mod world;

use combinatory_api::{Options, handle};
use serde_json::{Value as Json, json};

/// The reply, whether it is a result or an error.
fn reply(method: &str, params: Json, options: &Options) -> Json {
    handle(&json!({"method": method, "params": params}).to_string(), options).parse().unwrap()
}

fn ask(method: &str, params: Json) -> Json {
    let mut reply = reply(method, params, &Options::new());
    assert!(reply.get("result").is_some(), "{reply}");
    reply["result"].take()
}

/// `R* R+` wins.
fn seven() -> Json {
    json!({"format": 1, "grid": [[2, 2, 3]], "start": {"row": 0, "col": 0}, "ops": ["+", "*"], "target": "7"})
}
