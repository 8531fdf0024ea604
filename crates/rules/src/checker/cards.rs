//! Can I score this objective, or play this card?

use custodian_engine::{Ruleset, slot::WINDOW};
use custodian_table::{Key, Progress, Table};

use super::Weight::{Allows, Forbids, Warns};
use super::{Verdict, fourth};
use crate::common::action_phase::TURN;
use crate::common::prelude::*;
use crate::common::scoring::{self, Objective};

pub(super) fn may_score(pos: Position, player: PlayerId, card: CardId, verdict: &mut Verdict) {
    let check = scoring::check(pos, player, card);
    // Its own conditions are listed one by one below.
    let is_public = pos.rules.card(card).deck != deck::SECRET || pos.in_play.contains(&card);
    let needs_home = pos.value(&scoring::NeedsHome { player }, true)
        || fourth::applies(pos) && is_public && scoring::holds_home(pos, player);
    if needs_home && check.as_ref().err().is_none_or(|block| block.rule != card.into()) {
        verdict.weigh(check.clone(), rule("TI3-104"), "You hold every planet of your home system");
    }
    for need in pos.rules.card(card).detail::<Objective>().into_iter().flat_map(|it| &it.needs) {
        let (has, needs) = need.progress(pos, player);
        let weight = match has >= needs {
            true => Allows,
            false if need.is_tracked(pos) => Forbids,
            false => Warns,
        };
        verdict.add(weight, card, msg!("You have {}", need.text(pos, player)));
    }
    match check {
        Ok(()) if !crate::sheet::has_points(pos.rules) => {
            verdict.add(Allows, card, "The card says when it wins the game");
        }
        Ok(()) => {
            let text =
                "Score it in the status phase: one public objective a round, and one secret one";
            verdict.add(Allows, rule("TI3-103"), text);
        }
        Err(block) if verdict.is_yes() => verdict.forbid(block),
        Err(_) => {}
    }
}

/// The moments at which some action card may be played, a player's own turn first.
pub fn moments(rules: &Ruleset) -> Vec<Window> {
    let abilities = rules.cards_in(deck::ACTION).flat_map(|card| card.abilities());
    let mut moments = vec![window::ACTION];
    for &moment in abilities.filter(|it| it.is_played_from_hand()).flat_map(|it| it.windows()) {
        if moment != window::ANY_TIME && !moments.contains(&moment) {
            moments.push(moment);
        }
    }
    moments
}

/// The moment at which a running game stands, if cards can be played at it.
pub fn moment_now(pos: Position) -> Option<Key> {
    let frame = pos.frames.iter().rfind(|frame| frame.has_begun())?;
    if frame.sequence == TURN.key {
        Some(window::ACTION.key)
    } else {
        frame.arg(WINDOW.id)?.first()?.get()
    }
}

pub(super) fn may_play(
    pos: Position,
    player: PlayerId,
    card: CardId,
    moment: Key,
    verdict: &mut Verdict,
) {
    let is_now = |window: &&Window| {
        window.key == moment || (moment, **window) == (window::ACTION.key, window::ANY_TIME)
    };
    let abilities = pos.rules.card(card).abilities().iter().filter(|it| it.is_played_from_hand());
    let timings: Vec<&Window> = abilities.flat_map(|ability| ability.windows()).collect();
    let Some(first) = timings.first() else {
        return verdict.add(Forbids, card, "It is not played by itself");
    };
    let Some(&window) = timings.iter().copied().find(is_now) else {
        return verdict.add(
            Forbids,
            card,
            msg!("Its time is another: {}", Message::from(first.timing)),
        );
    };
    verdict.add(Allows, rule("timing"), msg!("Its time fits: {}", Message::from(window.timing)));
    let mut table = Table { mode: Default::default(), ..pos.table.clone() };
    table[player].add_to_hand(deck::ACTION, card);
    let usable = |table: &Table| {
        let offers = Position { table, ..pos }.offers(window, player);
        offers.iter().any(|offer| offer.usable && offer.play.card == card)
    };
    let holds = if moment_now(pos) == Some(moment) {
        usable(&table)
    } else {
        occasions(pos, player).any(|frame| {
            table.frames = vec![frame];
            usable(&table)
        })
    };
    match holds {
        true => verdict.add(Allows, card, "Its condition can be met, and it has a target"),
        false
            if fourth::applies(pos)
                && window != window::ACTION
                && moment_now(pos) != Some(moment) =>
        {
            verdict.add(Warns, card, "Its condition depends on what happens at that moment")
        }
        false => verdict.add(Forbids, card, "Its condition is not met, or it has no target"),
    }
}

/// The circumstances in which a moment could come on this table: in each system with the player's
/// units, against each opponent there, as the one who acts or the one who suffers.
fn occasions(pos: Position<'_>, player: PlayerId) -> impl Iterator<Item = Frame> {
    let systems = pos
        .table
        .hexes()
        .filter(move |&hex| board::has_units(pos, player, hex) || hex == Hex::CENTRE);
    let places = systems
        .flat_map(move |hex| pos.planets_in(hex).map(Some).chain([None]).map(move |it| (hex, it)));
    places.flat_map(move |(hex, planet)| {
        let pairs = board::opponents(pos, player)
            .into_iter()
            .flat_map(move |it| [(player, it), (it, player)]);
        pairs.map(move |(actor, other)| {
            let fighting = [actor, other].iter().all(|&side| board::has_units(pos, side, hex));
            let frame = Frame { progress: Progress::Before, ..Frame::new(Key::default()) };
            frame
                .with(slot::SUBJECT, actor)
                .with(slot::SYSTEM, hex)
                .with_all(slot::PLANET, planet)
                .with_all(slot::ATTACKER, fighting.then_some(actor))
                .with_all(slot::DEFENDER, fighting.then_some(other))
                .with_all(
                    slot::FORMER_OWNER,
                    planet.and_then(|it| pos.owner(it)).filter(|&it| it != actor),
                )
                .with(slot::BY_LANDING, true)
                .with_all(slot::ROUND, (fighting && fourth::applies(pos)).then_some(1))
                .with_all(slot::STRATEGY, pos.rules.cards_in(deck::STRATEGY).map(|card| card.id))
                .with_all(slot::SALVOS, dice(pos, [actor, other], hex).filter(|_| fighting))
        })
    })
}

/// For each side, a die that hit and a die that missed.
fn dice(pos: Position<'_>, sides: [PlayerId; 2], hex: Hex) -> impl Iterator<Item = Item> {
    let salvo = move |player: PlayerId| {
        let kind = pos.table.units.at(hex).find(|unit| unit.owner == player)?.kind;
        Some(
            crate::common::combat::Salvo {
                player,
                kind,
                needs: 6,
                dice: 2,
                hits: 1,
                tens: 0,
                distant: false,
            }
            .items(),
        )
    };
    sides.into_iter().filter_map(salvo).flatten()
}
