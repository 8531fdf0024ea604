//! Bombardment and invasion, one planet at a time.

use custodian_table::Kind;

use super::profile::number_in;
use super::{CombatEffect, Salvo, Side, Volley, dice, sides, take_hits};
use crate::ti3::planets::{self, Gained};
use crate::ti3::prelude::*;
use crate::ti3::{limits, trade};

pub const INVASION: Sequence = Sequence::new("invasion", "Invasion").needing(Level::Board);

query! {
    /// Bombarding a planet.
    Bombard { player, planet: PlanetId }
}

pub fn install(rules: &mut Builder) {
    rules.sequence(
        INVASION,
        [
            Step::unseen("begin", begin),
            Step::new("bombard", "Bombardment", rule("TI3-D9.2"), bombard),
            Step::new("defence", "PDS fire", rule("TI3-069"), defence),
            Step::unseen("round", begin_round),
            Step::new("roll", "Roll dice", rule("TI3-070"), roll),
            Step::new("casualties", "Remove casualties", rule("TI3-070"), casualties),
            Step::new("outcome", "Outcome", rule("TI3-075"), outcome).closing(),
        ],
    );
}

/// A player's units that fight for a planet.
pub fn forces(
    pos: Position<'_>,
    player: PlayerId,
    planet: PlanetId,
) -> impl Iterator<Item = &Unit> {
    let on_planet = pos.table.units.on(planet).filter(move |unit| unit.owner == player);
    on_planet.filter(move |unit| board::class(pos, unit) != UnitClass::Structure)
}

pub fn is_invading(pos: Position, player: PlayerId, planet: PlanetId) -> bool {
    pos.owner(planet) != Some(player) && forces(pos, player, planet).next().is_some()
}

/// Whether a player has troops on a planet that nobody defends any longer.
pub fn has_won(pos: Position, player: PlayerId, planet: PlanetId) -> bool {
    is_invading(pos, player, planet) && !board::has_garrison(pos, planet, GROUND_FORCE)
}

/// Whether one ship may bombard a planet.
pub fn check_bombard(pos: Position, ship: &Unit, planet: PlanetId) -> Result<(), Block> {
    let player = ship.owner;
    require(!ship.marks.has(Marks::FIRED), rule("TI3-D9.2"), "It has bombarded already")?;
    pos.permits(&Bombard { player, planet })?;
    if ship.kind == WAR_SUN {
        return Ok(());
    }
    let invading = is_invading(pos, player, planet);
    require(invading, rule("TI3-066"), "It bombards only a planet that you are invading")?;
    let side = Side { player, system: ship.system, planet: Some(planet), attacking: true };
    let open = !board::has_garrison(pos, planet, PDS)
        || side.profile(pos).has(CombatEffect::IgnoresShield);
    require(open, rule("TI3-D7.3"), "A PDS shields the planet")
}

/// A player's ships in a system that have bombardment dice.
pub fn bombers(pos: Position<'_>, player: PlayerId, hex: Hex) -> impl Iterator<Item = &Unit> {
    board::fleet(pos, player, hex)
        .filter(move |ship| unit_values(pos, player, ship.kind).bombard_dice > 0)
}

/// The planets of the active system that are being invaded or could be bombarded.
fn targets(pos: Position, player: PlayerId, hex: Hex) -> Vec<PlanetId> {
    let shelled = |planet: PlanetId| {
        pos.owner(planet).is_some_and(|owner| board::is_enemy(pos, player, owner))
            && board::has_garrison(pos, planet, GROUND_FORCE)
            && bombers(pos, player, hex)
                .any(|ship| ship.kind == WAR_SUN && !ship.marks.has(Marks::FIRED))
    };
    let open = pos.planets_in(hex).filter(|&planet| !pos.is(slot::DONE, planet.into()));
    open.filter(|&planet| is_invading(pos, player, planet) || shelled(planet)).collect()
}

/// The step of the tactical action. The attacker orders the planets that have defenders.
pub fn next_planet(cx: &mut Cx) -> Flow {
    let (player, hex) = (cx.actor()?, cx.need(slot::SYSTEM)?);
    let next = match targets(cx.pos(), player, hex)[..] {
        [] => None,
        [only] => Some(only),
        ref all => match all.iter().find(|&&it| !board::has_garrison(cx.pos(), it, GROUND_FORCE)) {
            Some(&undefended) => Some(undefended),
            None => {
                cx.choose(player, rule("TI3-R25"), "Which planet is next?", |_| all.to_vec())?
            }
        },
    };
    if let Some(planet) = next {
        cx.push(slot::DONE, planet.into());
        let call = INVASION.call().with(slot::PLANET, planet).with(slot::ATTACKER, player);
        cx.call(
            call.with_all(slot::DEFENDER, cx.owner(planet))
                .with(slot::ROUND, 0)
                .with(slot::FALLEN, 0),
        );
        cx.call(limits::ENFORCE.call());
        cx.repeat();
    }
    Ok(())
}

