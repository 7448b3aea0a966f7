//! The export for a world that a game plays by its own rules. An instance holds at most one.

use std::cell::RefCell;

use combinatory_api::world::TileWorld;

use crate::exchange;

thread_local! {
    static WORLD: RefCell<TileWorld> = RefCell::default();
}

/// From a request to its reply, as [`TileWorld::handle`].
#[unsafe(export_name = "combinatory_tile_world")]
pub extern "C" fn handle() -> usize {
    exchange(|request| WORLD.with_borrow_mut(|world| world.handle(request)))
}
