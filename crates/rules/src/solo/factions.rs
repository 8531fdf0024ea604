//! The faction abilities that a bot pays for in its own way, or does not have.

use custodian_engine::Holds;

use super::deliberation::pick;
use super::is_bot;
use super::question::{DROP, FORGE, FORGE_SITE};
use crate::ti4::council::intrigue::QUASH;
use crate::ti4::economy::trade::ARBITERS;
use crate::ti4::factions::{MUAAT, SOL};
use crate::ti4::prelude::*;
use crate::ti4::warfare::abilities::FORESIGHT;

/// SOLO-189, SOLO-199 and SOLO-206.
const UNUSED: [CardId; 3] = [ARBITERS, FORESIGHT, QUASH];

/// What the Muaat may place, the most wanted first (SOLO-198).
const FORGINGS: [(Word, i32, UnitType); 4] = [
    (Word("a cruiser"), 1, CRUISER),
    (Word("two fighters"), 2, FIGHTER),
    (Word("a destroyer"), 1, DESTROYER),
    (Word("a fighter"), 1, FIGHTER),
];

pub fn install(rules: &mut Builder) {
    rules.modify::<Holds>(rule("SOLO-186"), |_, _, it, holds| {
        *holds &= !is_bot(it.player) || !UNUSED.contains(&it.card);
    });
}

/// As a turn begins, which it does not use up (SOLO-R30).
pub fn spend_fourth_token(cx: &mut Cx) -> Flow {
    let bot = cx.actor()?;
    match cx[bot].race.filter(|_| cx[bot].pools[Pool::Command] == 4) {
        Some(SOL) => orbital_drop(cx, bot),
        Some(MUAAT) => forge(cx, bot),
        _ => Ok(()),
    }
}

fn pay(cx: &mut Cx, cited: Citation, bot: PlayerId, ability: &'static str) {
    cx.explain(cited.clone(), msg!("It has exactly 4 tactic tokens"));
    counters::spend(cx, bot, Pool::Command, 1);
    cx.log(cited, msg!("{} spends a tactic token on {}", bot, Message::from(ability)));
}

fn orbital_drop(cx: &mut Cx, bot: PlayerId) -> Flow {
    let site = pick(cx, bot, (DROP, "SOLO-205"), &|pos| items(pos.planets_of(bot)))?;
    if let Some(planet) = site.first::<PlanetId>() {
        pay(cx, rule("SOLO-204"), bot, "Orbital Drop");
        pieces::place(cx, rule("SOLO-204"), bot, (2, INFANTRY), planet);
    }
    Ok(())
}

fn forge(cx: &mut Cx, bot: PlayerId) -> Flow {
    let suns =
        |pos: Position| items(pos.hexes().filter(|&it| board::has_ship(pos, bot, it, WAR_SUN)));
    let sun: Option<Hex> = pick(cx, bot, (FORGE_SITE, "SOLO-198"), &suns)?.first();
    let site = |pos: Position, amount: i32, kind: UnitType| {
        let flagship = board::owned(pos, bot, FLAGSHIP).next().map(|ship| ship.system);
        let hex = if kind == CRUISER { flagship } else { sun }?;
        let room = limits::headroom(pos, bot, hex);
        let room = if kind == FIGHTER { room.fighters } else { room.ships.unwrap_or(amount) };
        (room.min(pieces::spare(pos, bot, kind)) >= amount).then_some(hex)
    };
    let answer = cx.ask(|pos| {
        let possible =
            FORGINGS.iter().filter(|&&(_, amount, kind)| site(pos, amount, kind).is_some());
        let prompt = Prompt::pick(bot, FORGE, rule("SOLO-198"), "What is placed?");
        prompt.or_words(possible.map(|&(word, ..)| word)).or_pass()
    })?;
    let chosen = FORGINGS.into_iter().find(|&(word, ..)| answer.amount(word) > 0);
    if let Some((_, amount, kind)) = chosen
        && let Some(hex) = site(cx.pos(), amount, kind)
    {
        pay(cx, rule("SOLO-197"), bot, if kind == CRUISER { "The Inferno" } else { "Star Forge" });
        pieces::place(cx, rule("SOLO-198"), bot, (amount, kind), hex);
    }
    Ok(())
}
