#![cfg(test)]

use custodian_language::{Language, fill, in_english, template, tr, tr_error};

const TEXTS: &str = r#"
msgid ""
msgstr "Language: es"

msgid "cruiser"
msgstr "crucero"

msgid "{}'s {} action{s}"
msgstr "{1} {acción|acciones} de {0}"

msgid "Pass"
msgstr ""
"#;

const ERRORS: &str = r#"
msgid ""
msgstr "Language: es"

msgid "line {}: {}"
msgstr "línea {}: {}"

msgid "no {} is called \"{}\""
msgstr "ningún {} se llama «{}»"
"#;

fn speak_spanish() {
    Language::default().with_texts(TEXTS).unwrap().with_errors(ERRORS).unwrap().speak();
}

#[test]
fn a_translation_may_reorder_arguments_and_have_its_own_plurals() {
    assert_eq!(tr!("{}'s {} action{s}", "Sol", 1), "Sol's 1 action");
    speak_spanish();
    assert_eq!(tr!("{}'s {} action{s}", "Sol", 1), "1 acción de Sol");
    assert_eq!(tr!("{}'s {} action{s}", "Sol", 0), "0 acciones de Sol");
}

#[test]
fn what_a_language_lacks_stays_english() {
    speak_spanish();
    assert_eq!([tr("cruiser"), tr("Pass"), tr("Undo")], ["crucero", "Pass", "Undo"]);
}

#[test]
fn a_notation_is_english_and_the_language_comes_back_after_it() {
    speak_spanish();
    assert_eq!([in_english(|| tr("cruiser")), tr("cruiser")], ["cruiser", "crucero"]);
}

#[test]
fn an_error_is_retold_with_its_cause_but_not_with_what_was_typed() {
    speak_spanish();
    let error = "line 3: no cruiser is called \"cruiser\"";
    assert_eq!(tr_error(&error), "línea 3: ningún crucero se llama «cruiser»");
    assert_eq!(tr_error(&"out of cheese"), "out of cheese");
}

#[test]
fn braces_that_make_no_hole_and_those_in_an_argument_are_text() {
    assert_eq!(fill("{x} { {} {", &[&"{}"]), "{x} { {} {");
    assert_eq!(template::args("{1} {s} {} {1}"), [0, 1]);
}