fn begin(cx: &mut Cx) -> Flow {
    let (attacker, planet) = (cx.need(slot::ATTACKER)?, cx.need(slot::PLANET)?);
    match cx.get(slot::DEFENDER) {
        Some(defender) if is_invading(cx.pos(), attacker, planet) => {
            cx.log(rule("TI3-058"), msg!("{} invades {}, held by {}", attacker, planet, defender));
            trade::end(cx, rule("TI3-D9.1"), attacker, defender);
            cx.set(slot::BY_LANDING, true);
        }
        Some(_) => {}
        None => cx.jump("outcome"),
    }
    cx.call(window::BEFORE_INVASION.about(attacker));
    Ok(())
}

/// Every ship fires unasked when it has nothing else to fire at and troops are going in.
fn bombard(cx: &mut Cx) -> Flow {
    let ([attacker, defender], planet) = (sides(cx)?, cx.need(slot::PLANET)?);
    let hex = cx.need(slot::SYSTEM)?;
    let invading = is_invading(cx.pos(), attacker, planet);
    if !invading {
        cx.jump("outcome");
    }
    if !board::has_garrison(cx.pos(), planet, GROUND_FORCE) {
        return Ok(());
    }
    let lineup = |pos: Position| Lineup::of(pos, bombers(pos, attacker, hex));
    let prompt = |pos: Position| {
        let (lineup, text) = (lineup(pos), msg!("Which ships bombard {}?", planet));
        let checked = |it| Lineup::candidate(it).checked(check_bombard(pos, &it.top, planet));
        Prompt::allocate(attacker, question::BOMBARD, rule("TI3-D9.2"), text)
            .offering(lineup.0.iter().map(checked))
            .suggesting_up_to(lineup.all())
    };
    let answer = match invading && targets(cx.pos(), attacker, hex).is_empty() {
        true => prompt(cx.pos()).suggestion.unwrap_or_default(),
        false => cx.ask(prompt)?,
    };
    let ships = lineup(cx.pos()).picked(&answer);
    let guns =
        dice::guns(cx.pos(), ships.iter().filter_map(|&id| cx.units.get(id)), Volley::Bombardment);
    ships.into_iter().for_each(|ship| cx.units.mark(ship, Marks::FIRED));
    dice::shoot(cx, Side::of(cx.pos(), attacker), defender, Volley::Bombardment, &guns)
}

fn defence(cx: &mut Cx) -> Flow {
    let ([attacker, defender], planet) = (sides(cx)?, cx.need(slot::PLANET)?);
    let guns = dice::guns(cx.pos(), board::garrison(cx.pos(), planet, PDS), Volley::Defence);
    dice::shoot(cx, Side::of(cx.pos(), defender), attacker, Volley::Defence, &guns)
}

fn begin_round(cx: &mut Cx) -> Flow {
    cx.expire(Until::CombatRoundEnds);
    cx.set_all(slot::SALVOS, []);
    let (sides @ [attacker, _], planet) = (sides(cx)?, cx.need(slot::PLANET)?);
    let (pos, round) = (cx.pos(), cx.need(slot::ROUND)? + 1);
    let can_hit = |&player: &PlayerId| {
        let needs =
            |unit: &Unit| dice::needs(pos, Side::of(pos, player), unit.kind, Volley::Invasion);
        forces(pos, player, planet).any(|unit| needs(unit) <= Kind::DIE_FACES)
    };
    if sides.iter().any(|&player| forces(pos, player, planet).next().is_none()) {
        cx.jump("outcome");
    } else if round > 2 && !sides.iter().any(can_hit) {
        let invaders = pieces::ids(forces(pos, attacker, planet));
        pieces::destroy(cx, rule("TI3-047"), &invaders);
        cx.jump("outcome");
    } else {
        cx.set(slot::ROUND, round);
        cx.call(window::BEFORE_ROUND.open());
    }
    Ok(())
}

