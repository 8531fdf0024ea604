//! Options that tame the Imperial card. Each replaces it, so they exclude each other.

use super::objective_deck::AGE_OF_EMPIRE;
use crate::common::cards::{primary, secondary};
use crate::common::prelude::*;
use crate::common::scoring::{self, PublicScores};
use crate::common::strategic_action::Follow;
use crate::common::strategy_phase::Namesake;
use crate::common::{planets, production};
use crate::ti3::base::strategy_cards::{
    IMPERIAL, at_a_dock, imperial_without_primary, numbered, spend_off_the_board,
};
use crate::ti3::empire::SHATTERED_EMPIRE;

pub static STAR_IN_THE_CROWN: Module = Module {
    name: "star-in-the-crown",
    title: "The Star in the Crown",
    summary: "With Age of Empire, the Imperial card gives 1 victory point instead of 2.",
    rule: rule("TI3-D14.6b"),
    builds_on: &[&AGE_OF_EMPIRE],
    install: |rules| {
        let summary = "Primary: gain 1 victory point. Secondary: produce at your space docks in \
                       one system, activated or not, without activating it.";
        rules.card(imperial_without_primary(summary).ability(
            primary().needing(Level::Turns).does(|cx, play| {
                scoring::add_points(cx, IMPERIAL, play.player, 1);
                Ok(())
            }),
        ));
    },
};

pub static ANCIENT_THRONE: Module = Module {
    name: "ancient-throne",
    title: "The Ancient Throne",
    summary: "With Age of Empire, the Imperial card rewards objectives and Mecatol Rex instead.",
    rule: rule("TI3-D14.6c"),
    builds_on: &[&AGE_OF_EMPIRE],
    install: |rules| rules.card(ancient_throne()),
};

pub const IMPERIAL_TWO: CardId = CardId(17);

pub static IMPERIAL_II: Module = Module {
    name: "imperial-ii",
    title: "Imperial II",
    summary: "With Age of Empire and the base strategy cards, Imperial II takes the place of \
              Imperial.",
    rule: rule("TI3-R22b"),
    builds_on: &[&SHATTERED_EMPIRE, &AGE_OF_EMPIRE],
    install: |rules| {
        rules.remove_card(IMPERIAL);
        rules.card(imperial_two());
    },
};

fn ancient_throne() -> Card {
    let summary = "Primary: reign, to score any number of public objectives in this status phase \
                   and gain 1 victory point if you hold Mecatol Rex. Or produce, using the \
                   secondary for free while nobody else may. Secondary: produce at your space \
                   docks in one system, activated or not, without activating it.";
    reigning(imperial_without_primary(summary))
}

fn imperial_two() -> Card {
    let summary = "Primary: reign, to score any number of public objectives in this status phase \
                   and gain 1 victory point if you hold Mecatol Rex. Or produce, using the \
                   secondary for free while nobody else may. Secondary: produce at one of your \
                   space docks, whether its system is activated or not, without activating it.";
    reigning(numbered(IMPERIAL_TWO, 8, 1, "Imperial II", summary))
        .with(Namesake(IMPERIAL))
        .ability(at_a_dock(secondary()).does(|cx, play| {
            cx.call(production::at_one_dock(play.player, play.target()?));
            Ok(())
        }))
        .ability(spend_off_the_board(secondary()))
}

/// Gives a card the primary ability of Imperial II.
fn reigning(card: Card) -> Card {
    const REIGN: Word = Word("reign");
    const PRODUCE: Word = Word("produce");
    let choose = |cx: &mut Cx, play: &Play| {
        if play.chose(PRODUCE) {
            cx.effects.push(play.lasting(Until::ActionEnds));
            cx.invoke(play.card, window::SECONDARY, play.player, &[]);
            return Ok(());
        }
        cx.effects.push(play.lasting(Until::RoundEnds));
        let enthroned = match cx.tracks(Level::Empires) {
            true => planets::holds_mecatol_rex(cx.pos(), play.player),
            false => cx.confirm(play.player, play.card, "Do you hold Mecatol Rex?")?,
        };
        scoring::add_points(cx, play.card, play.player, enthroned.into());
        Ok(())
    };
    card.ability(
        primary()
            .needing(Level::Turns)
            .choosing_word("reign or produce?", &[REIGN, PRODUCE])
            .does(choose),
    )
    .modify::<PublicScores>(While::Owned, |_, by, _, most| {
        if by.names(REIGN) {
            *most = i32::MAX;
        }
    })
    .forbid::<Follow>(While::InEffect, "The holder keeps the secondary", |_, by, it| {
        it.card == IMPERIAL && by.names(PRODUCE)
    })
}
