//! A fight against forces that belong to nobody. There is no barrage, bombardment or retreat.

use super::{Salvo, Side, round, take_hits};
use crate::common::prelude::*;

pub const SKIRMISH: Sequence =
    Sequence::new("neutral-fight", "Fight against neutral forces").needing(Level::Board);

pub fn install(rules: &mut Builder) {
    rules.sequence(
        SKIRMISH,
        [
            Step::unseen("round", begin_round),
            Step::new("roll", "Roll dice", rule("TI3-C70"), round::roll),
            Step::new("casualties", "Remove casualties", rule("TI3-C70"), casualties),
            Step::unseen("recover", |cx| {
                cx.jump("round");
                round::recover(cx)
            }),
            Step::unseen("end", |cx| {
                cx.expire(Until::CombatEnds);
                Ok(())
            })
            .closing(),
        ],
    );
}

/// A call in which a player's fleet in a system fights, or with a planet, the troops on it.
/// The neutral forces are beaten if any of the player's are left.
pub fn call(
    player: PlayerId,
    (amount, kind): (i32, UnitType),
    system: Hex,
    planet: Option<PlanetId>,
) -> Frame {
    let fight = SKIRMISH.call().with(slot::ATTACKER, player).with_all(slot::DEFENDER, []);
    let fight =
        fight.with(slot::SYSTEM, system).with_all(slot::PLANET, planet).with(slot::ROUND, 0);
    let ships = if matches!(kind, FIGHTER | GROUND_FORCE) { 0 } else { amount };
    fight
        .with_all(slot::NEUTRALS, (0..amount).map(|_| kind))
        .with(slot::NEUTRAL_SHIPS, ships)
        .with(slot::HITS, 0)
        .with(slot::FALLEN, 0)
}

/// The neutral units that the hits so far have left standing.
fn standing(cx: &Cx) -> Flow<(i32, UnitType)> {
    let (all, kind) = (count(cx.get_all(slot::NEUTRALS)), cx.need(slot::NEUTRALS)?);
    let sturdy = if cx.rules.unit(kind).printed.sustains_damage { all } else { 0 };
    Ok(((all + sturdy - cx.need(slot::HITS)?).clamp(0, all), kind))
}

fn begin_round(cx: &mut Cx) -> Flow {
    cx.expire(Until::CombatRoundEnds);
    cx.set_all(slot::SALVOS, []);
    let (player, round) = (cx.need(slot::ATTACKER)?, cx.need(slot::ROUND)? + 1);
    if standing(cx)?.0 < 1 || Side::of(cx.pos(), player).units(cx.pos()).is_empty() {
        cx.jump("end");
        return Ok(());
    }
    if round == 1 {
        let (amount, kind) = standing(cx)?;
        let foes = Arg::Units(vec![(kind, amount)]);
        cx.log(rule("TI3-C70"), msg!("{} fights neutral forces: {}", player, foes));
    }
    round::mend(cx, player);
    cx.set(slot::ROUND, round);
    cx.call(window::BEFORE_ROUND.open());
    Ok(())
}

fn casualties(cx: &mut Cx) -> Flow {
    let (player, (amount, kind)) = (cx.need(slot::ATTACKER)?, standing(cx)?);
    let needs = cx.rules.unit(kind).printed.combat;
    let text = msg!("Roll for the neutral forces, which hit on {}", needs);
    let faces = cx.roll(player, rule("TI3-C70"), text, amount)?;
    let suffered = count(faces.iter().filter(|&&face| face >= needs));
    let suffered = round::after_defences(cx.pos(), player, suffered);
    let scored = round::scored(cx.pos(), player, Salvo::of(cx, player));
    let theirs = msg!("the neutral forces roll {} and score {}", Arg::list(faces), suffered);
    let scores = msg!("{} scores {} hit{s}, {}", player, scored, theirs);
    cx.log(rule("TI3-C70"), msg!("Round {}: {}", cx.need(slot::ROUND)?, scores));
    let hits = cx.need(slot::HITS)? + scored;
    cx.set(slot::HITS, hits);
    take_hits(cx, player, Side::of(cx.pos(), player).volley(), suffered);
    Ok(())
}
