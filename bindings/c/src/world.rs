//! The tile world, under a game's own rules and art.

use std::ffi::c_char;

use crate::handles::{self, Call};
use crate::{Handle, Status, WorldHandle, guarded, request_bytes};

/// The arrays after the first line of the answer to `tiles`, in order. Each has a byte for each tile, row by row.
#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub enum TileArray {
    /// A `CombinatoryTileKind`, or a kind of your own.
    Kinds,
    /// An index into the answer's `regions`.
    Regions,
    /// 0, or 1 more than an index into the `deposits` of the tile's region.
    Deposits,
    /// 0, or the ASCII character that a structure drew it with.
    Symbols,
    /// A random byte that is always the same for the tile, to vary its art.
    Grains,
    /// 1 for floor that is slippery.
    Slippery,
    /// 0 if the player has not seen it, 1 if they have, and 2 if it is in view.
    Visibility,
}

/// What a tile is.
#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub enum TileKind {
    /// In a region that is not decided.
    Unknown,
    /// Open ground.
    Floor,
    /// Solid.
    Rock,
    /// Solid, with a deposit.
    Ore,
    /// Open, and wet.
    Pool,
    /// Open ground on which something grows.
    Flora,
    /// Open ground with a deposit on it.
    Item,
    /// Solid, and drawn by a structure.
    Wall,
    /// The kinds from this one to 255 mean whatever your game likes.
    FirstOwn = 16,
}

/// Makes room for a world, which is empty until the request `create` or `open`.
///
/// The caller owns the handle written to `world`, and gives it up with `combinatory_world_free`.
///
/// # Safety
/// `world` is null or writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn combinatory_world_new(world: *mut WorldHandle) -> Status {
    guarded(|| {
        // SAFETY: the caller promises that it is null or writable.
        let world = unsafe { world.as_mut() }.ok_or(Status::NullPointer)?;
        *world = handles::add_world();
        Ok(())
    })
}

/// Has a world answer a request, `{"method": ..., "params": ...}`, of `length` bytes. For `open`, a newline and the save
/// follow the JSON.
///
/// It writes a call that has already been run to `call`. Get the answer's length from `combinatory_call_run`, and then
/// read and free it as any other. The answer is a line of JSON, followed by bytes for `tiles` and `save`.
///
/// # Safety
/// `request` is null or points to `length` readable bytes. `call` is null or writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn combinatory_world_call(
    world: WorldHandle,
    request: *const c_char,
    length: usize,
    call: *mut Handle,
) -> Status {
    guarded(|| {
        // SAFETY: the caller promises that it is null or writable.
        let call = unsafe { call.as_mut() }.ok_or(Status::NullPointer)?;
        *call = 0;
        // SAFETY: the caller promises that it is null or readable.
        let request = unsafe { request_bytes(request, length) }?;
        let world = handles::find_world(world)?;
        // A panic may have left the world half changed, so it answers nothing more.
        let answer = world.lock().map_err(|_| Status::Internal)?.handle(request);
        *call = handles::add_call(Call::answered(answer));
        Ok(())
    })
}

/// Gives up a world. Its handle is stale from then on, and its answers can still be read.
#[unsafe(no_mangle)]
pub extern "C" fn combinatory_world_free(world: WorldHandle) -> Status {
    guarded(|| handles::remove_world(world).map(drop))
}
