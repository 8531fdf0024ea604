//! The ten-sided die of a shot. It stays on the table for a moment, so that a card can change it.

use custodian_table::{Callsign, Kind, Slot};

use super::shot::Shot;
use crate::common::prelude::*;

/// About the roller.
pub const DIE_ROLLED: Window = Window::new("die-rolled", "A cannon's die has been rolled");

/// The shot that is being fired.
pub(super) const SHOT: Slot<Item> = Slot::new(236);
/// The die's purpose, its face, and the lowest face that succeeds.
pub(super) const DIE: Slot<i32> = Slot::new(237);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Accuracy,
    Potency,
    /// The one die of a shot at a ground force.
    Ground,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Die {
    pub gun: Callsign,
    pub purpose: Purpose,
    pub face: i32,
    pub needs: i32,
    pub succeeds: bool,
}

pub(super) fn shot(pos: Position) -> Flow<Shot> {
    Ok(Shot::all_in(pos, SHOT).pop().ok_or(custodian_engine::Fault::MissingArgument)?)
}

pub fn on_table(pos: Position) -> Option<Die> {
    let [purpose, face, needs] = pos.get_all(DIE)[..] else { return None };
    let purposes = [Purpose::Accuracy, Purpose::Potency, Purpose::Ground];
    let purpose = purposes.into_iter().find(|&it| it as i32 == purpose)?;
    let gun = shot(pos).ok()?.gun.callsign;
    Some(Die { gun, purpose, face, needs, succeeds: face >= needs })
}

pub(super) fn rolled(cx: &Cx) -> Flow<Die> {
    Ok(on_table(cx.pos()).ok_or(custodian_engine::Fault::MissingArgument)?)
}

/// Rolls the present shot's die, and says whether it succeeds.
pub(super) fn throw(cx: &mut Cx, cited: Citation, purpose: Purpose, needs: i32) -> Flow<bool> {
    let (shot, needs) = (shot(cx.pos())?, needs.max(1));
    let (name, results) = match purpose {
        Purpose::Accuracy => ("accuracy", ["a miss", "a hit"]),
        Purpose::Potency => ("potency", ["no damage", "it damages"]),
        Purpose::Ground => ("the die", ["a miss", "a hit"]),
    };
    let roll = msg!("{}: {} needs {}", shot.title(), Message::from(name), needs);
    let faces = cx.roll(shot.player(), cited.clone(), roll.clone(), 1)?;
    let face = faces.first().copied().unwrap_or(1);
    let result = Message::from(results[usize::from(face >= needs)]);
    cx.log_detail(cited, msg!("{}, rolls {}: {}", roll, face, result));
    cx.set_all(DIE, [purpose as i32, face, needs]);
    let luck = &mut cx[shot.player()].luck;
    luck.hits = luck.hits.saturating_add((face >= needs).into());
    luck.expected_tenths = luck.expected_tenths.saturating_add_signed(Kind::DIE_FACES + 1 - needs);
    Ok(face >= needs)
}

/// Rolls the die on the table again.
pub fn reroll(cx: &mut Cx, cited: impl Into<Citation>) -> Flow {
    let Die { purpose, needs, .. } = rolled(cx)?;
    throw(cx, cited.into(), purpose, needs).map(drop)
}

/// Rolls a die that is not ten-sided, and says how to with one that is.
pub(super) fn between(
    cx: &mut Cx,
    player: PlayerId,
    cited: Citation,
    title: Message,
    (least, most): (i32, i32),
) -> Flow<i32> {
    let added = if most > Kind::DIE_FACES { least - 1 } else { 0 };
    let die = if added > 0 { msg!("a d10 plus {}", added) } else { msg!("a d10") };
    let text = msg!("{}. Roll {} until it gives {} to {}", title, die, least, most);
    cx.roll_between(player, cited, text, (least, most))
}

/// One of some things at random, by one die over them in order (TACS-249).
pub(super) fn lot(
    cx: &mut Cx,
    player: PlayerId,
    cited: Citation,
    title: Message,
    names: Vec<Message>,
) -> Flow<usize> {
    let faces = (1, count(&names));
    let listed = |list, (name, face): (Message, i32)| msg!("{} ({}: {})", list, face, name);
    let title = names.into_iter().zip(1..).fold(title, listed);
    let face = between(cx, player, cited.clone(), title.clone(), faces)?;
    if faces.1 > 1 {
        cx.log_detail(cited, msg!("{}: rolls {}", title, face));
    }
    Ok(usize::try_from(face - 1).unwrap_or(0))
}
