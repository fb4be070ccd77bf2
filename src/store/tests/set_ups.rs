//! However a user has set a file up, saving leaves it so.

use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};

use super::*;

fn mode(path: PathBuf) -> u32 {
    fs::metadata(path).unwrap().mode() & 0o7777
}

fn set_mode(path: PathBuf, mode: u32) {
    fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
}

#[test]
fn a_link_to_a_drive_that_is_away_stays_and_saving_waits_for_the_drive() {
    for mount_point_stays in [false, true] {
        let (folder, media) = (tempdir().unwrap(), tempdir().unwrap());
        let [drive, away] = ["drive", "away"].map(|name| media.path().join(name));
        let link = folder.path().join("records.json");
        fs::create_dir(&drive).unwrap();
        symlink(drive.join("records.json"), &link).unwrap();
        finish(&mut open(&folder), 1);
        fs::rename(&drive, &away).unwrap();
        if mount_point_stays {
            fs::create_dir(&drive).unwrap();
        }
        let mut store = open(&folder);
        assert_eq!(scores(&mut store), [1]);
        finish(&mut store, 2);
        assert!(!store.flush() && link.is_symlink() && !link.exists());
        assert!(sentences(&mut store)[0].contains("drive/records.json, which isn't there"));
        fs::rename(&away, &drive).unwrap();
        assert!(store.flush() && link.is_symlink());
        assert_eq!(scores(&mut open(&folder)), [2, 1]);
    }
}

#[test]
fn a_linked_folder_that_is_away_stays_a_link() {
    let (home, media) = (tempdir().unwrap(), tempdir().unwrap());
    let (link, drive) = (home.path().join("ptp-rpg"), media.path().join("drive"));
    symlink(&drive, &link).unwrap();
    let mut store = Store::open(Some(&link));
    finish(&mut store, 1);
    assert!(!store.flush() && link.is_symlink() && !drive.exists());
    fs::create_dir(&drive).unwrap();
    assert!(store.flush() && drive.join("records.json").is_file());
}

#[test]
fn a_chain_of_links_outlives_the_first_write_and_damage() {
    let folder = tempdir().unwrap();
    let at = |name| folder.path().join(name);
    fs::create_dir(at("dotfiles")).unwrap();
    symlink("dotfiles/first", at("settings.json")).unwrap();
    symlink("second", at("dotfiles/first")).unwrap();
    open(&folder).change_settings(|settings| settings.music_volume = 3);
    put(&folder, "dotfiles/second", "oops");
    assert_eq!(open(&folder).settings().music_volume, 3);
    assert!(at("settings.json").is_symlink() && at("dotfiles/first").is_symlink());
    assert!(text_of(&folder, "dotfiles/second").contains("\"music_volume\": 3"));
    assert_eq!(text_of(&folder, "settings.json.damaged-1"), "oops");
}

#[test]
fn a_linked_save_stays_linked_from_one_game_to_the_next() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("saves")).unwrap();
    symlink("../synced.json", folder.path().join("saves/arena.json")).unwrap();
    let mut store = open(&folder);
    for moves in [1, 2] {
        store.save_game(game(ARENA, moves));
        assert!(store.flush() && folder.path().join("synced.json").is_file());
        store.clear_save(ARENA);
        assert!(store.flush() && saved_moves(&mut open(&folder)).is_none());
    }
}

#[test]
fn hard_links_permissions_and_attributes_stay() {
    let folder = tempdir().unwrap();
    let at = |name| folder.path().join(name);
    put(&folder, "settings.json", format!("{{{}}}", " ".repeat(2000)));
    set_mode(at("settings.json"), 0o640);
    let flags = rustix::fs::XattrFlags::empty();
    let is_tagged = rustix::fs::setxattr(at("settings.json"), "user.tag", b"red", flags).is_ok();
    finish(&mut open(&folder), 1);
    set_mode(at("records.json"), 0o600);
    finish(&mut open(&folder), 2);
    fs::hard_link(at("records.json"), at("twin.json")).unwrap();
    finish(&mut open(&folder), 3);
    open(&folder).change_settings(|settings| settings.music_volume = 3);

    let mut store = open(&folder);
    assert_eq!((scores(&mut store), store.poll()), (vec![3, 2, 1], vec![]));
    assert_eq!(text_of(&folder, "twin.json"), text_of(&folder, "records.json"));
    let modes = ["records.json", "settings.json", "settings.json.bak", "games"].map(at).map(mode);
    assert_eq!(modes, [0o600, 0o640, 0o640, 0o700]);
    let tag = rustix::fs::getxattr(at("settings.json"), "user.tag", &mut [0_u8; 3]);
    assert_eq!(tag.is_ok(), is_tagged);
}

#[test]
fn a_read_only_file_and_one_that_is_no_file_are_left_alone() {
    let folder = tempdir().unwrap();
    put(&folder, "settings.json", "{}");
    set_mode(folder.path().join("settings.json"), 0o444);
    let pipe = folder.path().join("records.json");
    let fifo = rustix::fs::FileType::Fifo;
    rustix::fs::mknodat(rustix::fs::CWD, &pipe, fifo, 0o600.into(), 0).unwrap();
    let mut store = open(&folder);
    store.change_settings(|settings| settings.music_volume = 3);
    assert!(!store.flush());
    assert!(sentences(&mut store).concat().contains("Can't save settings.json: permission denied"));
    finish(&mut store, 1);
    assert!(!store.flush() && pipe.exists() && !pipe.is_file());
    assert_eq!(text_of(&folder, "settings.json"), "{}");
}
