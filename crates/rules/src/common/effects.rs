//! The things that cards commonly do.

use custodian_engine::CARD_PLAYED;

use super::prelude::*;
use super::{agenda, counters, limits, planets};

/// The play becomes an effect, with its player and targets.
pub fn last(cx: &mut Cx, play: &Play, until: Until) -> Flow {
    cx.effects.push(play.lasting(until));
    Ok(())
}

pub fn for_the_round(cx: &mut Cx, play: &Play) -> Flow {
    last(cx, play, Until::RoundEnds)
}

pub fn for_the_action(cx: &mut Cx, play: &Play) -> Flow {
    last(cx, play, Until::ActionEnds)
}

pub fn for_the_battle(cx: &mut Cx, play: &Play) -> Flow {
    last(cx, play, Until::CombatEnds)
}

pub fn for_one_combat_round(cx: &mut Cx, play: &Play) -> Flow {
    last(cx, play, Until::CombatRoundEnds)
}

/// The play becomes an effect that names the present agenda.
pub fn for_this_agenda(cx: &mut Cx, play: &Play) -> Flow {
    let agenda = cx.need(slot::AGENDA)?;
    cx.effects.push(play.lasting(Until::ActionEnds).on(agenda));
    Ok(())
}

/// Calls off what the window is about.
pub fn cancel(cx: &mut Cx, _: &Play) -> Flow {
    cx.cancel_cause();
    Ok(())
}

/// Calls off the card that has just been played.
pub fn cancel_card(cx: &mut Cx, play: &Play) -> Flow {
    cx.log(play.card, msg!("{} is cancelled", cx.need(slot::CARD)?));
    cancel(cx, play)
}

/// The ability of Sabotage.
pub fn sabotage() -> Ability {
    Ability::play(CARD_PLAYED)
        .when_theirs()
        .when(|pos, play| !pos.is(slot::CARD, play.card))
        .does(cancel_card)
}

/// Destroys the units that the play names.
pub fn destroy(cx: &mut Cx, play: &Play) -> Flow {
    pieces::destroy(cx, play.card, &play.all());
    Ok(())
}

/// The player whom the window is about loses a counter from the fleet supply.
pub fn sap_the_fleet(cx: &mut Cx, play: &Play) -> Flow {
    counters::lose(cx, play.card, cx.need(slot::SUBJECT)?, Pool::Fleet, 1);
    cx.call(limits::ENFORCE.call());
    Ok(())
}

/// Discards the card, which had stayed in play.
pub fn discard_self(cx: &mut Cx, play: &Play) -> Flow {
    agenda::repeal(cx, play.card);
    Ok(())
}

/// Readies the planets that the play names.
pub fn ready(cx: &mut Cx, play: &Play) -> Flow {
    planets::ready(cx, play.card, play.all());
    Ok(())
}

/// Rolls dice for a card, and logs them.
pub fn roll(cx: &mut Cx, play: &Play, dice: i32) -> Flow<Vec<i32>> {
    let faces = cx.roll(play.player, play.card, msg!("{}", play.card), dice)?;
    cx.log(play.card, msg!("{}: the roll is {}", play.card, Arg::list(faces.iter().copied())));
    Ok(faces)
}

pub fn roll_one(cx: &mut Cx, play: &Play) -> Flow<i32> {
    Ok(roll(cx, play, 1)?.iter().sum())
}
