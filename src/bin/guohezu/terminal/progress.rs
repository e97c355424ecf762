//! A progress bar for work that turns out to be long.

use std::io::{self, IsTerminal, Read};
use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

static CURRENT: Mutex<Option<ProgressBar>> = Mutex::new(None);

/// Clears the bar away while `print` writes to the terminal.
pub fn aside<T>(print: impl FnOnce() -> T) -> T {
    match CURRENT.lock().ok().and_then(|bar| bar.clone()) {
        Some(bar) => bar.suspend(print),
        None => print(),
    }
}

/// Runs `work`, which reports how much is done from 0 to 1. The bar appears on stderr after a
/// second, if that is a terminal, and is gone when the work ends.
pub fn track<T>(label: &str, work: impl FnOnce(&(dyn Fn(f64) + Sync)) -> T) -> T {
    track_if(true, label, work)
}

pub fn track_if<T>(
    is_wanted: bool,
    label: &str,
    work: impl FnOnce(&(dyn Fn(f64) + Sync)) -> T,
) -> T {
    if !is_wanted || !io::stderr().is_terminal() {
        return work(&|_| ());
    }
    let style = ProgressStyle::with_template("{spinner} {msg} [{bar:25}] {percent}% {elapsed}");
    let style = style
        .expect("the template is valid")
        .progress_chars("=> ")
        .tick_chars("|/-\\ ");
    let bar = ProgressBar::with_draw_target(Some(1000), ProgressDrawTarget::hidden());
    let bar = &bar.with_style(style).with_message(label.to_owned());
    *CURRENT.lock().expect("nothing panics with the lock") = Some(bar.clone());
    thread::scope(|scope| {
        let (_working, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            if ended.recv_timeout(Duration::from_secs(1)) == Err(RecvTimeoutError::Timeout) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.enable_steady_tick(Duration::from_millis(100));
                let _ = ended.recv();
                bar.finish_and_clear();
            }
        });
        work(&|done| bar.set_position((done * 1000.0) as u64))
    })
}

/// Input that reports how much of it has been read, before each read. `size` is 0 if not known.
pub fn reading(mut input: impl Read, size: u64, report: impl Fn(f64)) -> impl Read {
    struct Reads<F>(F);
    impl<F: FnMut(&mut [u8]) -> io::Result<usize>> Read for Reads<F> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0(buffer)
        }
    }
    let mut read = 0;
    Reads(move |buffer: &mut [u8]| {
        // Of a pipe, the bar can only show that more keeps coming.
        let whole = if size > 0 { size } else { read + (1 << 28) };
        report(read as f64 / whole as f64);
        input.read(buffer).inspect(|&count| read += count as u64)
    })
}
