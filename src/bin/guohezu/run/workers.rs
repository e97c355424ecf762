//! Work that mostly waits for processes, spread over plain threads.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::thread;

thread_local! {
    static HAS_STOPPED: OnceCell<Arc<AtomicBool>> = const { OnceCell::new() };
}

/// Whether this thread is a worker whose result nobody will take.
pub fn is_abandoned() -> bool {
    HAS_STOPPED.with(|flag| flag.get().is_some_and(|flag| flag.load(Relaxed)))
}

/// One for each core, as far as half the machine's memory holds runs of this size.
pub fn most_at_once(memory_limit: u64) -> usize {
    // The most that an interpreter, or a run that is about to be stopped, takes besides.
    const SLACK: u64 = 256 << 20;
    let fitting = super::system::machine_memory() / 2 / (memory_limit + SLACK);
    let cores = thread::available_parallelism().map_or(1, usize::from);
    cores.min(fitting as usize).max(1)
}

/// Starts `work` on the items in order, and hands the results to `take` in order too, as soon as
/// each is due. Once that returns an error or false, the work that is left is abandoned.
pub fn in_order<T: Sync, R: Send, E>(
    items: &[T],
    workers: usize,
    work: impl Fn(&T) -> R + Sync,
    mut take: impl FnMut(R) -> Result<bool, E>,
) -> Result<(), E> {
    let (next, has_stopped) = (AtomicUsize::new(0), Arc::<AtomicBool>::default());
    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        for sender in std::iter::repeat_n(sender, workers.min(items.len())) {
            let (next, has_stopped, work) = (&next, &has_stopped, &work);
            scope.spawn(move || {
                HAS_STOPPED.with(|flag| _ = flag.set(has_stopped.clone()));
                while let index = next.fetch_add(1, Relaxed)
                    && index < items.len()
                    && !has_stopped.load(Relaxed)
                {
                    let _ = sender.send((index, work(&items[index])));
                }
            });
        }
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (index, result) in results {
            early.insert(index, result);
            while let Some(result) = early.remove(&due) {
                due += 1;
                let wants_more = take(result);
                if !matches!(wants_more, Ok(true)) {
                    has_stopped.store(true, Relaxed);
                    return wants_more.map(drop);
                }
            }
        }
        Ok(())
    })
}

/// The results of `work` on all the items, or its first error.
pub fn all_of<T: Sync, R: Send, E: Send>(
    items: &[T],
    workers: usize,
    work: impl Fn(&T) -> Result<R, E> + Sync,
) -> Result<Vec<R>, E> {
    let mut all = Vec::new();
    in_order(items, workers, work, |done| {
        done.map(|result| all.push(result)).map(|()| true)
    })?;
    Ok(all)
}
