//! The languages of the game, and the one that the desktop asks for.

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize};

use crate::assets::Assets;

/// The name of a folder of catalogues in `texts/`, such as `pt-BR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Language(&'static str);

#[cfg(test)]
#[expect(non_upper_case_globals)]
impl Language {
    pub const English: Self = Self::FALLBACK;
    pub const Portuguese: Self = Self("pt-BR");
    /// Those that must have every text.
    pub const ALL: [Self; 2] = [Self::English, Self::Portuguese];
}

impl Language {
    /// English, which stands behind a text that another language lacks.
    pub const FALLBACK: Self = Self("en");

    /// The built-in languages and those of `--assets`, in the order of their tags.
    pub fn all(assets: &Assets) -> Vec<Self> {
        let built_in = Assets::names("texts/").filter_map(|name| name.split('/').nth(1)).map(Self);
        let added = assets.added_in("texts").into_iter().filter(|path| path.is_dir());
        let added = added.filter_map(|path| Self::from_tag(path.file_name()?.to_str()?));
        let mut all: Vec<Self> = built_in.chain(added).collect();
        all.sort();
        all.dedup();
        all
    }

    fn from_tag(tag: &str) -> Option<Self> {
        let is_plain = tag.chars().all(|it| it.is_ascii_alphanumeric() || "-_".contains(it));
        let is_tag = is_plain && tag.len() <= 35 && (2..=3).contains(&parts(tag)[0].len());
        // A run meets only a handful, so they may stay for good, and a `Language` is `Copy`.
        is_tag.then(|| Self(tag.to_owned().leak()))
    }

    pub fn tag(self) -> &'static str {
        self.0
    }

    /// The nearest to a tag or a locale, such as `pt-BR` or `en_GB.UTF-8`.
    pub fn find(languages: &[Self], locale: &str) -> Option<Self> {
        let wanted = parts(locale);
        let exact = languages.iter().find(|it| parts(it.0) == wanted);
        exact.or_else(|| languages.iter().find(|it| parts(it.0)[0] == wanted[0])).copied()
    }

    /// The one wished for if it is there, or else the desktop's.
    pub fn choose(assets: &Assets, wish: Option<Self>) -> Self {
        let all = Self::all(assets);
        let wished = wish.and_then(|wish| Self::find(&all, wish.0));
        wished.unwrap_or_else(|| Self::from_variables(&all, |name| std::env::var(name).ok()))
    }

    /// `LANGUAGE` is a list of wishes; after it, the first variable that is set decides.
    fn from_variables(all: &[Self], variable: impl Fn(&str) -> Option<String>) -> Self {
        let set = |name| variable(name).filter(|value| !value.is_empty());
        let find = |locale: &str| Self::find(all, locale);
        let wished = set("LANGUAGE").and_then(|list| list.split(':').find_map(find));
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
        wished.or_else(|| find(&locale?)).unwrap_or(Self::FALLBACK)
    }
}

/// `["pt", "br"]` for `pt_BR.UTF-8`. Never empty.
fn parts(locale: &str) -> Vec<String> {
    let tag = locale.split(['.', '@']).next().unwrap_or_default();
    tag.split(['-', '_']).map(str::to_ascii_lowercase).collect()
}

/// Any tag will do, since the mod that brings its language may be absent today.
impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        let tag = String::deserialize(reader)?;
        Self::from_tag(&tag)
            .ok_or_else(|| D::Error::invalid_value(Unexpected::Str(&tag), &"en, pt-BR, …"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_follows_the_locale_variables_in_order() {
        let all = ["en", "pt-BR", "zh-CN", "zh-TW"].map(Language);
        let cases: [(&[(&str, &str)], &str); 8] = [
            (&[], "en"),
            (&[("LANG", "pt_BR.UTF-8")], "pt-BR"),
            (&[("LANG", "pt_BR.UTF-8"), ("LC_ALL", "C")], "en"),
            (&[("LANG", "en_US"), ("LC_MESSAGES", "pt_PT"), ("LC_ALL", "")], "pt-BR"),
            (&[("LANGUAGE", "fr:pt_BR:en"), ("LC_ALL", "en_US")], "pt-BR"),
            (&[("LANGUAGE", "fr"), ("LANG", "pt_BR")], "pt-BR"),
            (&[("LANG", "de_DE")], "en"),
            (&[("LANG", "zh_TW.UTF-8")], "zh-TW"),
        ];
        for (variables, expected) in cases {
            let lookup = |name: &str| {
                variables.iter().find(|(key, _)| *key == name).map(|(_, value)| value.to_string())
            };
            assert_eq!(Language::from_variables(&all, lookup).tag(), expected, "{variables:?}");
        }
    }
}
