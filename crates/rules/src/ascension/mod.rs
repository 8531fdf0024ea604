//! Shattered Ascension, a patch over the third edition with Shattered Empire.
//!
//! What its two editions share is one module, and each edition is a further module over that.

pub mod council;
pub mod duel;
pub mod forces;
pub mod frontier;
pub mod galaxy;
pub mod variants;

pub use self::galaxy::is_duel;
use crate::common::prelude::*;
use crate::ti3::empire::SHATTERED_EMPIRE;
use crate::ti3::options::council::variant::VARIANT_STRATEGY_CARDS;
use crate::ti3::options::objectives::variant::VARIANT_OBJECTIVES;

/// One part of the patch: what both editions install, and what each adds.
pub struct Chapter {
    shared: fn(&mut Builder),
    version_4: fn(&mut Builder),
    later: fn(&mut Builder),
}

const CHAPTERS: [Chapter; 5] =
    [forces::CHAPTER, frontier::CHAPTER, council::CHAPTER, galaxy::CHAPTER, duel::CHAPTER];

/// In the order in which they are installed.
pub static OPTIONS: &[&[&Module]] =
    &[forces::OPTIONS, frontier::OPTIONS, council::OPTIONS, galaxy::OPTIONS, variants::OPTIONS];

/// An option that builds on one of these is offered only where that is played.
pub static GAMES: [&Module; 3] = [&PATCH, &VERSION_4, &LATER_EDITION];

pub static PATCH: Module = Module {
    name: "ascension-patch",
    title: "Shattered Ascension",
    summary: "What both editions of the patch change.",
    rule: rule("SA4-001"),
    builds_on: &[&SHATTERED_EMPIRE, &VARIANT_STRATEGY_CARDS, &VARIANT_OBJECTIVES],
    install: |rules| install(rules, |chapter| chapter.shared),
};

pub static VERSION_4: Module = Module {
    name: "ascension-4",
    title: "Shattered Ascension 4.0",
    summary: "What only version 4.0 changes.",
    rule: rule("SA4-001"),
    builds_on: &[&PATCH],
    install: |rules| install(rules, |chapter| chapter.version_4),
};

pub static LATER_EDITION: Module = Module {
    name: "ascension-later",
    title: "the later edition of Shattered Ascension",
    summary: "What only the later edition changes.",
    rule: rule("SAL-001"),
    builds_on: &[&PATCH],
    install: |rules| install(rules, |chapter| chapter.later),
};

fn install(rules: &mut Builder, part: fn(&Chapter) -> fn(&mut Builder)) {
    rules.amends_all();
    CHAPTERS.iter().for_each(|chapter| part(chapter)(rules));
}
