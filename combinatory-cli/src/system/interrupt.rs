//! Ctrl-C and its kin. They end the process at once, unless a [`Watch`] says that someone has tidying to do.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::status::Status;

#[cfg(unix)]
const SIGNALS: [i32; 4] = [SIGINT, SIGTERM, signal_hook::consts::SIGHUP, signal_hook::consts::SIGQUIT];
#[cfg(not(unix))]
const SIGNALS: [i32; 2] = [SIGINT, SIGTERM];

static UNWATCHED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(AtomicBool::new(true)));
static RAISED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub fn install() -> std::io::Result<()> {
    for signal in SIGNALS {
        flag::register_conditional_shutdown(signal, Status::Interrupted as i32, UNWATCHED.clone())?;
        flag::register(signal, RAISED.clone())?;
    }
    Ok(())
}

/// While this lives, a signal only raises a flag. Its holder must look at the flag several times a second.
#[derive(Debug)]
pub struct Watch {
    was_unwatched: bool,
}

impl Watch {
    pub fn begin() -> Self {
        Self { was_unwatched: UNWATCHED.swap(false, Ordering::SeqCst) }
    }

    #[cfg(feature = "terminal")]
    pub fn is_raised(&self) -> bool {
        RAISED.load(Ordering::SeqCst)
    }

    /// The flag itself, for a search to poll.
    pub fn flag(&self) -> Arc<AtomicBool> {
        RAISED.clone()
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        UNWATCHED.store(self.was_unwatched, Ordering::SeqCst);
    }
}
