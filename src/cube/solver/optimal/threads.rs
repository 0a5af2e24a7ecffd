//! Sharing jobs between threads. Without `std`, the calling thread does them all.
//!
//! Threads only save time, so the lack of them is never an error. Those that cannot be started, or
//! that run out of memory, are done without.

use alloc::boxed::Box;

use crate::cube::solver::engine::control::{SendStops, Stopped};

/// The caller's say in work that threads share.
pub(super) struct Control<'a, Progress> {
    /// The most threads. 0 means one for each core.
    pub(super) threads: usize,
    pub(super) stops: SendStops<'a>,
    pub(super) on_progress: Box<dyn FnMut(Progress) + Send + 'a>,
    /// The last answer of the stop conditions.
    pub(super) status: Result<(), Stopped>,
}

impl<Progress> Control<'_, Progress> {
    pub(super) fn new() -> Self {
        Self { threads: 0, stops: SendStops::new(), on_progress: Box::new(|_| ()), status: Ok(()) }
    }

    /// Asks the stop conditions, unless one has fired already: that holds for every thread.
    pub(super) fn ask(&mut self) -> Result<(), Stopped> {
        self.status = self.status.and_then(|()| self.stops.ask());
        self.status
    }
}

#[cfg(feature = "std")]
type Lock<T> = std::sync::Mutex<T>;
#[cfg(not(feature = "std"))]
type Lock<T> = core::cell::RefCell<T>;

/// What the threads take turns with.
pub(super) struct Shared<T>(Lock<T>);

impl<T> Shared<T> {
    pub(super) fn new(value: T) -> Self {
        Self(Lock::new(value))
    }

    /// Fails once a callback has panicked in here, so that the other threads stop for the panic.
    pub(super) fn lock(&self) -> Result<impl core::ops::DerefMut<Target = T>, Stopped> {
        #[cfg(feature = "std")]
        return self.0.lock().map_err(|_| Stopped);
        #[cfg(not(feature = "std"))]
        self.0.try_borrow_mut().map_err(|_| Stopped)
    }
}

/// Does the `jobs` on at most `threads` threads, this one among them, each with a worker of its own.
///
/// A thread whose job fails gives it back and ends. Once all have ended and freed their memory, this
/// one does what is left, and only then is a failure final. So a job must be fit to be done twice.
#[cfg(feature = "std")]
pub(super) fn share_out<Job: Send, Worker: FnMut(&mut Job) -> Result<(), Error>, Error>(
    threads: usize,
    jobs: impl Iterator<Item = Job> + Send,
    new_worker: impl Fn() -> Worker + Sync,
) -> Result<(), Error> {
    let threads = thread_count(threads, jobs.size_hint().1.unwrap_or(usize::MAX));
    let (mut jobs, mut given_back) = (jobs.fuse(), alloc::vec::Vec::with_capacity(threads));
    if threads > 1 {
        let queue = Shared::new((&mut jobs, &mut given_back));
        on_threads(threads, &|| {
            let (mut worker, next_job) = (new_worker(), || queue.lock().ok()?.0.next());
            while let Some(mut job) = next_job() {
                if worker(&mut job).is_err() {
                    let _ = queue.lock().map(|mut queue| queue.1.push(job));
                    return;
                }
            }
        });
    }
    let mut worker = new_worker();
    while let Some(mut job) = given_back.pop().or_else(|| jobs.next()) {
        worker(&mut job)?;
    }
    Ok(())
}

#[cfg(not(feature = "std"))]
pub(super) fn share_out<Job, Worker: FnMut(&mut Job) -> Result<(), Error>, Error>(
    _threads: usize,
    mut jobs: impl Iterator<Item = Job>,
    new_worker: impl Fn() -> Worker,
) -> Result<(), Error> {
    let mut worker = new_worker();
    jobs.try_for_each(|mut job| worker(&mut job))
}

#[cfg(feature = "std")]
fn thread_count(asked: usize, jobs: usize) -> usize {
    const MOST_THREADS: usize = 512;

    let threads = match asked {
        0 if jobs > 1 => std::thread::available_parallelism().map_or(1, usize::from),
        _ => asked.min(MOST_THREADS),
    };
    threads.min(jobs)
}

#[cfg(feature = "std")]
fn on_threads(count: usize, work: &(dyn Fn() + Sync)) {
    std::thread::scope(|scope| {
        start_threads(scope, count - 1, work);
        work();
    });
}

/// Starts up to `count` threads that do `work`.
///
/// A thread that gets its stack, but not the little more that its start takes, aborts the process.
/// So each one starts the next, when its own share is known and if there is still room to spare.
#[cfg(feature = "std")]
fn start_threads<'scope>(
    scope: &'scope std::thread::Scope<'scope, '_>,
    count: usize,
    work: &'scope (dyn Fn() + Sync),
) {
    /// Twice a thread's stack.
    const SPARE_BYTES: usize = 4 << 20;

    let _ = std::thread::Builder::new().spawn_scoped(scope, move || {
        if count > 1 {
            if crate::memory::probe(SPARE_BYTES).is_err() {
                return;
            }
            start_threads(scope, count - 1, work);
        }
        work();
    });
}

#[cfg(all(test, feature = "std"))]
mod tests {
    use super::*;

    #[test]
    fn a_job_that_fails_among_threads_is_done_again() {
        let worker = |(job, tries): &mut (usize, &mut u32)| {
            **tries += 1;
            if (*job, **tries) == (7, 1) { Err("no memory") } else { Ok(()) }
        };
        let mut tries = [0; 100];
        assert_eq!(share_out(4, tries.iter_mut().enumerate(), || worker), Ok(()));
        assert_eq!(tries, core::array::from_fn(|job| if job == 7 { 2 } else { 1 }));
    }

    #[test]
    fn a_job_that_fails_alone_is_an_error() {
        for threads in [1, 3] {
            let worker = |job: &mut u32| if *job == 7 { Err(7) } else { Ok(()) };
            assert_eq!(share_out(threads, 0..20, || worker), Err(7));
        }
    }
}
