//! One exchange of fire between ground forces: aims, dice, casualties and promotions.

use custodian_table::{Callsign, Kind, Order, Slot};

use super::aims::{self, toughness};
use super::promotions;
use crate::common::combat::{CombatEffect, Salvo, Side, invasion, sides};
use crate::common::prelude::*;
use crate::tacs::combat::roster;

const EXCHANGE: Sequence = Sequence::unseen("ground-exchange").needing(Level::Board);

/// Pairs of an aim and its die, which is 0 until it has been rolled.
const THROWS: Slot<Item> = Slot::new(182);
/// The one side that fires, if the other does not.
const STRIKER: Slot<PlayerId> = Slot::new(183);
/// Each unit that has earned a kill, once for each.
const KILLERS: Slot<Callsign> = Slot::new(184);

pub const TROOPS_ROLLED: Window = Window::new("troops-rolled", "Ground forces have rolled");

query! {
    /// The lowest natural roll whose kill counts double.
    DoubleKill { player } -> i32
}

/// One die of a ground force.
#[derive(Clone, Copy)]
struct Throw {
    gun: Callsign,
    target: Callsign,
    face: i32,
}

impl Throw {
    fn order(self) -> Order {
        Order::Aim(self.gun, self.target)
    }

    fn needs(self, pos: Position) -> i32 {
        let units = pos.units.called(self.gun).zip(pos.units.called(self.target));
        units.map_or(i32::MAX, |(gun, target)| aims::needs(pos, gun, target))
    }

    fn hits(self, pos: Position) -> bool {
        self.face >= self.needs(pos)
    }
}

fn throws(pos: Position) -> Vec<Throw> {
    let read = |[aim, face]: &[Item; 2]| match aim.get()? {
        Order::Aim(gun, target) => Some(Throw { gun, target, face: face.get()? }),
        _ => None,
    };
    pos.get_all(THROWS).as_chunks().0.iter().filter_map(read).collect()
}

fn lay_out(cx: &mut Cx, throws: &[Throw]) {
    cx.set_all(THROWS, throws.iter().flat_map(|it| [it.order().into(), it.face.into()]));
}

pub(super) fn install(rules: &mut Builder) {
    let steps = [
        Step::unseen("enlist", enlist),
        Step::new("aim", "Aim ground forces", rule("TACS-139"), aim),
        Step::new("roll", "Roll dice", rule("TACS-138"), roll),
        Step::new("casualties", "Remove casualties", rule("TACS-139"), casualties),
        Step::new("promote", "Promote ground forces", rule("TACS-141"), promote),
    ];
    rules.sequence(EXCHANGE, steps);
}

/// A call for one round, or for the first strike of one side.
pub fn call(striker: Option<PlayerId>) -> Frame {
    EXCHANGE.call().with_all(STRIKER, striker).with_all(THROWS, []).with_all(KILLERS, [])
}

/// A unit that has changed its type may have the number of another, and then gets a new one.
fn enlist(cx: &mut Cx) -> Flow {
    let is_second =
        |unit: &&Unit| cx.units.called(unit.callsign()).is_some_and(|it| it.id != unit.id);
    for id in pieces::ids(cx.units.on(cx.need(slot::PLANET)?).filter(is_second)) {
        cx.units.get_mut(id).into_iter().for_each(|unit| unit.state.number = 0);
    }
    roster::enlist(cx, cx.need(slot::SYSTEM)?);
    Ok(())
}

fn aim(cx: &mut Cx) -> Flow {
    let (striker, sides) = (cx.get(STRIKER), sides(cx)?);
    let Some(player) = cx.next_of(|_| striker.map_or(sides.into(), |it| vec![it])) else {
        return Ok(());
    };
    let guns = if striker.is_some() { aims::vanguard } else { aims::guns };
    for order in aims::aim(cx, player, guns)? {
        [order.into(), 0.into()].into_iter().for_each(|item| cx.push(THROWS, item));
    }
    Ok(())
}

/// Rolls some of the dice, which are all one player's, in order.
fn throw(cx: &mut Cx, cited: Citation, mut dice: Vec<&mut Throw>) -> Flow {
    let Some(player) = dice.first().map(|die| die.gun.owner) else { return Ok(()) };
    let needs: Vec<i32> = dice.iter().map(|die| die.needs(cx.pos())).collect();
    let text = msg!("Ground forces, which in order need {}", Arg::list(needs.iter().copied()));
    let faces = cx.roll(player, cited.clone(), text, count(&dice))?;
    for ((die, face), needs) in dice.iter_mut().zip(faces).zip(needs) {
        die.face = face;
        let line = msg!("{} {} rolls {}, needing {}", player, die.order(), face, needs);
        cx.log_detail(cited.clone(), line);
        let luck = &mut cx[player].luck;
        luck.hits = luck.hits.saturating_add((face >= needs).into());
        let tenths = (Kind::DIE_FACES + 1 - needs).max(0);
        luck.expected_tenths = luck.expected_tenths.saturating_add_signed(tenths);
    }
    Ok(())
}

