//! What political cards are written with: their outcomes, and the things that those commonly do.

use super::agenda::Agenda;
use super::prelude::*;
use super::voting::{self, Vote};
use super::{planets, scoring};

/// A card that is discarded once it has been resolved.
pub fn agenda(id: u16, name: &'static str, vote: Vote, summary: &'static str) -> Card {
    Card::new(CardId(id), deck::POLITICAL, name, summary).with(Agenda { law: false, vote })
}

/// A card that stays in play if it is carried.
pub fn law(id: u16, name: &'static str, vote: Vote, summary: &'static str) -> Card {
    Card::new(CardId(id), deck::POLITICAL, name, summary).with(Agenda { law: true, vote })
}

/// A law that elects a player.
pub fn office(id: u16, name: &'static str, summary: &'static str) -> Card {
    law(id, name, Vote::Player, summary)
}

/// Resolved once: by the elected player if there is one, else by whoever drew the card.
pub fn if_carried() -> Ability {
    Ability::part(window::CARRIED)
}

pub fn if_rejected() -> Ability {
    Ability::part(window::REJECTED)
}

pub fn each_if_carried() -> Ability {
    Ability::part_for_each(window::CARRIED)
}

pub fn each_if_rejected() -> Ability {
    Ability::part_for_each(window::REJECTED)
}

/// The "against" outcome applies for the rest of the round.
pub fn this_round_if_rejected() -> Ability {
    if_rejected().needing(Level::Turns).does(|cx, play| {
        cx.effects.push(Effect::against(play.card, Until::RoundEnds));
        Ok(())
    })
}

pub fn voted_for(pos: Position, play: &Play) -> bool {
    voting::voted(pos, play.player, question::FOR)
}

pub fn voted_against(pos: Position, play: &Play) -> bool {
    voting::voted(pos, play.player, question::AGAINST)
}

/// The players for whom a measure is greatest.
pub fn foremost(pos: Position, measure: impl Fn(PlayerId) -> i32) -> Vec<PlayerId> {
    let mut players = pos.play_order();
    let most = players.iter().map(|&player| measure(player)).max();
    players.retain(|&player| Some(measure(player)) == most);
    players
}

pub fn change_score(cx: &mut Cx, play: &Play, points: i32) -> Flow {
    scoring::add_points(cx, play.card, play.player, points);
    Ok(())
}

pub fn gain_goods(cx: &mut Cx, play: &Play, wanted: i32) -> Flow {
    goods::gain(cx, play.card, play.player, wanted);
    Ok(())
}

pub fn lose_goods(cx: &mut Cx, play: &Play, most: i32) -> Flow {
    goods::lose(cx, play.card, play.player, most);
    Ok(())
}

/// Exhausts every planet of the player's that passes a test.
pub fn exhaust_all(cx: &mut Cx, play: &Play, test: fn(Position, PlanetId) -> bool) -> Flow {
    let planets = cx.planets_of(play.player).filter(|&planet| test(cx.pos(), planet)).collect();
    planets::exhaust(cx, play.card, planets);
    Ok(())
}

/// The player chooses `count` of some units, which are destroyed.
pub fn give_up(
    cx: &mut Cx,
    play: &Play,
    count: i32,
    test: impl Fn(Position, &Unit) -> bool,
) -> Flow {
    if count < 1 {
        return Ok(());
    }
    let text = msg!("{}: remove {} unit{s}", play.card, count);
    let lost = choose_losses(cx, play.player, play.card, text, count, |pos| {
        pos.units.of(play.player).filter(|unit| test(pos, unit)).copied().collect()
    })?;
    pieces::destroy(cx, play.card, &lost);
    Ok(())
}
