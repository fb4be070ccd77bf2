//! The one careful way of reading and writing a file.
//!
//! A file is replaced whole, under its folder's lock, and then copied to `NAME.bak`. Nothing is
//! written over a file that can't be read, is damaged, or comes from a newer version.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use super::disk;
use super::notice::{Notice, Notices, Unsaved};
use crate::json;
use crate::json::{Cause, Fault};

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
    pub fn unsaved(&self, fault: Fault) -> Box<Unsaved> {
        Box::new(Unsaved { file: self.path.clone(), fault })
    }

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
            && let Ok(_lock) = disk::lock(&self.path)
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
    /// have written. Tells whether `change` gave a text.
    pub fn update<T>(
        &self,
        notices: &Notices,
        mut parse: impl FnMut(&str) -> Result<T, Fault>,
        change: impl FnOnce(Option<T>) -> Option<String>,
    ) -> Result<bool, Fault> {
        let _lock = self.lock()?;
        let Some(text) = change(self.mend(notices, &mut parse)?) else { return Ok(false) };
        let copy = || disk::write(&self.copy(), &text, &self.path, || Ok(()));
        disk::write(&self.path, &text, &self.copy(), copy)?;
        // The change is safe, and must not be made a second time for the sake of its copy.
        let _ = copy();
        Ok(true)
    }

    /// Tells whether the file is gone.
    pub fn remove_if<T>(
        &self,
        notices: &Notices,
        mut parse: impl FnMut(&str) -> Result<T, Fault>,
        is_expected: impl FnOnce(&T) -> bool,
    ) -> Result<bool, Fault> {
        let _lock = self.lock()?;
        if self.mend(notices, &mut parse)?.is_some_and(|found| !is_expected(&found)) {
            return Ok(false);
        }
        disk::require_writable(&self.path)?;
        // The copy goes first, or a kill in between would bring the file back.
        disk::remove(&self.copy())?;
        disk::remove(&self.path)?;
        Ok(true)
    }

    pub fn modified(&self) -> Option<SystemTime> {
        fs::metadata(&self.path).and_then(|metadata| metadata.modified()).ok()
    }

    fn copy(&self) -> PathBuf {
        disk::with_suffix(&self.path, ".bak")
    }

    fn lock(&self) -> Result<Vec<fs::File>, Fault> {
        self.require_links()?;
        Ok(disk::lock(&self.path)?)
    }

    /// A link to nothing may lead to a drive that is away, and nothing may take that file's place.
    /// Only one into a folder that is there, and with no copy beside it, awaits its first file.
    fn require_links(&self) -> Result<(), Fault> {
        let is_broken = |path: &&Path| path.is_symlink() && !path.exists();
        let Some(link) = self.path.ancestors().find(is_broken) else { return Ok(()) };
        let target = disk::target(link);
        let is_new =
            link == self.path && !self.copy().exists() && disk::folder_of(&target).is_dir();
        if is_new { Ok(()) } else { Err(Cause::LinkAway(target).into()) }
    }

    fn find<T>(&self, path: &Path, parse: &mut impl FnMut(&str) -> Result<T, Fault>) -> Found<T> {
        if let Err(fault) = self.require_links()
            && path == self.path
        {
            return Found::Closed(fault);
        } else if path.is_dir() && !path.is_symlink() {
            return Found::Damaged(Cause::NotText.into());
        } else if path.exists() && !path.is_file() {
            // Opening a named pipe would wait for ever.
            return Found::Closed(Cause::NotAFile.into());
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
                let kept_as = disk::keep_aside(&copy, "damaged")?;
                disk::remove(&copy)?;
                if damage.is_none() {
                    notices.post(Notice::Damaged { file: copy, kept_as, fault, restored: false });
                }
            }
        }
        if let Some(fault) = damage {
            let kept_as = disk::keep_aside(&file, "damaged")?;
            if restored.is_none() {
                disk::remove(&file)?;
            }
            notices.post(Notice::Damaged { file, kept_as, fault, restored: restored.is_some() });
        } else if restored.is_some() {
            notices.post(Notice::Restored { file });
        }
        let Some((value, text)) = restored else { return Ok(None) };
        // Should this fail, the copy is still there for the next reader.
        let _ = disk::write(&self.path, &text, &self.copy(), || Ok(()));
        Ok(Some(value))
    }
}

/// Writes a file that never changes afterwards, and so needs no copy.
pub fn write_once(path: &Path, text: &str) -> Result<(), Fault> {
    if !path.exists() {
        let _lock = Kept::new(path.to_owned(), 0).lock()?;
        disk::write(path, text, path, || Ok(()))?;
    }
    Ok(())
}

fn is_closed(fault: &Fault) -> bool {
    match fault.cause {
        Cause::System(kind, _) => kind != io::ErrorKind::NotFound,
        Cause::Newer { .. } | Cause::LinkAway(_) | Cause::NotAFile => true,
        _ => false,
    }
}
