//! The Nekro Virus, who take technologies and never research one.
//!
//! A copied faction technology lies among their cards, and an assimilator's note names it.

use crate::common::cards::ability;
use crate::common::combat;
use crate::common::research::{self, INSTEAD, Imitate, MODEL, Substitute};
use crate::ti4::factions::NEKRO;
use crate::ti4::note;
use crate::ti4::prelude::*;
use crate::ti4::technology::{
    self, VALEFAR_ASSIMILATOR_X, VALEFAR_ASSIMILATOR_Y, only_for, technology,
};

const ANTIVIRUS: CardId = CardId(1877);
const ASSIMILATORS: [CardId; 2] = [VALEFAR_ASSIMILATOR_X, VALEFAR_ASSIMILATOR_Y];

pub fn cards() -> Vec<Card> {
    let assimilator = |id, name| {
        let summary = "When a faction ability would give you another player's technology, this \
                       card may become a copy of one of that player's faction technologies \
                       instead.";
        technology(id, name, Colour::Colourless, &[], summary).with(only_for(NEKRO))
    };
    let needs_assimilator = |pos: Position, _: custodian_engine::Bearer, it: &Imitate| {
        ASSIMILATORS.contains(&it.technology)
            || research::racial(pos, it.technology).is_some()
                && assimilators(pos, it.player).is_empty()
    };
    let reason = "Only a Valefar Assimilator can copy a faction technology";
    vec![
        assimilator(VALEFAR_ASSIMILATOR_X, "Valefar Assimilator X").forbid::<Imitate>(
            While::Always,
            reason,
            needs_assimilator,
        ),
        assimilator(VALEFAR_ASSIMILATOR_Y, "Valefar Assimilator Y").forbid::<Imitate>(
            While::Always,
            reason,
            needs_assimilator,
        ),
        ability(
            NEKRO,
            1875,
            "Propagation",
            "You never research. Whenever you would, gain 3 command tokens.",
        )
        .modify::<Substitute>(While::Held, |_, by, _, card| *card = by.card())
        .ability(
            Ability::part(INSTEAD)
                .needing(Level::Empires)
                .does(|cx, play| counters::gain(cx, play.card, play.player, 3)),
        ),
        ability(
            NEKRO,
            1876,
            "Technological Singularity",
            "Once in each combat, after one of your opponent's units is destroyed, you may gain \
             one of that player's technologies.",
        )
        .ability(Ability::must(While::Held, wreck::UNITS_DESTROYED).when(can_infect).does(
            |cx, play| {
                cx.effects.push(Effect::note(play.card, play.player, Until::CombatEnds));
                cx.call(research::copy(play.player, cx.need(slot::SUBJECT)?));
                Ok(())
            },
        )),
        note::faction_note(
            ANTIVIRUS.0,
            NEKRO,
            "Antivirus",
            "At the start of a combat: put this note in your play area. Technological Singularity \
             cannot be used against you. Return it if you activate a system with Nekro units.",
        )
        .ability(
            note::play(crate::ti4::warfare::COMBAT_BEGINS)
                .when(targets::is_fighting)
                .does(note::lay_out),
        )
        .ability(note::until_attacked()),
    ]
}

fn can_infect(pos: Position, play: &Play) -> bool {
    let foe = combat::foe(pos, play.player).filter(|&foe| pos.is(slot::SUBJECT, foe));
    combat::is_fighting(pos, play.player)
        && pos.note(play.card, play.player).is_none()
        && foe.is_some_and(|foe| {
            pos.effects_of(ANTIVIRUS, Face::Front).all(|it| it.owner != Some(foe))
        })
}

fn assimilators(pos: Position, player: PlayerId) -> Vec<CardId> {
    ASSIMILATORS.into_iter().filter(|&card| pos.has(player, card)).collect()
}

fn copied_by(pos: Position, player: PlayerId, assimilator: CardId) -> Option<CardId> {
    pos.note(assimilator, player)?.target()
}

/// Lets a player take one of the technologies of the frame's model.
pub fn copy(cx: &mut Cx, player: PlayerId) -> Flow {
    let model = cx.need(MODEL)?;
    let answer = cx.ask(|pos| Prompt {
        text: msg!("Take a technology of {}?", model),
        ..research::offer(pos, player, None)
    })?;
    let Some(card) = answer.first() else { return Ok(()) };
    if research::racial(cx.pos(), card).is_some() {
        assimilate(cx, player, card)?;
    }
    research::gain(cx, player, card);
    strip(cx, player)
}

/// A copy of an upgrade takes the place of an earlier one for the same unit (TI4-79).
fn assimilate(cx: &mut Cx, player: PlayerId, card: CardId) -> Flow {
    let (pos, all) = (cx.pos(), assimilators(cx.pos(), player));
    let unit = technology::upgraded(pos, card);
    let same = all.iter().find(|&&it| {
        unit.is_some()
            && copied_by(pos, player, it).and_then(|old| technology::upgraded(pos, old)) == unit
    });
    let assimilator = match same.or(all.iter().find(|&&it| copied_by(pos, player, it).is_none())) {
        Some(&assimilator) => Some(assimilator),
        None => {
            let copies =
                |pos: Position| all.iter().filter_map(|&it| copied_by(pos, player, it)).collect();
            let dropped =
                cx.choose(player, rule("TI4-79"), "Which copy do you give up?", copies)?;
            all.into_iter().find(|&it| copied_by(cx.pos(), player, it) == dropped)
        }
    };
    let Some(assimilator) = assimilator else { return Ok(()) };
    if let Some(old) = copied_by(cx.pos(), player, assimilator) {
        cx[player].lose(old);
        cx.log(assimilator, msg!("{} gives up {}", player, old));
    }
    cx.forget_note(assimilator, player);
    cx.effects.push(Effect::note(assimilator, player, Until::Discarded).on(card));
    Ok(())
}

/// Removes the war suns that a lost copy allowed, and brings down the docks that it kept in space.
fn strip(cx: &mut Cx, player: PlayerId) -> Flow {
    let (pos, may_keep) = (cx.pos(), super::industry::may_build_war_suns(cx.pos(), player));
    let is_grounded = unit_values(pos, player, SPACE_DOCK).movement == 0;
    let lost = pieces::ids(pos.units.of(player).filter(|unit| match unit.kind {
        WAR_SUN => !may_keep,
        SPACE_DOCK => is_grounded && unit.in_space(),
        _ => false,
    }));
    for unit in cx.units.remove(&lost) {
        cx.log(rule("TI4-79"), msg!("{} removes a {} from {}", player, unit.kind, unit.system));
        let sites = |pos: Position| {
            let own = pos.planets_in(unit.system).filter(|&it| pos.owner(it) == Some(player));
            own.filter(|&it| {
                unit.kind == SPACE_DOCK && pieces::room_on(pos, player, it, SPACE_DOCK) > 0
            })
            .collect()
        };
        if let Some(planet) = cx.choose::<PlanetId>(
            player,
            rule("TI4-79"),
            "Where does your space dock come down?",
            sites,
        )? {
            pieces::place(cx, rule("TI4-79"), player, (1, SPACE_DOCK), planet);
        }
    }
    Ok(())
}
