//! The engine as a C library: a request in JSON goes in, and an answer in JSON comes out.
//!
//! The library never keeps a caller's pointer and never hands out one of its own, so there is nothing to dangle. All
//! that it holds is named by a [`Handle`], which is checked on every use. The comments here become those of
//! `include/combinatory.h`.

#![expect(unsafe_code, reason = "this is the C boundary")]

mod handles;
mod status;
mod world;

use std::ffi::c_char;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::{slice, str};

use handles::Call;
pub use handles::{Handle, WorldHandle};
pub use status::Status;
pub use world::{TileArray, TileKind, combinatory_world_call, combinatory_world_free, combinatory_world_new};

/// The longest request, in bytes.
pub const COMBINATORY_MAX_REQUEST: usize = 1 << 28;
const _: () = assert!(COMBINATORY_MAX_REQUEST == combinatory_api::MAX_REQUEST_BYTES, "cbindgen needs it written out");

/// Runs the body of an exported function. Unwinding into C would end the host's process.
fn guarded(body: impl FnOnce() -> Result<(), Status>) -> Status {
    catch_unwind(AssertUnwindSafe(body)).map_or(Status::Internal, |result| result.err().unwrap_or(Status::Ok))
}

/// # Safety
/// `request` is null or points to `length` bytes that are readable for `'a`.
unsafe fn request_bytes<'a>(request: *const c_char, length: usize) -> Result<&'a [u8], Status> {
    if request.is_null() {
        return Err(Status::NullPointer);
    }
    if length > COMBINATORY_MAX_REQUEST {
        return Err(Status::TooLong);
    }
    // SAFETY: it is not null, the length is far under `isize::MAX`, and the caller promises that it is readable.
    Ok(unsafe { slice::from_raw_parts(request.cast::<u8>(), length) })
}

/// Makes a call from a request, `{"method": ..., "params": ...}`, of `length` bytes of UTF-8. The text is copied.
///
/// The caller owns the handle written to `call`, and gives it up with `combinatory_call_free`. On failure that handle
/// is 0, which names no call.
///
/// # Safety
/// `request` is null or points to `length` readable bytes. `call` is null or writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn combinatory_call_new(request: *const c_char, length: usize, call: *mut Handle) -> Status {
    guarded(|| {
        // SAFETY: the caller promises that it is null or writable.
        let call = unsafe { call.as_mut() }.ok_or(Status::NullPointer)?;
        *call = 0;
        // SAFETY: the caller promises that it is null or readable.
        let bytes = unsafe { request_bytes(request, length) }?;
        *call = handles::add_call(Call::new(str::from_utf8(bytes).map_err(|_| Status::NotUtf8)?));
        Ok(())
    })
}

/// Works out the answer on up to `threads` threads, the calling one among them, and writes its length in bytes to
/// `length`. With 1 it starts no thread, and 0 means one for each core.
///
/// A request that the engine refuses is still answered, with a `code` and an `error` in place of a `result`. Running a
/// call again gives the same length, and does no work.
///
/// # Safety
/// `length` is null or writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn combinatory_call_run(call: Handle, threads: u32, length: *mut usize) -> Status {
    guarded(|| {
        // SAFETY: the caller promises that it is null or writable.
        let length = unsafe { length.as_mut() }.ok_or(Status::NullPointer)?;
        *length = handles::find_call(call)?.run(threads).len();
        Ok(())
    })
}

/// Copies the answer, and a terminating NUL, to the caller's `buffer`. So `capacity` must exceed the answer's length.
///
/// # Safety
/// `buffer` is null or points to `capacity` writable bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn combinatory_call_read(call: Handle, buffer: *mut c_char, capacity: usize) -> Status {
    guarded(|| {
        if buffer.is_null() {
            return Err(Status::NullPointer);
        }
        let call = handles::find_call(call)?;
        let answer = call.answer().ok_or(Status::NotRun)?;
        if capacity <= answer.len() {
            return Err(Status::BufferTooSmall);
        }
        // SAFETY: the text and the NUL fit in `capacity`, and a caller has no pointer into `answer` to overlap with.
        unsafe {
            buffer.copy_from_nonoverlapping(answer.as_ptr().cast(), answer.len());
            buffer.add(answer.len()).write(0);
        }
        Ok(())
    })
}

/// Stops a call soon, from any thread, before or while it runs. It is then answered as when a budget runs out.
#[unsafe(no_mangle)]
pub extern "C" fn combinatory_call_cancel(call: Handle) -> Status {
    guarded(|| handles::find_call(call).map(|call| call.cancel()))
}

/// Gives up a call, and cancels it if another thread is running it. Its handle is stale from then on.
#[unsafe(no_mangle)]
pub extern "C" fn combinatory_call_free(call: Handle) -> Status {
    guarded(|| handles::remove_call(call).map(|call| call.cancel()))
}

/// Says what a status means, in English. The text is static, and is not freed.
#[unsafe(no_mangle)]
pub extern "C" fn combinatory_status_text(status: i32) -> *const c_char {
    Status::text(status).as_ptr()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status() {
        assert_eq!(guarded(|| panic!("a fault in the engine")), Status::Internal);
    }
}
