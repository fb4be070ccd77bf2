//! Reads embedded bytes from the program's file instead of from memory.
//!
//! Linux maps up to 2 MB round each page that is touched, so a few sprites would soon make all
//! of the assets resident.

use std::fs::{self, File};
use std::ops::Range;
use std::os::unix::fs::{FileExt, MetadataExt};
use std::sync::OnceLock;

struct Mapping {
    file: File,
    addresses: Range<u64>,
    offset: u64,
}

impl Mapping {
    fn holding(address: u64) -> Option<Self> {
        let hex = |digits| u64::from_str_radix(digits, 16).ok();
        let maps = fs::read_to_string("/proc/self/maps").ok()?;
        let (addresses, offset, inode) = maps.lines().find_map(|line| {
            let fields: Vec<_> = line.split_whitespace().collect();
            let [range, _, offset, _, inode, ..] = fields[..] else { return None };
            let (start, end) = range.split_once('-')?;
            let addresses = hex(start)?..hex(end)?;
            addresses.contains(&address).then_some((
                addresses,
                hex(offset)?,
                inode.parse::<u64>().ok()?,
            ))
        })?;
        // Started through a loader or an emulator, the program is another file.
        let file = File::open("/proc/self/exe").ok()?;
        (file.metadata().ok()?.ino() == inode).then_some(Self { file, addresses, offset })
    }
}

/// Nothing where that can't be done, and then the bytes themselves will do.
pub fn copy_of(embedded: &'static [u8]) -> Option<Vec<u8>> {
    static MAPPING: OnceLock<Option<Mapping>> = OnceLock::new();
    let address = embedded.as_ptr().addr() as u64;
    let mapping = MAPPING.get_or_init(|| Mapping::holding(address)).as_ref();
    let Mapping { file, addresses, offset } =
        mapping.filter(|it| it.addresses.contains(&address))?;
    let mut bytes = vec![0; embedded.len()];
    file.read_exact_at(&mut bytes, offset + address - addresses.start).ok()?;
    Some(bytes)
}
