//! The one careful way of reading and writing a file.
//!
//! A file is replaced whole, under its folder's lock, and then copied to `NAME.bak`. Nothing is
//! written over a file that can't be read, is damaged, or comes from a newer version.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use super::notice::{Notice, Notices};
use crate::json;
use crate::json::{Cause, Fault};

const LOCK_PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Debug, PartialEq)]
pub struct Kept {
    pub path: PathBuf,
    max_bytes: u64,
}

/// What is on disk under one name.
enum Found<T> {
    Good(T),
    Nothing,
    Damaged(Fault),
    /// Unreadable or newer: it may well be sound, so it must stay as it is.
    Closed(Fault),
}

impl Kept {
    pub fn new(path: PathBuf, max_bytes: u64) -> Self {
        Self { path, max_bytes }
    }

    /// The file's value, or else that of its last good copy. Only mending takes the lock.
    pub fn load<T>(
        &self,
        notices: &Notices,
        mut parse: impl FnMut(&str) -> Result<T, Fault>,
    ) -> Option<T> {
        let fault = match self.find(&self.path, &mut parse) {
            Found::Good(value) => return Some(value),
            Found::Nothing if !self.copy().exists() => return None,
            Found::Nothing => Fault::from(io::Error::from(io::ErrorKind::NotFound)),
            Found::Damaged(fault) | Found::Closed(fault) => fault,
        };
        if !is_closed(&fault)
            && let Ok(_lock) = lock_folder_of(&self.path)
            && let Ok(value) = self.mend(notices, &mut parse)
        {
            return value;
        }
        let is_newer = matches!(fault.cause, Cause::Newer { .. });
        notices.post(Notice::unreadable(&self.path, fault));
        match self.find(&self.copy(), &mut parse) {
            Found::Good(value) if !is_newer => Some(value),
            _ => None,
        }
    }

    /// The file's value if it is sound; it mends nothing and tells nobody.
    pub fn peek<T>(&self, mut parse: impl FnMut(&str) -> Result<T, Fault>) -> Option<T> {
        match self.find(&self.path, &mut parse) {
            Found::Good(value) => Some(value),
            _ => None,
        }
    }

    /// Replaces the file by `change` of what it holds now, which another copy of the game may
    /// have written.
    pub fn update<T>(
        &self,
        notices: &Notices,
        mut parse: impl FnMut(&str) -> Result<T, Fault>,
        change: impl FnOnce(Option<T>) -> String,
    ) -> Result<(), Fault> {
        let _lock = lock_folder_of(&self.path)?;
        let text = change(self.mend(notices, &mut parse)?);
        replace(&self.path, &text)?;
        Ok(replace(&self.copy(), &text)?)
    }

