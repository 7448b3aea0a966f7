//! `combinatory-api` as a WebAssembly module.
//!
//! Bytes pass through one buffer, which the module owns. The host asks for [`room`], writes its input there, and calls
//! an export. That returns the length of its output, which is then at [`output`]. So no pointer is ever taken from the
//! host. The one import, `host.should_stop`, is asked every fraction of a millisecond during a search.

#![allow(unsafe_code, reason = "exports need fixed names, and nothing else in the module has theirs")]

#[cfg(feature = "report")]
mod report;
#[cfg(feature = "world")]
mod world;

use std::cell::RefCell;

#[cfg(feature = "report")]
pub use report::report;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

#[cfg(target_family = "wasm")]
#[link(wasm_import_module = "host")]
// SAFETY: it takes nothing, and whatever it returns is a valid `u32`.
unsafe extern "C" {
    safe fn should_stop() -> u32;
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

/// From a request to its reply, as [`combinatory_api::handle`].
#[unsafe(export_name = "combinatory_handle")]
pub extern "C" fn handle() -> usize {
    let options = combinatory_api::bounded_options();
    #[cfg(target_family = "wasm")]
    let options = options.cancel_when(|| should_stop() != 0);
    exchange(|request| combinatory_api::handle(&String::from_utf8_lossy(request), &options))
}

/// From nothing to the names of the methods, with spaces between them.
#[unsafe(export_name = "combinatory_methods")]
pub extern "C" fn methods() -> usize {
    exchange(|_| combinatory_api::METHODS.join(" "))
}

fn exchange<T: Into<Vec<u8>>>(answer: impl FnOnce(&[u8]) -> T) -> usize {
    BUFFER.set(answer(&BUFFER.take()).into());
    BUFFER.with_borrow(Vec::len)
}
