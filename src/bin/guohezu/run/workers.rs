//! Work that mostly waits for processes, spread over plain threads.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Starts `work` on the items in order, and hands the results to `take` in order too, as soon as
/// each is due. The first error starts no more work.
pub fn in_order<T: Sync, R: Send, E>(
    items: &[T],
    workers: usize,
    work: impl Fn(&T) -> R + Sync,
    mut take: impl FnMut(R) -> Result<(), E>,
) -> Result<(), E> {
    let (next, has_failed) = (AtomicUsize::new(0), AtomicBool::new(false));
    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        for sender in std::iter::repeat_n(sender, workers.min(items.len())) {
            let (next, has_failed, work) = (&next, &has_failed, &work);
            scope.spawn(move || {
                while let index = next.fetch_add(1, Relaxed)
                    && index < items.len()
                    && !has_failed.load(Relaxed)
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
                take(result).inspect_err(|_| has_failed.store(true, Relaxed))?;
            }
        }
        Ok(())
    })
}
