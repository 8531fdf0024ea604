//! Increased limits: more pieces, and what keeps that in check.

use crate::ascension::{PATCH, VERSION_4};
use crate::common::counters;
use crate::common::limits::{self, ENFORCE, Quota, Quotas};
use crate::common::prelude::*;
use crate::common::strategy_phase::STRATEGY_PHASE;

const RULE: Citation = rule("SA4-236");
const UPKEEP: Citation = rule("SA4-239");
const GLOBAL_SUPPLY: Citation = rule("SA4-238");
const PIECES: [(UnitType, i32); 8] = [
    (CRUISER, 12),
    (DESTROYER, 15),
    (DREADNOUGHT, 7),
    (CARRIER, 8),
    (WAR_SUN, 3),
    (PDS, 9),
    (SPACE_DOCK, 4),
    (MECHANIZED, 8),
];
const FREE_SUPPLY: i32 = 8;

pub static INCREASED_LIMITS: Module = Module {
    name: "increased-limits",
    title: "Increased limits",
    summary: "More pieces and command counters for everyone, and an upkeep on a fleet supply \
              above 8.",
    rule: RULE,
    builds_on: &[&PATCH],
    install,
};

fn install(rules: &mut Builder) {
    rules.modify::<counters::Pieces>(RULE, |_, _, _, pieces| *pieces = 24);
    rules.modify::<pieces::Stock>(RULE, |pos, _, it, stock| {
        let raised = PIECES.iter().find(|&&(kind, _)| kind == it.kind);
        if let (Some(stock), Some((_, raised)), Some(usual)) =
            (stock, raised, pos.rules.unit(it.kind).pieces)
        {
            *stock += raised - usual;
        }
    });
    rules.modify::<Quotas>(rule("SA4-241"), |pos, _, it, quotas| {
        let docks = count(pos.units.at(it.system).filter(|unit| unit.kind == SPACE_DOCK));
        let block = Block::new(rule("SA4-241"), "A system holds at most 3 space docks");
        quotas.push(Quota { kinds: vec![SPACE_DOCK], room: 3 - docks, on_arrival: true, block });
    });
    let upkeep = Step::new("upkeep", "Pay for fleet supply above 8", UPKEEP, upkeep);
    rules.insert_after(STRATEGY_PHASE, "begin", upkeep.needing(Level::Board));
    if rules.has(&VERSION_4) {
        rules.modify::<Quotas>(GLOBAL_SUPPLY, |pos, _, it, quotas| {
            let kinds = pos
                .rules
                .units()
                .filter(|unit| unit.class == UnitClass::Ship)
                .map(|unit| unit.id)
                .collect();
            let block = Block::new(
                GLOBAL_SUPPLY,
                msg!("You may have {} ships in all", cap(pos, it.player)),
            );
            quotas.push(Quota {
                kinds,
                room: cap(pos, it.player) - count(navy(pos, it.player)),
                on_arrival: false,
                block,
            });
        });
        rules.insert_after(
            ENFORCE,
            "enforce",
            Step::unseen("global-supply", scuttle).needing(Level::Board),
        );
    }
}

fn cap(pos: Position, player: PlayerId) -> i32 {
    (4 * pos[player].pools[Pool::Fleet]).max(20)
}

fn navy(pos: Position<'_>, player: PlayerId) -> impl Iterator<Item = &Unit> {
    pos.table.units.of(player).filter(move |unit| board::class(pos, unit) == UnitClass::Ship)
}

fn scuttle(cx: &mut Cx) -> Flow {
    for player in cx.player_ids() {
        let excess = count(navy(cx.pos(), player)) - cap(cx.pos(), player);
        if excess > 0 {
            let text = msg!("You have too many ships in all. Remove {}", excess);
            let lost = choose_losses(cx, player, GLOBAL_SUPPLY, text, excess, |pos| {
                navy(pos, player).copied().collect()
            })?;
            pieces::destroy(cx, GLOBAL_SUPPLY, &lost);
            cx.jump("enforce");
        }
    }
    Ok(())
}

fn upkeep(cx: &mut Cx) -> Flow {
    let excess = |pos: Position, player: PlayerId| pos[player].pools[Pool::Fleet] - FREE_SUPPLY;
    let debtors =
        |pos: Position| pos.play_order().into_iter().filter(|&it| excess(pos, it) > 0).collect();
    let Some(player) = cx.next_of(debtors) else { return Ok(()) };
    let owed = excess(cx.pos(), player);
    let most = owed.min(payment::available(cx.pos(), player, Currency::Resources));
    let text =
        msg!("Your fleet supply is {} above 8. How many do you keep, for 1 resource each?", owed);
    let kept = cx.choose_number(player, UPKEEP, text, (0, most))?;
    payment::pay(cx, UPKEEP, player, Currency::Resources, kept)?;
    counters::lose(cx, UPKEEP, player, Pool::Fleet, owed - kept);
    cx.call(limits::ENFORCE.call());
    Ok(())
}
