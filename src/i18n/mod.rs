//! Every text that a player reads, from the Fluent catalogues in `assets/texts`.

mod catalogues;
mod language;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use catalogues::Bundle;
pub use fluent_bundle::FluentArgs;
pub use language::Language;

use crate::assets::Assets;

/// `say!(texts, "id")`, or `say!(texts, "id", name = "Ana", gems = 7)`.
macro_rules! say {
    ($texts:expr, $id:expr) => {
        $texts.format(::std::convert::AsRef::<str>::as_ref(&$id), None)
    };
    ($texts:expr, $id:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = $crate::i18n::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $texts.format(::std::convert::AsRef::<str>::as_ref(&$id), Some(&arguments))
    }};
}
pub(crate) use say;

pub struct Texts {
    language: Language,
    assets: Assets,
    own: Bundle,
    /// Loaded when a text is first missed.
    english: OnceCell<Bundle>,
    may_lack_texts: bool,
}

impl Texts {
    pub fn load(assets: &Assets, language: Language) -> Self {
        let own = catalogues::load(assets, language);
        let may_lack_texts = catalogues::may_lack_texts(assets, language);
        Self { language, assets: assets.clone(), own, english: OnceCell::new(), may_lack_texts }
    }

    #[cfg(test)]
    pub fn embedded(language: Language) -> Self {
        Self::load(&Assets::default(), language)
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn languages(&self) -> Vec<Language> {
        Language::all(&self.assets)
    }

    /// What the language calls itself.
    pub fn language_name(&self) -> String {
        let name = format(&self.own, "language-name", None);
        name.unwrap_or_else(|| self.language.tag().to_owned())
    }

    pub fn has(&self, id: &str) -> bool {
        self.own.has_message(id) || self.may_lack_texts && self.english().has_message(id)
    }

    /// A text that English lacks too shows as its id, and fails the test that meets it.
    pub fn format(&self, id: &str, arguments: Option<&FluentArgs>) -> String {
        let text = format(&self.own, id, arguments);
        let text = text.or_else(|| format(self.english(), id, arguments));
        #[cfg(test)]
        assert!(text.is_some(), "text {id:?} is missing");
        text.unwrap_or_else(|| id.to_owned())
    }

    /// Whether `word` is among those that a text lists, in any language.
    pub fn any_language_lists(&self, id: &str, word: &str) -> bool {
        let lists = |language| Self::load(&self.assets, language).lists(id, word);
        self.languages().into_iter().any(lists)
    }

    pub fn lists(&self, id: &str, word: &str) -> bool {
        say!(self, id).to_lowercase().split_whitespace().any(|listed| listed == word)
    }

    fn english(&self) -> &Bundle {
        self.english.get_or_init(|| catalogues::load(&self.assets, Language::FALLBACK))
    }

    /// "Ana", "Ana and Rui", "Ana, Rui and Bia".
    pub fn list(&self, items: &[impl AsRef<str>]) -> String {
        let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
        match items.as_slice() {
            [] => String::new(),
            [only] => (*only).to_owned(),
            [rest @ .., last] => say!(self, "list-and", rest = rest.join(", "), last = *last),
        }
    }

    /// A number with its thousands set apart as the language does.
    pub fn number(&self, number: impl Into<u64>) -> String {
        let mut digits = number.into().to_string();
        let separator = say!(self, "thousands-separator");
        for place in (1..=(digits.len() - 1) / 3).map(|group| group * 3).rev() {
            digits.insert_str(digits.len() - place, &separator);
        }
        digits
    }
}

/// Nothing for a text that is missing, or that asks for what it isn't given.
fn format(bundle: &Bundle, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
    let mut errors = Vec::new();
    let text = bundle.format_pattern(bundle.get_message(id)?.value()?, arguments, &mut errors);
    #[cfg(test)]
    assert!(errors.is_empty(), "text {id:?}: {errors:?}");
    errors.is_empty().then(|| text.into_owned())
}
