//! The Simultaneous Action: several systems, activated together.
//!
//! It runs the tactical action's own steps a stage at a time, each stage in every system before the
//! next begins. So whatever other modules have added to a tactical action happens here too.

use custodian_engine::{CHOOSE, CONFIRM};
use custodian_table::Slot;

use crate::ascension::frontier::patch_rule;
use crate::ascension::{LATER_EDITION, PATCH};
use crate::common::combat::cannons;
use crate::common::limits::{self, FleetLimit};
use crate::common::prelude::*;
use crate::common::tactical_action::{self, part};
use crate::common::{cargo, counters, movement, production, round};
use crate::ti3::options::exploration::distant_suns::PROBED;
use crate::ti3::transfer_action::Transfer;

const RULE: Citation = rule("SA4-288");
const CARD: CardId = CardId(1290);
const ACTION: Sequence =
    Sequence::new("simultaneous-action", "Simultaneous action").needing(Level::Board);
const GRID: Slot<Hex> = Slot::new(200);
/// Where anything beyond movement may happen.
const PRIMED: Slot<Hex> = Slot::new(201);
/// The one system whose dock may produce, if more have not been paid for.
const SOLE_YARD: Slot<Hex> = Slot::new(202);
const UNDER_WAY: Slot<bool> = Slot::new(203);

pub static SIMULTANEOUS_ACTION: Module = Module {
    name: "simultaneous-action",
    title: "Simultaneous Action System",
    summary: "In place of the transfer action, activate any number of systems as one grid.",
    rule: RULE,
    builds_on: &[&PATCH],
    install,
};

fn install(rules: &mut Builder) {
    let summary = "As an action, activate 2 or more systems at once. Your ships move freely among \
                   them, and each primed system then has its battle, invasions and production.";
    let is_possible = |pos: Position, play: &Play| {
        let player = play.player;
        let open =
            pos.hexes().filter(|&hex| tactical_action::check_system(pos, player, hex).is_ok());
        pos[player].pools[Pool::Command] > 0
            && counters::in_reinforcements(pos, player) > 0
            && open.clone().nth(1).is_some()
            && open.clone().any(|hex| !must_prime(pos, player, hex))
    };
    let begin = Ability::may(While::Always, window::ACTION).when(is_possible).does(|cx, play| {
        cx.call(
            ACTION
                .by(play.player)
                .with(UNDER_WAY, false)
                .with_all(PROBED, [])
                .with_all(slot::DONE, []),
        );
        Ok(())
    });
    rules.card(patch_rule(CARD, "Simultaneous action", summary).ability(begin));
    rules.forbid::<Transfer>(RULE, "The simultaneous action takes its place", |_, _, _| true);
    rules.sequence(
        ACTION,
        [
            Step::new("plan", "Plan the grid", RULE, plan),
            Step::new("move", "Move ships", rule("SA4-291"), sail),
            Step::new("cannons", "PDS fire", rule("SA4-291"), cannons::fire_all),
            Step::new("battles", "Space battles", rule("SA4-293"), battles),
            Step::new("invasions", "Landings and invasions", rule("SA4-293"), |cx| {
                each_primed(cx, "approach", "produce")
            }),
            Step::new("production", "Production", rule("SA4-293"), produce),
            Step::unseen("end", |cx| {
                round::end_action(cx);
                Ok(())
            })
            .closing(),
        ],
    );
    rules.modify::<counters::Pinned>(RULE, |pos, _, it, pins| *pins &= !pos.is(GRID, it.system));
    rules.forbid::<movement::Depart>(
        rule("SA4-291"),
        "It is outside the grid, or has moved",
        |pos, _, it| is_left_out(pos, &it.ship),
    );
    rules.forbid::<cargo::Load>(
        rule("SA4-291"),
        "It is outside the grid, or has moved",
        |pos, _, it| is_left_out(pos, &it.unit),
    );
    // Fleets that change places are over the supply only on the way.
    rules.modify::<FleetLimit>(RULE, |pos, _, it, limit| {
        *limit = limit.filter(|_| !(pos.is(UNDER_WAY, true) && pos.is(GRID, it.system)));
    });
}