fn roll(cx: &mut Cx) -> Flow {
    let (planet, mut salvos) = (cx.need(slot::PLANET)?, Vec::new());
    for player in sides(cx)? {
        let guns = dice::guns(cx.pos(), forces(cx.pos(), player, planet), Volley::Invasion);
        salvos.extend(dice::roll(cx, Side::of(cx.pos(), player), Volley::Invasion, &guns)?);
    }
    dice::lay_out(cx, Volley::Invasion, salvos);
    Ok(())
}

fn casualties(cx: &mut Cx) -> Flow {
    let [attacker, defender] = sides(cx)?;
    let [by_attacker, by_defender] = [attacker, defender].map(|player| Salvo::hits_of(cx, player));
    let scores =
        msg!("{} scores {} hit{s}, {} scores {}", attacker, by_attacker, defender, by_defender);
    cx.log(rule("TI3-070"), msg!("Round {}: {}", cx.need(slot::ROUND)?, scores));
    take_hits(cx, attacker, Volley::Invasion, by_defender);
    take_hits(cx, defender, Volley::Invasion, by_attacker);
    cx.jump("round");
    Ok(())
}

/// Destroys one player's units in the invasion under way, and counts the fallen.
pub fn kill(cx: &mut Cx, rule: impl Into<Citation>, owner: PlayerId, units: &[UnitId]) -> Flow {
    let mut fallen =
        count(pieces::destroy(cx, rule, units).iter().filter(|it| it.kind == GROUND_FORCE));
    let homes = |pos: Position| {
        board::home_planets(pos, owner)
            .filter(|&it| pos.owner(it) == Some(owner))
            .collect::<Vec<_>>()
    };
    let profile = Side::of(cx.pos(), owner).profile(cx.pos());
    if let Some((source, needs)) = profile.amounts(number_in!(Regenerates)).next()
        && !homes(cx.pos()).is_empty()
    {
        let saved = roll_for_each(cx, source, owner, fallen, needs)?;
        let text = "To which home planet do your ground forces return?";
        if saved > 0
            && let Some(home) = cx.choose(owner, source.clone(), text, homes)?
        {
            pieces::place(cx, source.clone(), owner, (saved, GROUND_FORCE), home);
            fallen -= saved;
        }
    }
    let before = cx.get(slot::FALLEN).unwrap_or(0);
    cx.set(slot::FALLEN, before + fallen);
    Ok(())
}

fn roll_for_each(
    cx: &mut Cx,
    source: &Citation,
    player: PlayerId,
    dice: i32,
    needs: i32,
) -> Flow<i32> {
    let mut salvo = [Salvo { player, kind: GROUND_FORCE, needs, dice, hits: 0 }];
    dice::throw(cx, source.clone(), msg!("A roll for each of the fallen"), &mut salvo, &[])?;
    Ok(salvo[0].hits)
}

fn outcome(cx: &mut Cx) -> Flow {
    let (attacker, planet) = (cx.need(slot::ATTACKER)?, cx.need(slot::PLANET)?);
    let (hex, invaded) = (cx.need(slot::SYSTEM)?, cx.is(slot::BY_LANDING, true));
    cx.expire(Until::CombatEnds);
    for fighter in pieces::ids(board::stationed(cx.pos(), attacker, planet, FIGHTER)) {
        cx.units.shift(fighter, hex, Berth::Space);
    }
    let winner = if has_won(cx.pos(), attacker, planet) {
        planets::take(cx, rule("TI3-075"), attacker, planet, Gained::ByLanding);
        Some(attacker)
    } else {
        let stranded = pieces::ids(board::stationed(cx.pos(), attacker, planet, PDS));
        pieces::destroy(cx, rule("TI3-072"), &stranded);
        if let Some(defender) = cx.get(slot::DEFENDER).filter(|_| invaded) {
            cx.log(rule("TI3-075"), msg!("{} holds {}", defender, planet));
        }
        cx.get(slot::DEFENDER)
            .filter(|_| invaded && board::has_garrison(cx.pos(), planet, GROUND_FORCE))
    };
    let Some(winner) = winner else { return Ok(()) };
    let profile = Side::of(cx.pos(), winner).profile(cx.pos());
    if let Some((source, needs)) = profile.amounts(number_in!(Animates)).next() {
        let risen = roll_for_each(cx, source, winner, cx.need(slot::FALLEN)?, needs)?;
        pieces::place(cx, source.clone(), winner, (risen, GROUND_FORCE), planet);
    }
    Ok(())
}
