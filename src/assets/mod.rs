//! The files of `assets/`: from a folder when one is given, else from the copy in the binary.

use std::borrow::Cow;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::{fs, io};

static BLOCK: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/assets.bin"));
static EMBEDDED: &[(&str, Range<usize>)] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

#[derive(Clone, Debug, Default)]
pub struct Assets {
    folder: Option<PathBuf>,
}

impl Assets {
    /// Files that the folder lacks still come from the binary, so it may hold just a few.
    pub fn in_folder(folder: &Path) -> io::Result<Self> {
        fs::read_dir(folder)?;
        Ok(Self { folder: Some(folder.to_owned()) })
    }

    pub fn embedded(name: &str) -> Option<&'static [u8]> {
        let index = EMBEDDED.binary_search_by_key(&name, |(name, _)| name).ok()?;
        BLOCK.get(EMBEDDED[index].1.clone())
    }

    pub fn names(prefix: &str) -> impl Iterator<Item = &'static str> {
        EMBEDDED.iter().map(|(name, _)| *name).filter(move |name| name.starts_with(prefix))
    }

    pub fn has(&self, name: &str) -> bool {
        Self::embedded(name).is_some() || self.adds_to(name)
    }

    /// Whether the folder holds a file or a folder of this name.
    pub fn adds_to(&self, name: &str) -> bool {
        self.folder.as_ref().is_some_and(|folder| folder.join(name).exists())
    }

    /// All that the folder holds in a directory, in the order of the names.
    pub fn added_in(&self, directory: &str) -> Vec<PathBuf> {
        let listed = self.folder.iter().flat_map(|folder| fs::read_dir(folder.join(directory)));
        let mut paths: Vec<_> = listed.flatten().flatten().map(|entry| entry.path()).collect();
        paths.sort();
        paths
    }

    /// The text files of a directory, each after its path: the built-in ones, then the folder's.
    pub fn texts_in(
        &self,
        directory: &str,
        extension: &str,
    ) -> Result<Vec<(String, &'static str)>, String> {
        let mut files = Vec::new();
        for name in Self::names(&format!("{directory}/")) {
            let text = str::from_utf8(Self::embedded(name).unwrap_or_default());
            files.push((name.to_owned(), text.map_err(|error| format!("{name}: {error}"))?));
        }
        let mut paths = self.added_in(directory);
        paths.retain(|path| path.is_file() && path.extension().is_some_and(|it| it == extension));
        for path in paths {
            let name = path.display().to_string();
            let text = fs::read_to_string(&path).map_err(|error| format!("{name}: {error}"))?;
            files.push((name, text.leak().trim_start_matches('\u{feff}')));
        }
        Ok(files)
    }

    /// Decodes a file. One in the folder that can't be used is reported and passed over.
    pub fn load<T>(
        &self,
        name: &str,
        mut decode: impl FnMut(Cow<'static, [u8]>) -> Result<T, String>,
    ) -> Result<T, String> {
        if let Some(path) = self.folder.as_ref().map(|folder| folder.join(name))
            && path.is_file()
        {
            let bytes = fs::read(&path).map_err(|error| error.to_string());
            match bytes.and_then(|bytes| decode(Cow::Owned(bytes))) {
                Ok(value) => return Ok(value),
                Err(cause) => {
                    eprintln!("ptp-rpg: {}: {cause}; using the built-in copy", path.display());
                }
            }
        }
        let bytes = Self::embedded(name).ok_or_else(|| format!("no asset is named {name}"))?;
        decode(Cow::Borrowed(bytes)).map_err(|cause| format!("{name}: {cause}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FONT: &str = "fonts/Pirca.ttf";

    fn length(assets: &Assets) -> usize {
        let decode = |bytes: Cow<[u8]>| match bytes.len() {
            0 => Err("empty".to_owned()),
            length => Ok(length),
        };
        assets.load(FONT, decode).unwrap()
    }

    #[test]
    fn a_folder_replaces_only_the_usable_files_that_it_holds() {
        let folder = tempfile::tempdir().unwrap();
        let assets = Assets::in_folder(folder.path()).unwrap();
        let embedded = Assets::embedded(FONT).unwrap().len();
        assert_eq!(length(&assets), embedded);
        fs::create_dir(folder.path().join("fonts")).unwrap();
        fs::write(folder.path().join(FONT), "abc").unwrap();
        assert_eq!(length(&assets), 3);
        fs::write(folder.path().join(FONT), "").unwrap();
        assert_eq!(length(&assets), embedded);
    }

    #[test]
    fn every_asset_loads_byte_for_byte() {
        for name in Assets::names("") {
            let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").join(name);
            assert!(Assets::default().load(name, Ok).unwrap() == fs::read(file).unwrap(), "{name}");
        }
    }

    #[test]
    fn assets_stay_under_thirty_two_megabytes() {
        assert!(BLOCK.len() < 32_000_000);
    }
}
