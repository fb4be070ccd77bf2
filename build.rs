//! Checks for the SDL libraries and embeds `assets/` in the binary.

use std::fmt::Write as _;
use std::path::Path;
use std::{env, fs, io, process};

/// pkg-config name, oldest usable version, Debian package.
const LIBRARIES: [(&str, &str, &str); 3] = [
    ("sdl2", "2.0.18", "libsdl2-dev"),
    ("SDL2_mixer", "2.0.4", "libsdl2-mixer-dev"),
    ("SDL2_ttf", "2.0.18", "libsdl2-ttf-dev"),
];

fn main() -> io::Result<()> {
    require_libraries();
    println!("cargo::rustc-check-cfg=cfg(old_sdl)");
    if !has_library("sdl2", "2.28") {
        println!("cargo::rustc-cfg=old_sdl");
    }
    embed_assets()
}

fn has_library(name: &str, version: &str) -> bool {
    pkg_config::Config::new().cargo_metadata(false).atleast_version(version).probe(name).is_ok()
}

fn require_libraries() {
    let mut packages = String::new();
    for (name, version, package) in LIBRARIES {
        if !has_library(name, version) {
            eprintln!("PTP-RPG needs {name} {version} or newer, and pkg-config did not find it.");
            packages = format!("{packages} {package}");
        }
    }
    if !packages.is_empty() {
        eprintln!("On Debian or Ubuntu, use `make run`, or: sudo apt install pkg-config{packages}");
        process::exit(1);
    }
}

/// Writes a table of (name, bytes), sorted by name.
fn embed_assets() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets");
    let mut names = Vec::new();
    list_files(Path::new("assets"), "", &mut names)?;
    names.sort();
    // One block, so that looking up a name touches no page of the pictures.
    let (mut table, mut block) = (String::from("&[\n"), Vec::new());
    for name in names {
        let start = block.len();
        block.extend(fs::read(Path::new("assets").join(&name))?);
        writeln!(table, "({name:?}, {start}..{}),", block.len()).map_err(io::Error::other)?;
    }
    let out = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("OUT_DIR is not set"))?;
    fs::write(Path::new(&out).join("assets.bin"), block)?;
    fs::write(Path::new(&out).join("assets.rs"), table + "]")
}

fn list_files(folder: &Path, prefix: &str, names: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            list_files(&entry.path(), &format!("{name}/"), names)?;
        } else {
            names.push(name);
        }
    }
    Ok(())
}
