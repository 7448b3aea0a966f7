//! The exports for requests in JSON.

use crate::exchange;

#[cfg(target_family = "wasm")]
#[link(wasm_import_module = "host")]
// SAFETY: it takes nothing, and whatever it returns is a valid `u32`.
unsafe extern "C" {
    safe fn should_stop() -> u32;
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
