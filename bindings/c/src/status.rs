//! What a function of the library returns.

use std::ffi::CStr;

/// Whether the library was used rightly. What the engine thinks of a request is in its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(i32)]
pub enum Status {
    /// All is well.
    Ok = 0,
    /// A pointer is null.
    NullPointer = 1,
    /// The request is not UTF-8.
    NotUtf8 = 2,
    /// The request is longer than `COMBINATORY_MAX_REQUEST`.
    TooLong = 3,
    /// The call or world was freed, or never made.
    StaleHandle = 4,
    /// The call has no answer until it has been run.
    NotRun = 5,
    /// The buffer cannot hold the answer and its NUL.
    BufferTooSmall = 6,
    /// The engine has a fault. The call may still be freed, and other calls are unharmed.
    Internal = 7,
}

impl Status {
    /// Takes a number, since C may pass one that is no variant.
    pub(crate) fn text(status: i32) -> &'static CStr {
        const TEXTS: [(Status, &CStr); 8] = [
            (Status::Ok, c"all is well"),
            (Status::NullPointer, c"a pointer is null"),
            (Status::NotUtf8, c"the request is not UTF-8"),
            (Status::TooLong, c"the request is longer than 256 MiB"),
            (Status::StaleHandle, c"the call or world was freed, or never made"),
            (Status::NotRun, c"the call has not been run"),
            (Status::BufferTooSmall, c"the buffer cannot hold the answer and its NUL"),
            (Status::Internal, c"the engine has a fault"),
        ];
        TEXTS.iter().find(|(known, _)| *known as i32 == status).map_or(c"there is no such status", |(_, text)| text)
    }
}
