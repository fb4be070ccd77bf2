//! Annalyn can or can't, the prisoner has no gender, and every night's words fit.

use super::*;

fn words(catalogue: &str) -> Vec<String> {
    let texts = catalogue.lines().filter(|line| !line.starts_with('#'));
    let texts = texts.map(|line| line.split_once(" = ").map_or(line, |(_, text)| text));
    let words = texts.flat_map(|text| text.split(|letter: char| !letter.is_alphabetic()));
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

#[test]
fn english_never_says_true_or_false_and_calls_the_prisoner_they() {
    let catalogue = concat!(
        include_str!("../../../../assets/texts/en/rescue.ftl"),
        include_str!("../../../../assets/texts/en/rescue-puzzles.ftl")
    );
    // The name of one night.
    let all = words(&catalogue.replace("False hopes", ""));
    assert!(!all.iter().any(|word| word == "true" || word == "false"));
    for line in catalogue.lines().filter(|line| line.contains("prisoner")) {
        let gendered = |word: &String| ["he", "him", "his", "she", "her"].contains(&word.as_str());
        let has_other_owner = line.contains("knight") || line.contains("Annalyn");
        assert!(has_other_owner || !words(line).iter().any(gendered), "{line}");
    }
}

#[test]
fn portuguese_writes_around_the_prisoners_gender() {
    let all = words(concat!(
        include_str!("../../../../assets/texts/pt-BR/rescue.ftl"),
        include_str!("../../../../assets/texts/pt-BR/rescue-puzzles.ftl")
    ));
    for gendered in ["prisioneiro", "prisioneira", "amigo", "amiga", "preso", "presa"] {
        assert!(!all.iter().any(|word| word == gendered), "{gendered}");
    }
    for pair in all.windows(2).filter(|pair| pair[1] == "refém") {
        assert!(!["o", "a", "do", "da", "ao", "à", "um", "uma"].contains(&pair[0].as_str()));
    }
}

#[test]
fn annalyn_is_an_arqueira() {
    let mut driver = Driver::new(Language::Portuguese, 1);
    enter(&mut driver, designed("cold_steel"), false);
    take(&mut driver, &[Action::FastAttack]);
    expect(&mut driver, &["Arqueira", "Guerreiro"]);
}

#[test]
fn every_night_has_its_words_and_room_for_them() {
    for (language, large) in Language::ALL.into_iter().flat_map(|it| [(it, false), (it, true)]) {
        let mut driver = Driver::new(language, 1);
        driver.cx().store.change_settings(|settings| settings.large_text = large);
        for course in Course::all() {
            driver.go(|cx| Next::push(Map::at_next(false, cx)));
            let mut texts = driver.go(|cx| Map::open(course, cx)).frame().texts;
            texts.extend(driver.go(|cx| Map::enter(course, cx)).frame().texts);
            texts.extend(driver.digit(1).wait(0.5).frame().texts);
            for (text, is_cut) in texts {
                assert!(!is_cut && !text.contains("rescue-"), "{course:?}: {text}");
            }
        }
    }
}