fn is_left_out(pos: Position, unit: &Unit) -> bool {
    pos.is(UNDER_WAY, true) && (!pos.is(GRID, unit.system) || unit.marks.has(Marks::MOVED))
}

fn is_later(pos: Position) -> bool {
    pos.rules.has(&LATER_EDITION)
}

/// SAL-278.
fn must_prime(pos: Position, player: PlayerId, hex: Hex) -> bool {
    is_later(pos) && !board::has_units(pos, player, hex)
}

fn docks_in(pos: Position, player: PlayerId, systems: &[Hex]) -> i32 {
    count(board::owned(pos, player, SPACE_DOCK).filter(|dock| systems.contains(&dock.system)))
}

/// What the command pool pays. One counter comes from the reinforcements, and in the later edition
/// one system is primed free.
fn cost(pos: Position, grid: &[Hex], primed: &[Hex]) -> i32 {
    count(grid) - 1 + (count(primed) - i32::from(is_later(pos))).max(0)
}

fn choose_grid(pos: Position, player: PlayerId) -> Prompt {
    let pool = pos[player].pools[Pool::Command];
    let too_dear = || Block::new(RULE, msg!("Your command pool has {} counter{s}", pool));
    let system = |hex: Hex| {
        let note = must_prime(pos, player, hex).then(|| msg!("must be primed"));
        Candidate { note, ..Candidate::new(hex) }
            .checked(tactical_action::check_system(pos, player, hex))
    };
    let weights = pos.hexes().map(|hex| (hex.into(), 1 + i32::from(must_prime(pos, player, hex))));
    let own = pos.hexes().filter(|&hex| board::has_units(pos, player, hex));
    let usual = own.chain(pos.hexes().filter(|&hex| !board::has_units(pos, player, hex)));
    let text = "Choose the systems of the grid. Each after the first costs 1 command counter";
    Prompt::pick(player, CHOOSE, RULE, text)
        .offering(pos.hexes().map(system))
        .between(2, pool + 1)
        .within(Limit::at_most(pool + 1, too_dear()).shown_as("Systems").counting(pos.hexes()))
        .within(Limit::at_most(pool + 2, too_dear()).weighing(weights))
        .suggesting_up_to(
            usual.filter(|&hex| system(hex).blocked.is_none()).take(2).map(|hex| (hex.into(), 1)),
        )
}

fn choose_primed(pos: Position, player: PlayerId, grid: &[Hex], forced: &[Hex]) -> Prompt {
    let so_far = cost(pos, grid, forced);
    let free = i32::from(is_later(pos) && forced.is_empty());
    let most = pos[player].pools[Pool::Command] - so_far + free;
    let price =
        if free > 0 { "the first is free, and each other costs 1" } else { "each costs 1 more" };
    let text = msg!(
        "So far it costs {} counter{s}. Prime which systems, to fight, land or build there? For \
         priming, {}",
        so_far,
        Message::from(price)
    );
    let open = grid.iter().copied().filter(|hex| !forced.contains(hex));
    let wanted = open.clone().filter(|&hex| {
        docks_in(pos, player, &[hex]) > 0 || board::has_enemy_units(pos, player, hex)
    });
    let too_dear = Block::new(RULE, "Your command pool has too few counters");
    Prompt::pick(player, CHOOSE, RULE, text)
        .among(open.clone())
        .between(0, most)
        .within(Limit::at_most(most, too_dear).shown_as("Primed").counting(open))
        .suggesting_up_to(wanted.map(|hex| (hex.into(), 1)))
}

