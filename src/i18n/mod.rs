//! Every text that a player reads, from the Fluent catalogues in `assets/texts`.

mod language;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

pub use fluent_bundle::FluentArgs;
use fluent_bundle::{FluentBundle, FluentResource};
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
    bundle: FluentBundle<FluentResource>,
}

impl Texts {
    pub fn load(assets: &Assets, language: Language) -> Self {
        let mut bundle = FluentBundle::new(language.tag().parse().into_iter().collect());
        // The marks that isolate a placeholder would be drawn as boxes.
        bundle.set_use_isolating(false);
        for name in Assets::names(&format!("texts/{}/", language.tag())) {
            match assets.load(name, parse_catalogue) {
                Ok(catalogue) => bundle.add_resource_overriding(catalogue),
                Err(cause) => eprintln!("ptp-rpg: {cause}"),
            }
        }
        Self { language, bundle }
    }

    #[cfg(test)]
    pub fn embedded(language: Language) -> Self {
        Self::load(&Assets::default(), language)
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn has(&self, id: &str) -> bool {
        self.bundle.has_message(id)
    }

    /// A missing text shows as its id, and fails the test that meets it.
    pub fn format(&self, id: &str, arguments: Option<&FluentArgs>) -> String {
        let mut errors = Vec::new();
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let text = pattern.map(|text| self.bundle.format_pattern(text, arguments, &mut errors));
        #[cfg(test)]
        assert!(text.is_some() && errors.is_empty(), "text {id:?} is missing, or: {errors:?}");
        text.map_or_else(|| id.to_owned(), Cow::into_owned)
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

fn parse_catalogue(bytes: Cow<[u8]>) -> Result<FluentResource, String> {
    let source = str::from_utf8(&bytes).map_err(|error| error.to_string())?;
    let source = source.trim_start_matches('\u{feff}').to_owned();
    FluentResource::try_new(source).map_err(|(catalogue, errors)| {
        let place = errors.first().and_then(|error| catalogue.source().get(..error.pos.start));
        format!("line {} is not valid Fluent", place.unwrap_or_default().split('\n').count())
    })
}
