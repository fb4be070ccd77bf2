//! Hides what is typed, and puts the terminal back however the program stops.

use std::io::{self, stdin};
use std::sync::{Arc, Mutex, PoisonError};

use rustix::termios::{
    LocalModes, OptionalActions, QueueSelector, Termios, tcflush, tcgetattr, tcsetattr,
};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

/// The terminal's modes as they were, for as long as typing is hidden.
type Original = Arc<Mutex<Option<Termios>>>;

pub struct Echo(Original);

impl Echo {
    pub fn new() -> io::Result<Self> {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
        let original = Original::default();
        let shared = Arc::clone(&original);
        std::thread::Builder::new().spawn(move || {
            for signal in &mut signals {
                let original = shared.lock().unwrap_or_else(PoisonError::into_inner);
                if let Some(modes) = &*original {
                    // A choice typed but not entered would show at the shell's prompt.
                    let _ = tcflush(stdin(), QueueSelector::IFlush);
                    let _ = apply(modes);
                }
                let _ = emulate_default_handler(signal);
                // Only Ctrl-Z comes back here, once the game is in the foreground again.
                if let Some(modes) = &*original {
                    let _ = apply(&without_echo(modes));
                }
            }
        })?;
        Ok(Self(original))
    }

    /// Input that is no terminal has no echo to hide.
    pub fn hide(&self) -> io::Result<()> {
        let mut original = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let (None, Ok(modes)) = (&*original, tcgetattr(stdin())) {
            apply(&without_echo(&modes))?;
            *original = Some(modes);
        }
        Ok(())
    }

    pub fn restore(&self) -> io::Result<()> {
        let mut original = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        original.take().map_or(Ok(()), |modes| apply(&modes))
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

fn without_echo(modes: &Termios) -> Termios {
    let mut hidden = modes.clone();
    hidden.local_modes.remove(LocalModes::ECHO | LocalModes::ECHONL);
    hidden
}

fn apply(modes: &Termios) -> io::Result<()> {
    Ok(tcsetattr(stdin(), OptionalActions::Now, modes)?)
}
