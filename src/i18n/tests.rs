use std::collections::{BTreeMap, BTreeSet};

use super::*;

/// Each text's id, and the arguments that it mentions.
fn catalogue(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut texts = BTreeMap::<String, BTreeSet<String>>::new();
    for source in catalogues::built_in(language) {
        assert_eq!(
            fluent_bundle::FluentResource::try_new(source.clone()).err().map(|it| it.1),
            None
        );
        let mut id = String::new();
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(|c: char| c.is_ascii_alphabetic() || c == '-') {
                id = line.split('=').next().unwrap().trim().to_owned();
                assert!(texts.insert(id.clone(), BTreeSet::new()).is_none(), "{id} stands twice");
            }
            for rest in line.split('$').skip(1) {
                let argument = rest.chars().take_while(|c| c.is_alphanumeric() || *c == '_');
                texts.get_mut(&id).unwrap().insert(argument.collect());
            }
        }
    }
    texts
}

#[test]
fn neither_language_lacks_a_text() {
    let [english, portuguese] = Language::ALL.map(catalogue);
    let ids = |texts: &BTreeMap<String, _>| texts.keys().cloned().collect::<BTreeSet<_>>();
    let (english_ids, portuguese_ids) = (ids(&english), ids(&portuguese));
    let lacking: Vec<_> = english_ids.symmetric_difference(&portuguese_ids).collect();
    assert!(lacking.is_empty(), "in one language only: {lacking:?}");
    // Portuguese may ask for more, such as a gender, but must not drop a figure or a name.
    for (id, arguments) in &english {
        let dropped: Vec<_> = arguments.difference(&portuguese[id]).collect();
        assert!(dropped.is_empty(), "{id} drops {dropped:?} in Portuguese");
    }
}

#[test]
fn lists_and_numbers_follow_the_language() {
    let [english, portuguese] = Language::ALL.map(Texts::embedded);
    assert_eq!(english.list(&["Ana", "Rui", "Bia"]), "Ana, Rui and Bia");
    assert_eq!(portuguese.list(&["Ana", "Rui"]), "Ana e Rui");
    assert_eq!(english.list(&["{ $rest }"]), "{ $rest }");
    assert_eq!(english.number(1_234_567_u32), "1,234,567");
    assert_eq!(portuguese.number(1_450_u32), "1.450");
    assert_eq!(portuguese.number(450_u32), "450");
}

#[test]
fn asking_after_a_text_that_nobody_has_loads_no_second_language() {
    for texts in Language::ALL.map(Texts::embedded) {
        assert!(!texts.has("no-such-text") && texts.english.get().is_none());
    }
}