fn roll(cx: &mut Cx) -> Flow {
    let mut throws = throws(cx.pos());
    for player in sides(cx)? {
        throw(
            cx,
            rule("TACS-138"),
            throws.iter_mut().filter(|it| it.gun.owner == player).collect(),
        )?;
        for (source, effect) in Side::of(cx.pos(), player).profile(cx.pos()).0 {
            let (pos, mut again) = (cx.pos(), Vec::new());
            for die in throws.iter_mut().filter(|it| it.gun.owner == player && !it.hits(pos)) {
                let kind = pos.rules.unit(die.gun.kind).counts_as.unwrap_or(die.gun.kind);
                let is_rerolled = match effect {
                    CombatEffect::RerollsOnes => die.face == 1,
                    CombatEffect::RerollsMisses(of) => of == kind,
                    CombatEffect::Rerolls(of, most) => of == kind && count(&again) < most,
                    _ => false,
                };
                again.extend(is_rerolled.then_some(die));
            }
            throw(cx, source, again)?;
        }
    }
    lay_out(cx, &throws);
    cx.open(TROOPS_ROLLED.open());
    Ok(())
}

fn is_regretted(pos: Position, player: PlayerId, die: Throw) -> bool {
    (die.gun.owner == player) != die.hits(pos)
}

/// The dice that a player would want rolled again: the player's own misses, and the enemy's hits.
pub fn regretted(pos: Position, player: PlayerId) -> Vec<Order> {
    let dice = throws(pos).into_iter().filter(|&die| is_regretted(pos, player, die));
    let mut orders: Vec<Order> = dice.map(Throw::order).collect();
    orders.dedup();
    orders
}

/// Rerolls the one of the [`regretted`] dice that a play names.
pub fn reroll(cx: &mut Cx, play: &Play) -> Flow {
    let mut throws = throws(cx.pos());
    let is_named =
        |it: &&mut Throw| play.chose(it.order()) && is_regretted(cx.pos(), play.player, **it);
    let named = throws.iter_mut().find(is_named);
    throw(cx, play.card.into(), named.into_iter().collect())?;
    lay_out(cx, &throws);
    Ok(())
}

/// Every die counts, even that of a unit which has just fallen (TACS-R24).
fn casualties(cx: &mut Cx) -> Flow {
    let (pos, throws) = (cx.pos(), throws(cx.pos()));
    let (mut struck, mut killers) = (Vec::new(), Vec::new());
    for die in throws.iter().filter(|die| die.hits(pos)) {
        let Some(target) = pos.units.called(die.target) else { continue };
        struck.push(target.id);
        if count(struck.iter().filter(|&&id| id == target.id)) == toughness(pos, target) {
            let double = pos.value(&DoubleKill { player: die.gun.owner }, Kind::DIE_FACES);
            killers.extend((0..=i32::from(die.face >= double)).map(|_| die.gun));
        }
    }
    let tally = |player: PlayerId| {
        let own = throws.iter().filter(|die| die.gun.owner == player);
        let is_ten = |die: &&Throw| die.gun.kind == GROUND_FORCE && die.face == Kind::DIE_FACES;
        let (hits, tens) =
            (count(own.clone().filter(|it| it.hits(pos))), count(own.filter(is_ten)));
        Salvo { hits, tens, ..Salvo::new(player, GROUND_FORCE, 0, 0) }
    };
    let [ours, theirs] = sides(cx)?.map(tally);
    let (one, other) = (ours.player, theirs.player);
    let line = msg!("{} scores {} hit{s}, {} scores {}", one, ours.hits, other, theirs.hits);
    let line = match cx.get(STRIKER) {
        Some(_) => msg!("First strike: {}", line),
        None => msg!("Round {}: {}", cx.need(slot::ROUND)?, line),
    };
    cx.log(rule("TACS-138"), line);
    // Other rules read the natural 10s of a round.
    cx.set_all(slot::SALVOS, [ours, theirs].into_iter().flat_map(Salvo::items));
    cx.set_all(THROWS, []);
    cx.set_all(KILLERS, killers);
    for player in [one, other] {
        let fallen = hit(cx, rule("TACS-139"), player, &struck)?;
        let avenges = |effect| matches!(effect, CombatEffect::Revenge { .. });
        if Side::of(cx.pos(), player).profile(cx.pos()).source(avenges).is_some() {
            (0..fallen).for_each(|_| cx.push(slot::MOURNERS, player));
        }
    }
    Ok(())
}

/// Gives each of a player's units a hit for each time that it is named, and says how many fall.
pub fn hit(cx: &mut Cx, cited: Citation, player: PlayerId, struck: &[UnitId]) -> Flow<i32> {
    let mut doomed = Vec::new();
    for &id in struck {
        let Some(unit) = cx.units.get(id).filter(|it| it.owner == player) else { continue };
        if toughness(cx.pos(), unit) > 1 {
            cx.log(cited.clone(), msg!("{} {} survives a hit", player, cx.pos().describe(unit)));
            pieces::damage(cx, &[id]);
        } else if !doomed.contains(&id) {
            doomed.push(id);
        }
    }
    if !doomed.is_empty() {
        invasion::kill(cx, cited, player, &doomed)?;
    }
    Ok(count(doomed))
}

/// Only survivors are promoted.
fn promote(cx: &mut Cx) -> Flow {
    let killers = cx.get_all(KILLERS).into_iter().filter_map(|unit| cx.units.called(unit));
    let kills = pieces::ids(killers);
    promotions::award(cx, kills)
}
