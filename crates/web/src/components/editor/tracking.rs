//! How much is tracked, and whether dice and cards are real.

use custodian_language::tr;
use custodian_table::{Edit, Level, Mode};
use yew::prelude::*;

use super::Page;
use crate::components::controls::{aside, block, radio};

impl Page<'_> {
    pub(super) fn tracking(&self) -> Vec<Html> {
        let mut parts = fields(self.pos.mode, &self.edit.reform(|mode| vec![Edit::Mode(mode)]));
        parts.push(aside(
            tr("This can change at any time. After tracking more, bring the new parts up to date on the other pages here."),
        ));
        parts
    }
}

pub fn fields(mode: Mode, set: &Callback<Mode>) -> Vec<Html> {
    let option = |group, text, to: Mode| radio(group, text, to == mode, set.reform(move |_| to));
    let level = |level| {
        let text = match level {
            Level::Turns => {
                (tr("Turns and score"), tr("With objectives and laws. One tap a turn."))
            }
            Level::Empires => (
                tr("Planets too"),
                tr("With technologies and trade, to count votes and resources."),
            ),
            Level::Board => {
                (tr("The full board"), tr("Every unit on a map, and every move checked."))
            }
        };
        option("level", text, Mode { level, ..mode })
    };
    let dice = [(tr("Real dice"), true), (tr("Dice on screen"), false)]
        .map(|(title, real_dice)| option("dice", (title, ""), Mode { real_dice, ..mode }));
    let cards = [(tr("Real cards"), true), (tr("Cards on screen"), false)]
        .map(|(title, real_cards)| option("cards", (title, ""), Mode { real_cards, ..mode }));
    let chance = if mode.level == Level::Board {
        vec![block("radios segmented", dice.into()), block("radios segmented", cards.into())]
    } else {
        vec![aside(tr("No map is needed. You use your own dice and cards."))]
    };
    vec![block("radios levels", Level::ALL.map(level).into()), block("group", chance)]
}
