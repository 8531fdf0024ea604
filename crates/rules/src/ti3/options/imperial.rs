//! Options that tame the Imperial card. Each replaces it, so they exclude each other.

use super::objective_deck::AGE_OF_EMPIRE;
use crate::ti3::base::strategy_cards::{IMPERIAL, imperial_without_primary, primary};
use crate::ti3::planets;
use crate::ti3::prelude::*;
use crate::ti3::scoring::{self, PublicScores};
use crate::ti3::strategic_action::Follow;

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

fn ancient_throne() -> Card {
    const REIGN: Word = Word("reign");
    const PRODUCE: Word = Word("produce");
    let summary = "Primary: reign, to score any number of public objectives in this status phase \
                   and gain 1 victory point if you hold Mecatol Rex. Or produce, using the \
                   secondary for free while nobody else may. Secondary: produce at your space \
                   docks in one system, activated or not, without activating it.";
    let choose = |cx: &mut Cx, play: &Play| {
        if play.chose(PRODUCE) {
            cx.effects.push(play.lasting(Until::ActionEnds));
            cx.invoke(IMPERIAL, window::SECONDARY, play.player, &[]);
            return Ok(());
        }
        cx.effects.push(play.lasting(Until::RoundEnds));
        let enthroned = match cx.tracks(Level::Empires) {
            true => planets::holds_mecatol_rex(cx.pos(), play.player),
            false => cx.confirm(play.player, IMPERIAL, "Do you hold Mecatol Rex?")?,
        };
        scoring::add_points(cx, IMPERIAL, play.player, enthroned.into());
        Ok(())
    };
    imperial_without_primary(summary)
        .ability(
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
