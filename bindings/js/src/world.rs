//! An instance of the module holds at most one world, so that the host's garbage collector can free it.
//!
//! Each output begins with a line of JSON, which is an error's if it has a `code`.

use std::cell::RefCell;

use combinatory_api::world::{Origin, Turn, Viewport, WorldSession};
use combinatory_api::{Code, Error};

use crate::exchange;

thread_local! {
    static WORLD: RefCell<Option<WorldSession>> = const { RefCell::new(None) };
}

/// Begins the world of an [`Origin`].
#[unsafe(export_name = "combinatory_world_new")]
extern "C" fn new() -> usize {
    respond(|json| Ok(keep(WorldSession::new(&serde_json::from_slice::<Origin>(json).map_err(Error::bad_request)?))))
}

/// Takes up a save.
#[unsafe(export_name = "combinatory_world_load")]
extern "C" fn load() -> usize {
    respond(|save| WorldSession::load(save).map(keep))
}

/// Gives a save.
#[unsafe(export_name = "combinatory_world_save")]
extern "C" fn save() -> usize {
    respond(|_| with_world(|world| Ok([&b"{}\n"[..], &world.save()].concat())))
}

/// From `[turn, viewport]` to a frame and its pixels.
#[unsafe(export_name = "combinatory_world_frame")]
extern "C" fn frame() -> usize {
    respond(|json| {
        let (turn, view): (Turn, Viewport) = serde_json::from_slice(json).map_err(Error::bad_request)?;
        with_world(|world| Ok(world.frame(&turn, &view)?.to_bytes()))
    })
}

fn keep(world: WorldSession) -> Vec<u8> {
    WORLD.set(Some(world));
    b"{}\n".to_vec()
}

fn with_world(answer: impl FnOnce(&mut WorldSession) -> Result<Vec<u8>, Error>) -> Result<Vec<u8>, Error> {
    WORLD
        .with_borrow_mut(|world| answer(world.as_mut().ok_or_else(|| Error::new(Code::NotFound, "there is no world"))?))
}

fn respond(answer: impl FnOnce(&[u8]) -> Result<Vec<u8>, Error>) -> usize {
    let refuse = |error| (serde_json::to_string(&error).expect("its keys are strings") + "\n").into_bytes();
    exchange(|input| answer(input).unwrap_or_else(refuse))
}
