//! Small files that a mode keeps between games, such as a journal or the last set-up.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Store;
use super::edit::Edit;
use super::writer::Job;
use crate::json;
use crate::json::Fault;

/// Give it `#[serde(default)]`, so that fields can be added. Each use reads the file afresh, so a
/// change builds on whatever another copy of the game has counted or unlocked.
pub trait Document: Serialize + DeserializeOwned + Default {
    /// The file's name, such as `arena-journal`.
    const NAME: &'static str;
    /// Raise it when an older version could no longer read the document.
    const FORMAT: u64 = 1;
}

/// A document as this copy last had it.
pub struct Held {
    value: Value,
    unwritten: Arc<()>,
}

impl Store {
    pub fn document<D: Document>(&mut self) -> D {
        let kept = self.folders.document(D::NAME);
        let held = self.documents.entry(D::NAME).or_insert_with(|| {
            let value = json!(kept.load(&self.notices, parse::<D>).unwrap_or_default());
            Held { value, unwritten: Arc::default() }
        });
        if Arc::strong_count(&held.unwritten) == 1
            && let Some(fresh) = kept.peek(parse::<D>)
        {
            held.value = json!(fresh);
        }
        D::deserialize(&held.value).unwrap_or_default()
    }

    pub fn change_document<D: Document>(&mut self, change: impl FnOnce(&mut D)) {
        let mut document = self.document::<D>();
        change(&mut document);
        let after = json!(document);
        if let Some(held) = self.documents.get_mut(D::NAME).filter(|held| held.value != after) {
            self.writer.send(Job::Edit(Edit {
                file: self.folders.document(D::NAME),
                read: |text| parse::<D>(text).and_then(|_| json::parse(text)),
                before: json!({"data": std::mem::replace(&mut held.value, after.clone())}),
                after: json!({"format": D::FORMAT, "data": after}),
                has_counts: true,
                unwritten: Arc::clone(&held.unwritten),
            }));
        }
    }
}

fn parse<D: Document>(text: &str) -> Result<D, Fault> {
    #[derive(Deserialize)]
    struct Wrapped<D> {
        data: D,
    }
    json::require_format(text, D::FORMAT)?;
    Ok(json::parse::<Wrapped<D>>(text)?.data)
}
