//! The files of `assets/`: from a folder when one is given, else from the copy in the binary.

mod own_file;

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
        // Fonts and music are read again and again, so they stay borrowed.
        let is_lasting = name.starts_with("fonts/") || name.starts_with("music/");
        let copy = if is_lasting { None } else { own_file::copy_of(bytes) };
        decode(copy.map_or(Cow::Borrowed(bytes), Cow::Owned))
            .map_err(|cause| format!("{name}: {cause}"))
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
    fn assets_stay_under_twenty_megabytes() {
        assert!(BLOCK.len() < 20_000_000);
    }
}
