//! More ways to see a domain counter: before play, from a dock, and from high orbit.

use custodian_engine::CHOOSE;

use crate::common::combat::{Salvo, salvo};
use crate::common::prelude::*;
use crate::common::setup::SETUP;
use crate::common::strategy_phase::STRATEGY_PHASE;
use crate::common::tactical_action::TACTICAL_ACTION;
use crate::ti3::options::exploration::distant_suns::{RazesKnown, Rescue, is_unknown, look};

const HIGH_ORBIT: Citation = rule("SA4-192");

pub fn install(rules: &mut Builder) {
    rules.forbid::<Rescue>(rule("SA4-196"), "Probing them has no result", |_, _, _| true);
    rules.modify::<RazesKnown>(rule("SA4-194"), |_, _, _, razes| *razes = true);
    let glimpse = Step::new("glimpse", "Look at one domain counter", rule("SA4-190"), |cx| {
        let Some(player) = cx.next_of(|pos| pos.play_order()) else { return Ok(()) };
        let home = cx.pos().doorstep(player).unwrap_or_default();
        peer(cx, player, msg!("Look at any one domain counter?"), home, u16::MAX)
    });
    rules.insert_after(SETUP, "domains", glimpse.needing(Level::Board));
    let scan = Step::new("scans", "Probe from space docks", rule("SA4-190"), scan);
    rules.insert_after(STRATEGY_PHASE, "cards", scan.needing(Level::Board));
    rules.insert_after(
        TACTICAL_ACTION,
        "approach",
        Step::new("orbit", "Probe from high orbit", HIGH_ORBIT, orbit),
    );
}

/// Lets a player look at one counter within some distance of a system. The nearest is suggested.
fn peer(cx: &mut Cx, player: PlayerId, text: Message, from: Hex, reach: u16) -> Flow {
    let answer = cx.ask(|pos| {
        let away = |&planet: &PlanetId| pos.system_of(planet).map_or(0, |hex| hex.distance(from));
        let unknown = pos.planets().filter(|&it| is_unknown(pos, player, it) && away(&it) <= reach);
        let nearest = unknown.clone().min_by_key(away).map_or(Answer::one(Word::PASS), Answer::one);
        Prompt::pick(player, CHOOSE, rule("SA4-190"), text.clone())
            .among(unknown)
            .or_pass()
            .suggesting(nearest)
    })?;
    answer.first().map_or(Ok(()), |planet| look(cx, player, planet))
}

fn scan(cx: &mut Cx) -> Flow {
    let Some(player) = cx.next_of(|pos| pos.play_order()) else { return Ok(()) };
    let docks: Vec<_> =
        board::owned(cx.pos(), player, SPACE_DOCK).map(|dock| dock.system).collect();
    docks.into_iter().try_for_each(|hex| {
        peer(cx, player, msg!("Probe a planet beside your space dock in {}?", hex), hex, 1)
    })
}

/// It costs nothing, so the fighters are only asked about if there is more than one planet.
fn orbit(cx: &mut Cx) -> Flow {
    let (player, hex) = (cx.actor()?, cx.need(slot::SYSTEM)?);
    let answer = cx.ask(|pos| {
        let planets: Vec<_> =
            pos.planets_in(hex).filter(|&it| is_unknown(pos, player, it)).collect();
        let fighters = count(board::fleet(pos, player, hex).filter(|it| it.kind == FIGHTER));
        Prompt::pick(
            player,
            CHOOSE,
            HIGH_ORBIT,
            "Share out your fighters to probe from high orbit. Each needs an 8",
        )
        .offering(planets.iter().map(|&planet| Candidate::new(planet).up_to(fighters)))
        .between(fighters, fighters)
        .suggesting_up_to(planets.iter().cycle().zip(0..fighters).map(|(&it, _)| (it.into(), 1)))
    })?;
    for planet in cx.pos().planets_in(hex).collect::<Vec<_>>() {
        let dice = Salvo::new(player, FIGHTER, 8, answer.amount(planet));
        if salvo::test(cx, &HIGH_ORBIT, "Probing from high orbit", dice)? > 0 {
            look(cx, player, planet)?;
        }
    }
    Ok(())
}
