//! What the page is made of. Only built-in files are served.

use hyper::body::Bytes;
use serde_json::{Map, Value, json};

use crate::assets::Assets;
use crate::i18n::{Language, Texts, say};

/// The page's texts are those of this catalogue. None of them takes a variable.
const CATALOGUE: &str = "texts/en/phone.ftl";
const PUBLIC: [&str; 4] = ["phone/", "sprites/", "backgrounds/", "fonts/"];

pub struct Files {
    languages: Vec<Language>,
    /// For each language, a JSON object of texts.
    texts: Vec<Bytes>,
}

impl Files {
    pub fn new(assets: &Assets) -> Self {
        let catalogue = str::from_utf8(Assets::embedded(CATALOGUE).unwrap_or_default());
        let ids = catalogue.unwrap_or_default().lines().filter_map(|line| line.split_once(" = "));
        let in_language = |&language: &Language| {
            let texts = Texts::load(assets, language);
            let text = |(id, _): (&str, _)| (id.replacen("phone-", "", 1), json!(say!(texts, id)));
            let mut all: Map<String, Value> = ids.clone().map(text).collect();
            all.insert("language".into(), json!(language));
            Value::Object(all).to_string().into()
        };
        let languages = Language::all(assets);
        Self { texts: languages.iter().map(in_language).collect(), languages }
    }

    /// In the first of a browser's `Accept-Language` that the game speaks.
    pub fn texts(&self, accepted: &str) -> Bytes {
        let tags =
            accepted.split(',').map(|wish| wish.split(';').next().unwrap_or_default().trim());
        let language = tags
            .chain([Language::FALLBACK.tag()])
            .find_map(|tag| Language::find(&self.languages, tag));
        let place = self.languages.iter().position(|known| Some(*known) == language);
        place.map(|place| self.texts[place].clone()).unwrap_or_default()
    }

    /// A file, and its type.
    pub fn find(path: &str) -> Option<(Bytes, &'static str)> {
        let name = if path == "/" { "phone/index.html" } else { path.strip_prefix('/')? };
        let kind = match name.rsplit_once('.')?.1 {
            _ if !PUBLIC.iter().any(|folder| name.starts_with(folder)) => return None,
            "html" => "text/html; charset=utf-8",
            "css" => "text/css; charset=utf-8",
            "js" => "text/javascript; charset=utf-8",
            "png" => "image/png",
            "jpg" => "image/jpeg",
            "ttf" => "font/ttf",
            _ => return None,
        };
        Some((Bytes::from_static(Assets::embedded(name)?), kind))
    }
}
