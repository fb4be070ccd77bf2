//! Annalyn can or can't, and the prisoner has no gender.

fn words(catalogue: &str) -> Vec<String> {
    let texts = catalogue.lines().filter(|line| !line.starts_with('#'));
    let texts = texts.map(|line| line.split_once(" = ").map_or(line, |(_, text)| text));
    let words = texts.flat_map(|text| text.split(|letter: char| !letter.is_alphabetic()));
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

#[test]
fn english_never_says_true_or_false_and_calls_the_prisoner_they() {
    let catalogue = include_str!("../../../../assets/texts/en/rescue.ftl");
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
    let all = words(include_str!("../../../../assets/texts/pt-BR/rescue.ftl"));
    for gendered in ["prisioneiro", "prisioneira", "amigo", "amiga", "preso", "presa"] {
        assert!(!all.iter().any(|word| word == gendered), "{gendered}");
    }
    for pair in all.windows(2).filter(|pair| pair[1] == "refém") {
        assert!(!["o", "a", "do", "da", "ao", "à", "um", "uma"].contains(&pair[0].as_str()));
    }
}
