//! Searches that run a slice at a time.

use std::fmt;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use crate::budget::pausable::PausableMeter;
use crate::{Error, Options, Outcome};

type Answer<T> = Result<Outcome<T>, Error>;

/// A search that runs only when it is told to, for a game with no threads to spare. Drop it to abandon it.
///
/// However it is sliced, it gives the same answer as the search in one piece. The budgets of its [`Options`] cover all
/// of its slices together, and a timeout counts from when it was made.
///
/// ```
/// use combinatory_core::{Board, Cell, Level, Op};
/// use combinatory_search::{Options, Outcome, solve_sliced};
///
/// let level = Level::new(Board::from_rows([[2, 2, 3]])?, Cell::new(0, 0), [Op::Add, Op::Multiply])?.with_target(7);
/// let mut search = solve_sliced(&level, &Options::new());
/// let outcome = loop {
///     // About two milliseconds of each frame.
///     if let Some(outcome) = search.advance(2_000_000)? {
///         break outcome;
///     }
/// };
/// assert_eq!(outcome, Outcome::Solved("R* R+".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Sliced<T> {
    pace: Arc<PausableMeter>,
    state: State<T>,
}

enum State<T> {
    Running(Pin<Box<dyn Future<Output = Answer<T>> + Send + Sync>>),
    Finished(Answer<T>),
}

impl<T: Clone> Sliced<T> {
    pub(crate) fn new<Search>(options: &Options, begin: impl FnOnce(Arc<PausableMeter>) -> Search) -> Self
    where
        Search: Future<Output = Answer<T>> + Send + Sync + 'static,
    {
        let pace = Arc::new(PausableMeter::new(options));
        Self { state: State::Running(Box::pin(begin(pace.clone()))), pace }
    }

    /// Searches for about this much more [work](Options::max_work), and always for some. `None` means that it has not
    /// finished. Once it has, every call gives the same answer.
    ///
    /// # Errors
    /// Those of the search in one piece.
    pub fn advance(&mut self, work: u64) -> Result<Option<Outcome<T>>, Error> {
        let answer = match &mut self.state {
            State::Finished(answer) => answer.clone(),
            State::Running(search) => {
                self.pace.allow(work);
                let Poll::Ready(answer) = search.as_mut().poll(&mut Context::from_waker(Waker::noop())) else {
                    return Ok(None);
                };
                self.state = State::Finished(answer.clone());
                answer
            }
        };
        answer.map(Some)
    }

    /// The work spent so far.
    pub fn work(&self) -> u64 {
        self.pace.meter.work()
    }
}

impl<T> fmt::Debug for Sliced<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let finished = matches!(self.state, State::Finished(_));
        f.debug_struct("Sliced").field("work", &self.pace.meter.work()).field("finished", &finished).finish()
    }
}
