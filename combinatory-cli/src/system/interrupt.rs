//! Ctrl-C and similar signals. They end the process at once, unless a [`Watch`] exists.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::{io, process};

use signal_hook::flag;

use crate::status::Status;

static UNWATCHED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(AtomicBool::new(true)));
static RAISED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

#[cfg(unix)]
pub fn install() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};

    // With a handler, a write past `ulimit -f` fails like any other, rather than killing the process in the middle.
    flag::register(SIGXFSZ, Arc::default())?;
    for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] {
        if !is_ignored(signal) {
            register(signal)?;
        }
    }
    Ok(())
}

/// Whether the process inherited this signal as ignored, as under `nohup`.
#[cfg(unix)]
#[allow(unsafe_code, reason = "no safe wrapper reads a signal's disposition")]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only writes the present one there.
    unsafe {
        let mut present: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut present) == 0 && present.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(windows)]
#[allow(unsafe_code, reason = "the wrappers return from the handler at once, and Windows then ends the process")]
pub fn install() -> io::Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM};
    use windows_sys::Win32::System::Console::{CTRL_C_EVENT, SetConsoleCtrlHandler};
    use windows_sys::core::BOOL;

    /// Windows calls it on a thread of its own. After a closed console it waits some seconds for it to return.
    extern "system" fn on_console_event(event: u32) -> BOOL {
        if event == CTRL_C_EVENT {
            return false.into();
        }
        RAISED.store(true, Ordering::SeqCst);
        if UNWATCHED.load(Ordering::SeqCst) {
            process::exit(Status::Interrupted as i32);
        }
        loop {
            std::thread::park();
        }
    }

    register(SIGINT)?;
    register(SIGTERM)?;
    // SAFETY: the handler has the signature that Windows expects, and lives as long as the process.
    let is_set = unsafe { SetConsoleCtrlHandler(Some(on_console_event), true.into()) } != 0;
    if is_set { Ok(()) } else { Err(io::Error::last_os_error()) }
}

fn register(signal: i32) -> io::Result<()> {
    flag::register_conditional_shutdown(signal, Status::Interrupted as i32, UNWATCHED.clone())?;
    flag::register(signal, RAISED.clone()).map(drop)
}

/// Does short work that must not be interrupted. A signal that comes meanwhile has its effect afterwards.
pub fn postponed<T>(work: impl FnOnce() -> T) -> T {
    let is_raised = || RAISED.load(Ordering::SeqCst);
    let was_raised = is_raised();
    let watch = Watch::begin();
    let result = work();
    drop(watch);
    if is_raised() && !was_raised && UNWATCHED.load(Ordering::SeqCst) {
        process::exit(Status::Interrupted as i32);
    }
    result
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