fn plan(cx: &mut Cx) -> Flow {
    let player = cx.actor()?;
    let grid: Vec<Hex> = cx.ask(|pos| choose_grid(pos, player))?.all();
    let mut primed: Vec<Hex> =
        grid.iter().copied().filter(|&hex| must_prime(cx.pos(), player, hex)).collect();
    primed.extend(cx.ask(|pos| choose_primed(pos, player, &grid, &primed))?.all::<Hex>());
    let mut price = cost(cx.pos(), &grid, &primed);
    let mut yard = None;
    if is_later(cx.pos()) && docks_in(cx.pos(), player, &primed) > 1 {
        let affords = require(
            price < cx[player].pools[Pool::Command],
            rule("SAL-279"),
            "Your command pool has too few counters",
        );
        let text = msg!(
            "So far it costs {} counter{s}. Produce at more than one dock, for 1 more?",
            price
        );
        let prompt = yes_or_no(player, CONFIRM, rule("SAL-279"), text, affords);
        if said_yes(&cx.ask(|_| prompt.clone())?) {
            price += 1;
        } else {
            let yards = |pos: Position| {
                primed.iter().copied().filter(|&hex| docks_in(pos, player, &[hex]) > 0).collect()
            };
            yard = cx.choose(player, rule("SAL-279"), "In which system do you produce?", yards)?;
        }
    }
    let names = Arg::list(grid.iter().copied());
    let text = msg!("Activate {} for {} command counter{s}?", names.clone(), price);
    let prompt =
        Prompt::pick(player, CONFIRM, RULE, text).or_words([Word::YES, Word("plan again")]);
    if !said_yes(&cx.ask(|_| prompt.clone().suggesting(Answer::one(Word::YES)))?) {
        cx.repeat();
        return Ok(());
    }
    counters::spend(cx, player, Pool::Command, price);
    grid.iter().for_each(|&hex| cx.set_counter(player, hex, true));
    cx.log(RULE, msg!("{} activates {} at once, for {} command counter{s}", player, names, price));
    let Some(frame) = cx.frames.last_mut() else { return Ok(()) };
    for (slot, systems) in [
        (GRID, grid.clone()),
        (slot::SYSTEM, grid),
        (PRIMED, primed),
        (SOLE_YARD, Vec::from_iter(yard)),
    ] {
        frame.put(slot.id, items(systems));
    }
    cx.call(window::ACTIVATED.about(player));
    Ok(())
}

/// Ships join an enemy's only where a battle has been paid for.
fn sail(cx: &mut Cx) -> Flow {
    let player = cx.actor()?;
    let harbours = |pos: Position| {
        let mut grid = pos.get_all(GRID);
        grid.retain(|&hex| pos.is(PRIMED, hex) || board::enemy_fleet(pos, player, hex).is_none());
        grid
    };
    let next = cx.next_of(harbours);
    cx.set(UNDER_WAY, next.is_some());
    cx.call(next.map_or(limits::ENFORCE.call(), |hex| {
        part(player, hex, "move", "cannons").with(slot::MOVED, false)
    }));
    Ok(())
}

fn battles(cx: &mut Cx) -> Flow {
    let player = cx.actor()?;
    let open = |pos: Position| {
        let mut systems = pos.get_all(PRIMED);
        systems.retain(|&hex| {
            !pos.is(slot::DONE, hex.into())
                && board::has_fleet(pos, player, hex)
                && board::enemy_fleet(pos, player, hex).is_some()
        });
        systems
    };
    if let Some(hex) = cx.choose(player, rule("SA4-293"), "Which battle is next?", open)? {
        cx.push(slot::DONE, hex.into());
        cx.call(part(player, hex, "threaten", "approach"));
        cx.repeat();
    }
    Ok(())
}

fn each_primed(cx: &mut Cx, from: &str, until: &str) -> Flow {
    if let Some(hex) = cx.next_of(|pos| pos.get_all(PRIMED)) {
        cx.call(part(cx.actor()?, hex, from, until).with_all(slot::DONE, []));
    }
    Ok(())
}

fn produce(cx: &mut Cx) -> Flow {
    let Some(yard) = cx.get(SOLE_YARD) else { return each_primed(cx, "produce", "end") };
    if let Some(hex) = cx.next_of(|pos| pos.get_all(PRIMED)) {
        let player = cx.actor()?;
        let call = if hex == yard {
            production::at_one_dock(player, hex)
        } else {
            production::at_most(player, hex, 0)
        };
        cx.call(call.with(slot::NEW_DOCKS, true));
    }
    Ok(())
}
