//! What the fourth edition adds to the set-up.

use super::factions::WINNU;
use super::prelude::*;
use super::secrets::{self, Substitute};
use super::technology::{ANTIMASS_DEFLECTORS, NEURAL_MOTIVATOR, PLASMA_SCORING, SARWEEN_TOOLS};
use crate::common::scoring::Target;
use crate::common::setup::{Inherit, SETUP};
use crate::common::status_phase::each;

pub static FOURTEEN_POINTS: Module = Module {
    name: "fourteen-points",
    title: "Fourteen points",
    summary: "The game is won with 14 points instead of 10.",
    rule: rule("TI4-87"),
    builds_on: &[&super::MODULE],
    install: |rules| rules.modify::<Target>(rule("TI4-87"), |_, _, _, target| *target = 14),
};

pub fn install(rules: &mut Builder) {
    let step = |name, title, run: fn(&mut Cx) -> Flow| Step::new(name, title, rule("TI4-B"), run);
    rules.insert_after(
        SETUP,
        "forces",
        step("technology", "The Winnu pick a technology", |cx| each(cx, pick_technology))
            .needing(Level::Empires),
    );
    rules.replace_step(
        SETUP,
        step("secrets", "Draw 2 secret objectives and keep 1", |cx| each(cx, deal_secrets)),
    );
    rules.insert_after(
        SETUP,
        "secrets",
        step("objectives", "Reveal 2 public objectives", |cx| {
            for _ in 0..2 {
                scoring::turn_up(cx, cx.speaker)?;
            }
            cx.open(window::GAME_BEGINS.open());
            Ok(())
        }),
    );
}

fn pick_technology(cx: &mut Cx, player: PlayerId) -> Flow {
    if cx[player].race == Some(WINNU) && cx.pos().permits(&Inherit { player }).is_ok() {
        let prompt = Prompt::pick(
            player,
            question::RESEARCH,
            rule("TI4-B"),
            "Which technology do you start with?",
        )
        .among([ANTIMASS_DEFLECTORS, NEURAL_MOTIVATOR, PLASMA_SCORING, SARWEEN_TOOLS]);
        if let Some(card) = cx.ask(|_| prompt.clone())?.first() {
            cx[player].gain(card);
            cx.log(card, msg!("{} starts with {}", player, card));
        }
    }
    Ok(())
}

fn deal_secrets(cx: &mut Cx, player: PlayerId) -> Flow {
    if cx.pos().value(&Substitute { player }, None).is_some() {
        return Ok(());
    }
    for _ in 0..2 {
        scoring::deal(cx, rule("TI4-B"), player, deck::SECRET)?;
    }
    secrets::keep(cx, player, 1)
}
