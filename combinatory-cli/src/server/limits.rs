//! All that a page may ask of the server.

use std::time::Duration;

/// A question in JSON: the largest level file, and as much again for the cells edited from it.
pub const MAX_QUESTION_BYTES: usize = 2 << 20;
/// An uploaded file: a pack of some ten thousand levels.
pub const MAX_FILE_BYTES: usize = 16 << 20;
/// The bodies of all requests together, from their first byte until their job ends. Four of the largest fit.
pub const MAX_HELD_BYTES: usize = 64 << 20;
/// Connections at once, each of which has buffers. A browser opens six; further ones wait to be accepted.
pub const MAX_CONNECTIONS: usize = 256;
/// Over loopback, the largest file takes a small part of this.
pub const UPLOAD_TIME: Duration = Duration::from_secs(10);

/// Searches at once: a few tabs' worth. With [`SEARCH_MEMORY`], they hold half of a small laptop's memory at most.
pub const MAX_SEARCHES: usize = 4;
/// Moves and files being worked on at once.
pub const MAX_CHORES: usize = 4;
/// How long a request waits for a worker. A cancelled search gives its worker up well within this.
pub const QUEUE_TIME: Duration = Duration::from_secs(2);
/// One search, of which a verdict has up to six. Nobody watches an editor for longer.
pub const SEARCH_TIME: Duration = Duration::from_secs(10);
/// One search.
pub const SEARCH_MEMORY: u64 = 512 << 20;
