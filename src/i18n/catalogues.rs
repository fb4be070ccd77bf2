//! A language's catalogues: the built-in ones, and over them those of `--assets`, text by text.

use std::path::PathBuf;
use std::{fs, io};

use fluent_bundle::{FluentBundle, FluentResource};

use super::{Language, Texts, say};
use crate::assets::Assets;

pub type Bundle = FluentBundle<FluentResource>;

/// A text that is not valid Fluent is left out, and the rest of its file holds.
pub fn load(assets: &Assets, language: Language) -> Bundle {
    let mut bundle = Bundle::new(language.tag().parse().into_iter().collect());
    // The marks that isolate a placeholder would be drawn as boxes.
    bundle.set_use_isolating(false);
    let added = added(assets, language).filter_map(|(_, source)| source.ok());
    for source in built_in(language).into_iter().chain(added) {
        let catalogue = FluentResource::try_new(source).unwrap_or_else(|(rest, _)| rest);
        bundle.add_resource_overriding(catalogue);
    }
    bundle
}

/// Whether English may have a text that this language lacks. The built-in ones have the same.
pub fn may_lack_texts(assets: &Assets, language: Language) -> bool {
    let is_modded = added(assets, Language::FALLBACK).next().is_some();
    let is_added = Assets::names(&format!("texts/{}/", language.tag())).next().is_none();
    language != Language::FALLBACK && (is_modded || is_added)
}

pub fn built_in(language: Language) -> Vec<String> {
    let folder = format!("texts/{}/", language.tag());
    Assets::names(&folder).filter_map(Assets::embedded).map(decode).collect()
}

fn added(
    assets: &Assets,
    language: Language,
) -> impl Iterator<Item = (PathBuf, io::Result<String>)> {
    let files = assets.added_in(&format!("texts/{}", language.tag())).into_iter();
    files.filter(|path| path.is_file() && path.extension().is_some_and(|it| it == "ftl")).map(
        |path| {
            let source = fs::read(&path).map(|bytes| decode(&bytes));
            (path, source)
        },
    )
}

fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

impl Texts {
    /// What is wrong with the catalogues of `--assets`, in any language, each with file and line.
    pub fn faults(&self) -> Vec<String> {
        let languages = self.languages().into_iter();
        let files = languages.flat_map(|language| added(&self.assets, language));
        let tell = |(path, source): (PathBuf, io::Result<String>)| {
            let causes = source.map_or_else(|error| vec![error.to_string()], |it| self.check(it));
            causes.into_iter().map(move |cause| format!("{}: {cause}", path.display()))
        };
        files.flat_map(tell).collect()
    }

    fn check(&self, source: String) -> Vec<String> {
        const MOST_TOLD: usize = 10;
        let at = |id, offset| {
            let line = source.bytes().take(offset).filter(|byte| *byte == b'\n').count() + 1;
            say!(self, id, line = line)
        };
        let garbled = source.find(char::REPLACEMENT_CHARACTER);
        let errors = FluentResource::try_new(source.clone()).err().into_iter();
        let errors = errors.flat_map(|(_, errors)| errors).take(MOST_TOLD);
        let invalid = errors.map(|error| error.slice.unwrap_or(error.pos).start);
        let garbled = garbled.map(|offset| at("catalogue-not-text", offset));
        garbled.into_iter().chain(invalid.map(|offset| at("catalogue-invalid", offset))).collect()
    }
}
