//! Imports point down only, and never in a circle, as `docs/contributing/architecture.md` has it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::{Item, UseTree};

/// From the bottom up. None imports one that stands higher, or beside it.
const LAYERS: [&[&str]; 10] = [
    &["assets", "name"],
    &["i18n"],
    &["json"],
    &["store", "ui"],
    &["game"],
    &["duel", "phones"],
    &["modes"],
    &["scenes", "terminal"],
    &["platform"],
    &["cli"],
];

/// A module or an item, as the names that lead to it.
type Route = Vec<String>;

/// The code of each module under `folder`, less tests and benchmarks.
fn sources(folder: &Path, module: &[String]) -> BTreeMap<Route, String> {
    let mut found = BTreeMap::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let stem = path.file_stem().unwrap().to_str().unwrap();
        let inner = [module, &[stem.into()]].concat();
        if stem.ends_with("tests") || ["testing", "bench", "balance", "main"].contains(&stem) {
            continue;
        } else if path.is_dir() {
            found.extend(sources(&path, &inner));
        } else {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned();
            found.insert(if stem == "mod" { module.into() } else { inner }, code);
        }
    }
    found
}

fn spelt_out(tree: &UseTree) -> Vec<Route> {
    match tree {
        UseTree::Path(path) => {
            let first = [path.ident.to_string()];
            spelt_out(&path.tree).iter().map(|rest| [&first[..], rest].concat()).collect()
        }
        UseTree::Group(group) => group.items.iter().flat_map(spelt_out).collect(),
        UseTree::Name(name) => vec![vec![name.ident.to_string()]],
        UseTree::Rename(name) => vec![vec![name.ident.to_string()]],
        UseTree::Glob(_) => vec![Vec::new()],
    }
}

struct Imports(BTreeMap<Route, Vec<Route>>);

impl Imports {
    fn read() -> Self {
        let imports = |(module, code): (Route, String)| {
            let items = syn::parse_file(&code).unwrap().items.into_iter();
            let uses = items.filter_map(|it| if let Item::Use(it) = it { Some(it) } else { None });
            (module, uses.flat_map(|it| spelt_out(&it.tree)).collect())
        };
        Self(sources(Path::new("src"), &[]).into_iter().map(imports).collect())
    }

    /// The module that defines what `from` imports. None for another crate's.
    fn home(&self, from: &[String], route: &[String]) -> Option<Route> {
        let mut module = from.to_vec();
        for (step, name) in route.iter().enumerate() {
            let inner = [&module[..], std::slice::from_ref(name)].concat();
            match name.as_str() {
                "crate" => module.clear(),
                "super" => _ = module.pop(),
                _ if self.0.contains_key(&inner) => module = inner,
                _ if step == 0 => return None,
                _ => {
                    let passed_on = self.0.get(&module)?.iter().find(|it| it.last() == Some(name));
                    return passed_on.and_then(|it| self.home(&module, it)).or(Some(module));
                }
            }
        }
        Some(module)
    }

    /// Which file or folder imports which other one beside it.
    fn between_neighbours(&self) -> BTreeSet<(Route, Route)> {
        let all = self.0.iter().flat_map(|(from, routes)| routes.iter().map(move |it| (from, it)));
        let parted = all.filter_map(|(from, route)| {
            let to = self.home(from, route)?;
            let fork = from.iter().zip(&to).position(|(one, other)| one != other)?;
            Some((from[..=fork].to_vec(), to[..=fork].to_vec()))
        });
        parted.collect()
    }
}

#[test]
fn no_layer_imports_one_above_or_beside_it() {
    let height = |name: &String| LAYERS.iter().position(|it| it.contains(&&**name)).expect(name);
    let mut imports = Imports::read().between_neighbours();
    imports.retain(|(from, _)| from.len() == 1);
    assert!(imports.len() > 20);
    imports.retain(|(from, to)| height(&from[0]) <= height(&to[0]));
    assert_eq!(imports, [].into());
}

#[test]
fn no_imports_go_round_in_a_circle() {
    let mut imports = Imports::read().between_neighbours();
    assert!(imports.len() > 100);
    // An import whose ends don't both lead on is in no circle.
    for _ in 0..imports.len() {
        let (starts, ends): (BTreeSet<_>, BTreeSet<_>) = imports.iter().cloned().unzip();
        imports.retain(|(from, to)| starts.contains(to) && ends.contains(from));
    }
    let circles: Vec<_> = imports.iter().map(|(from, to)| [from.join("/"), to.join("/")]).collect();
    assert!(circles.is_empty(), "{circles:#?}");
}

fn assert_none_uses(words: &[&str], is_meant: impl Fn(&Route) -> bool) {
    for (module, code) in sources(Path::new("src"), &[]).iter().filter(|it| is_meant(it.0)) {
        assert_eq!(words.iter().find(|word| code.contains(**word)), None, "in {module:?}");
    }
}

#[test]
fn only_the_platform_knows_sdl() {
    assert_none_uses(&["sdl2"], |module| module[0] != "platform");
}

#[test]
fn rules_and_opponents_know_no_file_clock_or_outside_chance() {
    let words = ["std::fs", "std::time", "std::env", "Timestamp::now", "SysRng"];
    assert_none_uses(&words, |module| {
        module[0] == "duel" || module.iter().any(|name| name == "rules" || name == "bots")
    });
}
