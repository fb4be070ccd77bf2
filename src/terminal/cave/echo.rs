//! Hides what is typed, and puts the terminal back however the program stops.
//!
//! Whoever touches the terminal from the background is stopped on the spot, even with a fatal
//! signal waiting. So both threads wait for the foreground first.

use std::io::{self, Read, stdin};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rustix::event::PollFlags;
use rustix::termios::{
    LocalModes, OptionalActions, QueueSelector, Termios, tcflush, tcgetattr, tcgetpgrp, tcsetattr,
};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN};
use signal_hook::iterator::Signals;
use signal_hook::low_level::{emulate_default_handler, raise};

use crate::terminal::streams::Stream;

const FATAL: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
/// A shell's `kill` wakes a stopped job only so that it can die. This leaves it the time.
const GRACE: Duration = Duration::from_millis(250);

pub struct Echo(Arc<Terminal>);

/// Standard input, read only from the foreground.
pub struct Keyboard(Arc<Terminal>);

#[derive(Default)]
struct Terminal {
    /// The modes as they were, for as long as typing is hidden.
    original: Mutex<Option<Termios>>,
    /// While it holds there is nothing to put back, so a fatal signal acts at once.
    is_the_shells: Arc<AtomicBool>,
}

impl Terminal {
    fn in_foreground(&self) -> MutexGuard<'_, Option<Termios>> {
        let original = self.original.lock().unwrap_or_else(PoisonError::into_inner);
        while is_in_background() {
            self.is_the_shells.store(true, Ordering::SeqCst);
            std::thread::sleep(GRACE);
            if is_in_background() {
                let _ = raise(SIGTTIN);
            }
        }
        self.is_the_shells.store(false, Ordering::SeqCst);
        original
    }

    fn answer(&self, signal: i32) {
        if signal == SIGCONT {
            let _ = self.in_foreground().as_ref().map(hide);
            return;
        }
        let original = self.original.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(modes) = original.as_ref().filter(|_| !is_in_background()) {
            // A choice typed but not entered would show at the shell's prompt.
            let _ = tcflush(stdin(), QueueSelector::IFlush);
            let _ = apply(modes);
        }
        self.is_the_shells.store(true, Ordering::SeqCst);
        let _ = emulate_default_handler(signal);
    }
}

impl Echo {
    pub fn new() -> io::Result<Self> {
        let terminal = Arc::new(Terminal::default());
        for signal in FATAL {
            let at_once = Arc::clone(&terminal.is_the_shells);
            signal_hook::flag::register_conditional_default(signal, at_once)?;
        }
        let mut signals = Signals::new(FATAL.iter().chain(&[SIGTSTP, SIGCONT]))?;
        let shared = Arc::clone(&terminal);
        std::thread::Builder::new()
            .spawn(move || signals.forever().for_each(|signal| shared.answer(signal)))?;
        Ok(Self(terminal))
    }

    pub fn keyboard(&self) -> Keyboard {
        Keyboard(Arc::clone(&self.0))
    }

    /// Input that is no terminal has no echo to hide.
    pub fn hide(&self) -> io::Result<()> {
        let mut original = self.0.in_foreground();
        if let (None, Ok(modes)) = (&*original, tcgetattr(stdin())) {
            hide(&modes)?;
            *original = Some(modes);
        }
        Ok(())
    }

    pub fn restore(&self) -> io::Result<()> {
        self.0.in_foreground().take().map_or(Ok(()), |modes| apply(&modes))
    }

    pub fn shows_typing() -> bool {
        tcgetattr(stdin()).is_ok_and(|modes| modes.local_modes.contains(LocalModes::ECHO))
    }
}

impl Drop for Echo {
    fn drop(&mut self) {
        let _ = self.restore();
    }
}

impl Read for Keyboard {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let mut input = Stream(stdin());
        loop {
            drop(self.0.in_foreground());
            input.wait_until(PollFlags::IN)?;
            if !is_in_background() {
                return input.read(bytes);
            }
        }
    }
}

fn is_in_background() -> bool {
    tcgetpgrp(stdin()).is_ok_and(|group| group != rustix::process::getpgrp())
}

fn hide(modes: &Termios) -> io::Result<()> {
    let mut hidden = modes.clone();
    hidden.local_modes.remove(LocalModes::ECHO | LocalModes::ECHONL);
    apply(&hidden)
}

fn apply(modes: &Termios) -> io::Result<()> {
    Ok(tcsetattr(stdin(), OptionalActions::Now, modes)?)
}
