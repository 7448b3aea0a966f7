//! The one way in which Combinatory's command and `tile-world`'s saves write a file.
//!
//! A regular file is written under a temporary name, synced and renamed, so it always holds the old bytes or the new.
//! It keeps its mode and, where the system allows, its owner. A symbolic link stays, and the file behind it is written,
//! whether or not that exists yet. A read-only file is refused. A pipe, a device or one of the process's own streams
//! is appended to.
//!
//! ```
//! use careful_file::Destination;
//!
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("answer.txt");
//! let destination = Destination::new(&path)?;
//! destination.check()?;
//! // The long work goes here.
//! destination.write(b"42\n")?;
//! # Ok::<(), std::io::Error>(())
//! ```

mod destination;
mod links;
mod staged;

pub use destination::{Destination, Lock};
pub use staged::Staged;
