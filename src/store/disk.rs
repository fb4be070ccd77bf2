//! Writes, moves and locks files so that they stay as the user set them up: linked, shared under
//! two names, or with an owner and permissions of their own.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, fchown};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const LOCK_PATIENCE: Duration = Duration::from_secs(10);
/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// The end of the chain of links that starts at `path`, whether or not a file is there.
pub fn target(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(MOST_LINKS + 1).last().unwrap_or_default()
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The system frees the locks when their files close, however the process ends.
pub fn lock(path: &Path) -> io::Result<Vec<File>> {
    let folder = folder_of(path);
    DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
    let own = File::options().create(true).append(true).open(folder.join(".lock"))?;
    // Links from two folders may lead to one file. Not every file system can lock its folder.
    let own = wait_for(own)?;
    let shared = File::open(folder_of(&target(path))).and_then(wait_for);
    Ok([own].into_iter().chain(shared).collect())
}

fn wait_for(lock: File) -> io::Result<File> {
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

/// Renaming and removing ask only the folder, and would pass over a read-only file.
pub fn require_writable(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(file) if file.permissions().readonly() => Err(ErrorKind::PermissionDenied.into()),
        Ok(_) => Ok(rustix::fs::access(path, rustix::fs::Access::WRITE_OK)?),
        Err(_) => Ok(()),
    }
}

/// Needs the lock. A new file gets the permissions of `model`.
///
/// A draft takes the file's place in one step. Where no draft can pass for it, as under a hard
/// link, the file is overwritten, and `before_overwriting` must first make a kill harmless.
pub fn write(
    path: &Path,
    text: &str,
    model: &Path,
    before_overwriting: impl FnOnce() -> io::Result<()>,
) -> io::Result<()> {
    require_writable(path)?;
    let (is_link, path) = (path.is_symlink(), target(path));
    // With one name for every draft, kills can't pile them up.
    let draft = folder_of(&path).join(".ptp-rpg-draft");
    let _ = fs::remove_file(&draft);
    let replaced = replace(&path, &draft, text, if path.exists() { &path } else { model });
    if replaced.is_err() {
        let _ = fs::remove_file(&draft);
    }
    let takes_no_draft = replaced.as_ref().is_err_and(|error| match error.kind() {
        ErrorKind::Unsupported | ErrorKind::ResourceBusy => true,
        // A link may lead to a file of the user's in a folder that isn't theirs.
        kind => kind == ErrorKind::PermissionDenied && is_link,
    });
    if !(takes_no_draft && path.exists()) {
        return replaced;
    }
    before_overwriting()?;
    fill(File::options().write(true).open(&path)?, text)
}

fn replace(path: &Path, draft: &Path, text: &str, model: &Path) -> io::Result<()> {
    let file = File::create_new(draft)?;
    if let Some(model) = fs::metadata(model).ok().filter(fs::Metadata::is_file) {
        let _ = fchown(&file, Some(model.uid()), Some(model.gid()));
        let _ = file.set_permissions(model.permissions());
    }
    if path.exists() && set_up(path)? != set_up(draft)? {
        return Err(ErrorKind::Unsupported.into());
    }
    fill(file, text)?;
    fs::rename(draft, path)?;
    // Some file systems can't sync a folder; the file is in place all the same.
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Access lists are among the extended attributes.
fn set_up(path: &Path) -> io::Result<impl PartialEq> {
    let file = fs::metadata(path)?;
    let attributes = rustix::fs::listxattr(path, &mut [0_u8; 1024]).ok();
    Ok((file.nlink(), file.uid(), file.gid(), file.mode(), attributes))
}

fn fill(mut file: File, text: &str) -> io::Result<()> {
    let text = text.trim_end();
    file.write_all(text.as_bytes())?;
    file.write_all(b"\n")?;
    file.set_len(text.len() as u64 + 1)?;
    file.sync_all()
}

/// A link stays, and the next file of its name goes where it leads.
pub fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(target(path)) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => Ok(()),
    }
}

/// Keeps what a file holds as `NAME.LABEL-N`. The caller then writes or removes the file.
pub fn keep_aside(path: &Path, label: &str) -> io::Result<PathBuf> {
    require_writable(path)?;
    let mut names = (1..=u32::MAX).map(|number| with_suffix(path, &format!(".{label}-{number}")));
    let aside = names.find(|name| fs::symlink_metadata(name).is_err());
    let aside = aside.ok_or(ErrorKind::StorageFull)?;
    if path.is_dir() {
        fs::rename(path, &aside)?;
    } else if let Err(error) = fs::copy(path, &aside).and_then(|_| File::open(&aside)?.sync_all()) {
        let _ = fs::remove_file(&aside);
        return Err(error);
    }
    Ok(aside)
}
