//! The languages of the game, and the one that the desktop asks for.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "pt-BR")]
    Portuguese,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Portuguese];

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Portuguese => "pt-BR",
        }
    }

    /// Reads a tag or a locale, such as `pt-BR` or `en_GB.UTF-8`.
    pub fn parse(locale: &str) -> Option<Self> {
        match locale.split(['-', '_', '.', '@']).next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Self::English),
            "pt" => Some(Self::Portuguese),
            _ => None,
        }
    }

    pub fn from_environment() -> Self {
        Self::from_variables(|name| std::env::var(name).ok())
    }

    /// `LANGUAGE` is a list of wishes; after it, the first variable that is set decides.
    fn from_variables(variable: impl Fn(&str) -> Option<String>) -> Self {
        let set = |name| variable(name).filter(|value| !value.is_empty());
        let wished = set("LANGUAGE").and_then(|list| list.split(':').find_map(Self::parse));
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
        wished.or_else(|| Self::parse(&locale?)).unwrap_or(Self::English)
    }
}

#[cfg(test)]
mod tests {
    use super::Language::{self, English, Portuguese};

    #[test]
    fn the_default_follows_the_locale_variables_in_order() {
        let cases: [(&[(&str, &str)], Language); 7] = [
            (&[], English),
            (&[("LANG", "pt_BR.UTF-8")], Portuguese),
            (&[("LANG", "pt_BR.UTF-8"), ("LC_ALL", "C")], English),
            (&[("LANG", "en_US"), ("LC_MESSAGES", "pt_PT"), ("LC_ALL", "")], Portuguese),
            (&[("LANGUAGE", "fr:pt_BR:en"), ("LC_ALL", "en_US")], Portuguese),
            (&[("LANGUAGE", "fr"), ("LANG", "pt_BR")], Portuguese),
            (&[("LANG", "de_DE")], English),
        ];
        for (variables, expected) in cases {
            let lookup = |name: &str| {
                variables.iter().find(|(key, _)| *key == name).map(|(_, value)| value.to_string())
            };
            assert_eq!(Language::from_variables(lookup), expected, "{variables:?}");
        }
    }
}
