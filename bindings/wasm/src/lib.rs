//! `combinatory-api` as a WebAssembly module. The script `rebuild` builds the three modules that are committed.
//!
//! Bytes pass through one buffer, which the module owns. The host asks for [`room`], writes its input there, and calls
//! an export. That returns the length of its output, which is then at [`output`]. So no pointer is ever taken from the
//! host. The one import, `host.should_stop`, is asked every fraction of a millisecond during a search.

#![allow(unsafe_code, reason = "exports need fixed names, and nothing else in the module has theirs")]

// The world's own module is smaller without these.
#[cfg(any(feature = "tools", not(feature = "world")))]
pub mod puzzles;
#[cfg(feature = "world")]
pub mod tile_world;
#[cfg(feature = "world")]
pub mod world;

use std::cell::RefCell;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for `length` bytes of input, and says where it is.
#[unsafe(export_name = "combinatory_room")]
pub extern "C" fn room(length: usize) -> *mut u8 {
    BUFFER.set(vec![0; length]);
    BUFFER.with_borrow_mut(Vec::as_mut_ptr)
}

/// Where the output of the last call is.
#[unsafe(export_name = "combinatory_output")]
pub extern "C" fn output() -> *const u8 {
    BUFFER.with_borrow(Vec::as_ptr)
}

/// Calls an export from Rust, as a host would.
pub fn call(export: extern "C" fn() -> usize, input: Vec<u8>) -> Vec<u8> {
    BUFFER.set(input);
    export();
    BUFFER.take()
}

fn exchange<T: Into<Vec<u8>>>(answer: impl FnOnce(&[u8]) -> T) -> usize {
    BUFFER.set(answer(&BUFFER.take()).into());
    BUFFER.with_borrow(Vec::len)
}
