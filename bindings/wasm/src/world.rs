//! The exports for the world. An instance holds at most one, so that the host's garbage collector can free it.
//!
//! Each output begins with a line of JSON, which is an error's if it has a `code`.

use std::cell::RefCell;

use combinatory_api::world::{Content, Origin, Region, Turn, Viewport, WorldSession, read_params};
use combinatory_api::{Code, Error, Request};

use crate::exchange;

thread_local! {
    static WORLD: RefCell<Option<WorldSession>> = const { RefCell::new(None) };
}

/// Begins the world of an [`Origin`].
#[unsafe(export_name = "combinatory_world_new")]
pub extern "C" fn new() -> usize {
    respond(|json| {
        let origin: Origin = read_params(json)?;
        Ok(keep(WorldSession::new(&origin)))
    })
}

/// As [`new`], from a line of JSON and then a save of the world's [`Content`].
#[unsafe(export_name = "combinatory_world_new_with_content")]
pub extern "C" fn new_with_content() -> usize {
    respond(|input| {
        let mut parts = input.splitn(2, |&byte| byte == b'\n');
        let origin: Origin = read_params(parts.next().unwrap_or_default())?;
        let content = Content::from_save(parts.next().unwrap_or_default())?;
        Ok(keep(content.begin(&origin)?.into()))
    })
}

/// Opens a save. If it cannot be read, the instance keeps the world that it had.
#[unsafe(export_name = "combinatory_world_load")]
pub extern "C" fn load() -> usize {
    respond(|save| WorldSession::load(save).map(keep))
}

/// Gives a save.
#[unsafe(export_name = "combinatory_world_save")]
pub extern "C" fn save() -> usize {
    respond(|_| with_world(|world| Ok([&b"{}\n"[..], &world.save()].concat())))
}

/// From `[turn, viewport]` to a frame and its pixels.
#[unsafe(export_name = "combinatory_world_frame")]
pub extern "C" fn frame() -> usize {
    respond(|json| {
        let (turn, view): (Turn, Viewport) = read_params(json)?;
        with_world(|world| Ok(world.frame(&turn, &view)?.to_bytes()))
    })
}

/// From a [`Region`] to its tiles. It needs no world to have begun.
#[unsafe(export_name = "combinatory_world_region")]
pub extern "C" fn region() -> usize {
    respond(|json| {
        let region: Region = read_params(json)?;
        let tiles = region.answer(&combinatory_api::bounded_options())?;
        Ok(serde_json::to_vec(&tiles).expect("its keys are strings"))
    })
}

fn keep(world: WorldSession) -> Vec<u8> {
    WORLD.set(Some(world));
    b"{}\n".to_vec()
}

fn with_world(answer: impl FnOnce(&mut WorldSession) -> Result<Vec<u8>, Error>) -> Result<Vec<u8>, Error> {
    WORLD.with_borrow_mut(|world| match world {
        Some(world) => answer(world),
        None => Err(Error::new(Code::NotFound, "there is no world")),
    })
}

fn respond(answer: impl FnOnce(&[u8]) -> Result<Vec<u8>, Error>) -> usize {
    exchange(|input| match answer(input) {
        Ok(output) => output,
        Err(error) => serde_json::to_vec(&error).expect("its keys are strings"),
    })
}
