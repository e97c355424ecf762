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

/// Input that reports how much of it has been read, before each read.
pub struct Reading<'a, R> {
    pub input: R,
    /// 0 if it is not known.
    pub size: u64,
    pub read: u64,
    pub report: &'a dyn Fn(f64),
}

impl<R: Read> Read for Reading<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // Of a pipe, the bar can only show that more keeps coming.
        let whole = if self.size > 0 {
            self.size
        } else {
            self.read + (1 << 28)
        };
        (self.report)(self.read as f64 / whole as f64);
        self.input
            .read(buffer)
            .inspect(|&count| self.read += count as u64)
    }
}
