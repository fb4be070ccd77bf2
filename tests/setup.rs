//! `tools/setup` on make-believe systems: the PATH holds only fakes and a few text tools.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

const SDL: &str = "libsdl2-dev libsdl2-mixer-dev libsdl2-ttf-dev";

struct System(TempDir);

impl System {
    /// A user with sudo and apt, and nothing to build with. `packages` is apt's Rust.
    fn fresh(packages: &[(&str, &str)]) -> Self {
        let system = Self(tempfile::tempdir().unwrap());
        for tool in ["sed", "sort", "cut", "grep", "dirname", "env"] {
            let real = ["/usr/bin", "/bin"].map(|folder| Path::new(folder).join(tool));
            symlink(real.iter().find(|path| path.exists()).unwrap(), system.0.path().join(tool))
                .unwrap();
        }
        let names: String = packages.iter().map(|(name, _)| format!("echo {name}; ")).collect();
        let policy = |(name, version): &(_, _)| format!("{name}) echo '  Candidate: {version}';; ");
        let policies: String = packages.iter().map(policy).collect();
        let cache =
            format!("case $1 in pkgnames) {names};; policy) case $2 in {policies} esac;; esac");
        system
            .with("id", "echo 1000")
            .with("sudo", "printf 'sudo ' >>$LOG; exec \"$@\"")
            .with("apt-get", "shift 2; echo apt-get \"$@\" >>$LOG")
            .with("apt-cache", &cache)
    }

    fn with(self, program: &str, script: &str) -> Self {
        // A shell writes it: a file that this process had open could still be busy when run.
        let write =
            "mkdir -p \"${1%/*}\"; printf '#!/bin/sh\\n%s\\n' \"$2\" >\"$1\"; chmod +x \"$1\"";
        let mut shell = Command::new("sh");
        shell.args(["-c", write, "sh"]).arg(self.0.path().join(program)).arg(script);
        assert!(shell.status().unwrap().success());
        self
    }

    fn with_libraries(self) -> Self {
        self.with("cc", "").with("pkg-config", "")
    }

    fn with_rust(self, folder: &str, version: &str) -> Self {
        self.with(&format!("{folder}rustc"), &format!("echo 'rustc {version} (abc 2025-01-01)'"))
            .with(&format!("{folder}cargo"), &format!("echo cargo {version}"))
    }

    fn without(self, program: &str) -> Self {
        fs::remove_file(self.0.path().join(program)).unwrap();
        self
    }

    /// Whether it succeeded, all that it printed, and the commands that it gave apt.
    fn run(&self, tool: &str, arguments: &[&str]) -> (bool, String, Vec<String>) {
        let (home, log) = (self.0.path(), self.0.path().join("log"));
        let output = Command::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("tools").join(tool))
            .args(arguments)
            .env_clear()
            .envs([("PATH", home), ("HOME", home), ("LOG", &log), ("VERSIONED_RUST", home)])
            .output()
            .unwrap();
        let log = fs::read_to_string(log).unwrap_or_default();
        let commands = log.lines().map(|line| line.replace(" -y --no-install-recommends", ""));
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        (output.status.success(), printed, commands.collect())
    }
}

const DEBIAN: &[(&str, &str)] = &[("rustc", "1.63.0+dfsg1-2"), ("rustc-web", "1.96.0+dfsg1-1")];

#[test]
fn a_fresh_system_gets_everything_and_is_told_what() {
    let (succeeded, printed, commands) = System::fresh(DEBIAN).run("setup", &["build"]);
    let packages = format!("build-essential pkg-config {SDL} rustc-web cargo-web ca-certificates");
    assert!(succeeded && printed.contains(&packages), "{printed}");
    assert_eq!(commands, ["sudo apt-get update -qq", &format!("sudo apt-get install {packages}")]);
}

#[test]
fn the_oldest_rust_package_that_will_do_is_chosen() {
    let ubuntu = [
        ("rustc", "1.75.0"),
        ("rustc-1.100", "1.100.0"),
        ("rustc-1.85", "1.85.1"),
        ("rustc-1.89", "1.89.0"),
    ];
    for (packages, expected) in
        [(&ubuntu[..], "rustc-1.89 cargo-1.89"), (&[("rustc", "1.93.1")], "rustc cargo")]
    {
        let system = System::fresh(packages).with_libraries().with_rust("", "1.75.0");
        let (_, _, commands) = system.run("setup", &["build"]);
        assert_eq!(commands[1], format!("sudo apt-get install {expected} ca-certificates"));
    }
}

#[test]
fn a_ready_system_is_left_alone_even_when_an_old_rust_comes_first() {
    for folder in [".cargo/bin/", ".rustup/toolchains/stable/bin/", "rust-1.89/bin/"] {
        let system = System::fresh(DEBIAN)
            .with_libraries()
            .with_rust("", "1.9.0")
            .with_rust(folder, "1.89.0");
        assert_eq!(system.run("setup", &["build"]), (true, String::new(), vec![]));
        assert_eq!(system.run("cargo", &[]).1, "cargo 1.89.0\n");
    }
}

#[test]
fn root_needs_no_sudo_and_only_what_is_missing_is_installed() {
    let system =
        System::fresh(DEBIAN).with_libraries().with_rust("", "1.95.0").with("id", "echo 0");
    let (_, _, commands) =
        system.with("Xvfb", "").with("import", "").run("setup", &["build", "test"]);
    assert_eq!(commands[1], "apt-get install xdotool openbox x11-xkb-utils x11-utils wmctrl");
}

#[test]
fn without_apt_or_sudo_it_lists_what_to_install() {
    for absent in ["apt-get", "sudo"] {
        let (succeeded, printed, commands) =
            System::fresh(DEBIAN).without(absent).run("setup", &["build"]);
        assert!(!succeeded && commands.is_empty());
        assert!(printed.contains(SDL) && printed.contains("Rust 1.89 or newer"), "{printed}");
    }
}

#[test]
fn without_micromamba_it_says_why_sdl2_compat_needs_it() {
    let (succeeded, printed, _) = System::fresh(DEBIAN).run("sdl2-compat", &["anywhere"]);
    assert!(!succeeded && printed.contains("install micromamba"), "{printed}");
}

#[test]
fn it_fails_when_apt_has_no_new_rust_or_cannot_install() {
    let (succeeded, printed, _) = System::fresh(&DEBIAN[..1]).run("setup", &["build"]);
    assert!(!succeeded && printed.contains("rustup.rs"), "{printed}");
    let (succeeded, printed, _) =
        System::fresh(DEBIAN).with("apt-get", "exit 100").run("setup", &["build"]);
    assert!(!succeeded && printed.contains("Installing with apt"), "{printed}");
}