    pub fn remove<T>(
        &self,
        notices: &Notices,
        mut parse: impl FnMut(&str) -> Result<T, Fault>,
    ) -> Result<(), Fault> {
        if !self.path.exists() && !self.copy().exists() {
            return Ok(());
        }
        let _lock = lock_folder_of(&self.path)?;
        self.mend(notices, &mut parse)?;
        // The copy goes first, or a kill in between would bring the file back.
        for path in [&self.copy(), &self.path] {
            match fs::remove_file(path) {
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error.into()),
                _ => {}
            }
        }
        Ok(())
    }

    pub fn modified(&self) -> Option<SystemTime> {
        fs::metadata(&self.path).and_then(|metadata| metadata.modified()).ok()
    }

    fn copy(&self) -> PathBuf {
        with_suffix(&self.path, ".bak")
    }

    fn find<T>(&self, path: &Path, parse: &mut impl FnMut(&str) -> Result<T, Fault>) -> Found<T> {
        // Opening a named pipe would wait for ever.
        if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
            return Found::Damaged(Cause::NotText.into());
        }
        match json::read(path, self.max_bytes).and_then(|text| parse(&text)) {
            Ok(value) => Found::Good(value),
            Err(Fault { cause: Cause::System(io::ErrorKind::NotFound, _), .. }) => Found::Nothing,
            Err(fault) if is_closed(&fault) => Found::Closed(fault),
            Err(fault) => Found::Damaged(fault),
        }
    }

    /// Reads under the lock, setting aside what is damaged and restoring the last good copy.
    fn mend<T>(
        &self,
        notices: &Notices,
        parse: &mut impl FnMut(&str) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        let damage = match self.find(&self.path, parse) {
            Found::Good(value) => return Ok(Some(value)),
            Found::Closed(fault) => return Err(fault),
            Found::Nothing => None,
            Found::Damaged(fault) => Some(fault),
        };
        let copy = self.copy();
        let (file, mut restored) = (self.path.clone(), None);
        match self.find(&copy, &mut |text| Ok((parse(text)?, text.to_owned()))) {
            Found::Good(found) => restored = Some(found),
            Found::Closed(fault) => return Err(fault),
            Found::Nothing => {}
            Found::Damaged(fault) => {
                let kept_as = set_aside(&copy)?;
                if damage.is_none() {
                    notices.post(Notice::Damaged { file: copy, kept_as, fault, restored: false });
                }
            }
        }
        if let Some(fault) = damage {
            let kept_as = set_aside(&file)?;
            notices.post(Notice::Damaged { file, kept_as, fault, restored: restored.is_some() });
        } else if restored.is_some() {
            notices.post(Notice::Restored { file });
        }
        let Some((value, text)) = restored else { return Ok(None) };
        // Should this fail, the copy is still there for the next reader.
        let _ = replace(&self.path, &text);
        Ok(Some(value))
    }
}

/// Writes a file that never changes afterwards, and so needs no copy.
pub fn write_once(path: &Path, text: &str) -> Result<(), Fault> {
    if !path.exists() {
        let _lock = lock_folder_of(path)?;
        replace(path, text)?;
    }
    Ok(())
}

fn is_closed(fault: &Fault) -> bool {
    match fault.cause {
        Cause::System(kind, _) => kind != io::ErrorKind::NotFound,
        Cause::Newer { .. } => true,
        _ => false,
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The system frees the lock when the file closes, however its process ends.
fn lock_folder_of(path: &Path) -> io::Result<File> {
    let folder = folder_of(path);
    fs::create_dir_all(folder)?;
    let lock = File::options().create(true).append(true).open(folder.join(".lock"))?;
    let deadline = Instant::now() + LOCK_PATIENCE;
    loop {
        match lock.try_lock() {
            Ok(()) => return Ok(lock),
            Err(TryLockError::WouldBlock) if Instant::now() < deadline => {
                std::thread::sleep(Duration::from_millis(2));
            }
            Err(error) => return Err(error.into()),
        }
    }
}

/// Needs the folder's lock. With one name for every draft, kills can't pile them up.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    // A file that is a link stays one.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let draft = folder_of(&path).join(".ptp-rpg-draft");
    let _ = fs::remove_file(&draft);
    let written = File::create_new(&draft).and_then(|mut file| {
        file.write_all(text.trim_end().as_bytes())?;
        file.write_all(b"\n")?;
        // The system's own stamp is too coarse to tell which of two saves came last.
        let _ = file.set_modified(SystemTime::now());
        file.sync_all()?;
        fs::rename(&draft, &path)
    });
    if written.is_err() {
        let _ = fs::remove_file(&draft);
    }
    written?;
    // Some file systems can't sync a folder; the file is in place all the same.
    let _ = File::open(folder_of(&path)).and_then(|folder| folder.sync_all());
    Ok(())
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..=u32::MAX).map(|number| with_suffix(path, &format!(".damaged-{number}")));
    let aside = names.find(|name| !name.is_symlink() && !name.exists());
    let aside = aside.ok_or(io::ErrorKind::StorageFull)?;
    fs::rename(path, &aside)?;
    Ok(aside)
}
