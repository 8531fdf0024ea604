//! What each kind of leader does. Two of a kind in one place do no more than one, generals apart.

use custodian_engine::CARD_PLAYED;

use super::card;
use crate::common::combat::invasion::{Bombard, Captures};
use crate::common::combat::retreat::Retreat;
use crate::common::combat::{Bonus, CombatEffect, Side, Volley, cannons, foe};
use crate::common::landing;
use crate::common::movement::{self, PassesEnemies, Range};
use crate::common::paths::Approach;
use crate::common::prelude::*;
use crate::common::production::DockPrice;
use crate::common::research::{Discount, Price};
use crate::common::targets;
use crate::ti3::base::action_cards::SABOTAGE;

query! {
    /// Whether a ship may ask for passage through a host's fleet: by default, if it has a diplomat with it.
    Envoys { player, host: PlayerId, system: Hex } -> bool
}

query! {
    /// Whether each of a player's leaders has the abilities of every kind.
    Versatile { player } -> bool
}

/// A player's leaders that have the abilities of one kind.
pub fn serving(
    pos: Position<'_>,
    player: PlayerId,
    kind: UnitType,
) -> impl Iterator<Item = &Unit> + Clone {
    let is_leader = |unit: &Unit| super::KINDS.iter().any(|&(leader, ..)| leader == unit.kind);
    let serves = move |unit: &&Unit| {
        unit.kind == kind || is_leader(unit) && pos.value(&Versatile { player }, false)
    };
    pos.table.units.of(player).filter(serves)
}

pub fn cards() -> [Card; 5] {
    [general(), admiral(), scientist(), diplomat(), agent()]
}

pub fn on_planet(pos: Position, player: PlayerId, planet: Option<PlanetId>, kind: UnitType) -> i32 {
    planet.map_or(0, |planet| {
        count(serving(pos, player, kind).filter(|it| it.planet() == Some(planet)))
    })
}

/// A player's ships in a system that have a leader of one kind aboard.
pub fn carrying(
    pos: Position<'_>,
    player: PlayerId,
    hex: Hex,
    kind: UnitType,
) -> impl Iterator<Item = &Unit> {
    let leaders = serving(pos, player, kind).filter(move |leader| leader.system == hex);
    leaders.filter_map(move |leader| pos.table.units.get(leader.carrier()?))
}

fn general() -> Card {
    let summary = "Attacking: you reroll up to 2 of your ground forces' misses in each round of \
                   the invasion. Defending: your ground forces get +1, and bombardment gets -4.";
    card(690, "General", summary)
        .ruling("The rerolls are made for you, since they can only help.")
        .with(RemindsAt("invade"))
        .modify::<Side>(While::Always, |pos, by, side, it| {
            match on_planet(pos, side.player, side.planet, GENERAL) {
                0 => {}
                generals if side.attacking => {
                    it.add(by, CombatEffect::Rerolls(GROUND_FORCE, 2 * generals))
                }
                _ => {
                    it.add(by, Bonus::of(1).to(&[GROUND_FORCE]).in_invasions());
                    it.add(
                        by,
                        CombatEffect::EnemyBonus(Bonus {
                            volleys: &[Volley::Bombardment],
                            ..Bonus::of(-4)
                        }),
                    );
                }
            }
        })
}

fn admiral() -> Card {
    let summary = "The admiral's ship rolls 1 more die in space battles, and moves 1 further if \
                   it is a dreadnought. A defender cannot retreat from the admiral's fleet \
                   without an admiral of its own.";
    card(691, "Admiral", summary)
        .modify::<Side>(While::Always, |pos, by, side, it| {
            if let Some(ship) =
                carrying(pos, side.player, side.system, ADMIRAL).find(|_| side.planet.is_none())
            {
                it.add(by, CombatEffect::ExtraDice(ship.kind, 1));
            }
        })
        .modify::<Range>(While::Always, |pos, _, it, range| {
            let is_aboard =
                || serving(pos, it.player, ADMIRAL).any(|unit| unit.carrier() == Some(it.ship.id));
            *range += i32::from(it.kind == DREADNOUGHT && is_aboard());
        })
        .forbid::<Retreat>(
            While::Always,
            "The attacker has an admiral, and you have none",
            |pos, _, it| {
                let is_led = |player| {
                    carrying(pos, player, targets::active_system(pos), ADMIRAL).next().is_some()
                };
                pos.is(slot::DEFENDER, it.player)
                    && foe(pos, it.player).is_some_and(is_led)
                    && !is_led(it.player)
            },
        )
}

fn scientist() -> Card {
    fn works_on(pos: Position, planet: PlanetId) -> bool {
        pos.owner(planet).is_some_and(|owner| on_planet(pos, owner, Some(planet), SCIENTIST) > 0)
    }
    let summary = "On a planet: its technology specialty takes 1 more off the price, a space dock \
                   there costs 2, and its PDS get +1. If it has a PDS, nothing can bombard it.";
    card(692, "Scientist", summary)
        .ruling("A planet with two specialties of one colour still gains only 1.")
        .modify::<Price>(While::Always, |pos, _, &Price { player, colour, .. }, price| {
            let helps = |&planet: &PlanetId| {
                let counts = |&specialty: &Colour| {
                    pos.value(
                        &Discount { player, planet, specialty, colour },
                        (specialty == colour).into(),
                    ) > 0
                };
                works_on(pos, planet) && pos.rules.planet(planet).specialties.iter().any(counts)
            };
            if colour != Colour::Colourless {
                *price -= count(pos.ready_planets(player).filter(helps));
            }
        })
        .modify::<DockPrice>(While::Always, |pos, _, it, price| {
            if works_on(pos, it.planet) {
                *price = 2.min(*price);
            }
        })
        .modify::<cannons::Aim>(While::Always, |pos, _, it, edge| {
            *edge += i32::from(it.gun.planet().is_some_and(|planet| works_on(pos, planet)));
        })
        .modify::<Side>(While::Always, |pos, by, side, it| {
            if !side.attacking && side.planet.is_some_and(|planet| works_on(pos, planet)) {
                it.add(by, Bonus::of(1).to(&[PDS]));
            }
        })
        .forbid::<Bombard>(While::Always, "A scientist keeps its shield up", |pos, _, it| {
            works_on(pos, it.planet) && cannons::defending(pos, it.planet) > 0
        })
}

fn diplomat() -> Card {
    let summary = "You may call off an invasion of the diplomat's planet: the troops go back to \
                   their ships, though war suns may still bombard. That planet cannot be saved \
                   again this round or next. A fleet with a diplomat may pass an opponent's ships \
                   if that player agrees.";
    let may_delay = |pos: Position, play: &Play| {
        let planet = pos.get(slot::PLANET);
        let saved = |planet| pos.effects_of(play.card, Face::Note).any(|note| note.names(planet));
        on_planet(pos, play.player, planet, DIPLOMAT) > 0 && !planet.is_some_and(saved)
    };
    card(693, "Diplomat", summary)
        .ability(Ability::may(While::Always, window::INVADED).when_mine().when(may_delay).does(
            |cx, play| {
                let planet: PlanetId = cx.need(slot::PLANET)?;
                cx.effects
                    .push(Effect::note(play.card, play.player, Until::NextRoundEnds).on(planet));
                landing::reembark(cx, play.card, cx.need(slot::ATTACKER)?, planet);
                Ok(())
            },
        ))
        .ability(
            Ability::may(While::Always, window::ACTIVATED)
                .when_mine()
                .choosing_up_to(i32::MAX, "ask whom for passage?", in_the_way)
                .does(ask_for_passage),
        )
        .modify::<PassesEnemies>(While::Owned, |pos, by, it, passes| {
            *passes |= host(pos, &it.ship, it.system).is_some_and(|host| by.names(host));
        })
}

/// The opponent in a system whom a ship could ask for passage.
fn host(pos: Position, ship: &Unit, system: Hex) -> Option<PlayerId> {
    let (player, host) = (ship.owner, board::enemy_fleet(pos, ship.owner, system)?);
    let has_envoy = carrying(pos, player, ship.system, DIPLOMAT).next().is_some();
    pos.value(&Envoys { player, host, system }, has_envoy).then_some(host)
}

/// The opponents whose ships keep a ship from the active system, and who could be asked for passage.
fn in_the_way(pos: Position, play: &Play) -> Vec<Item> {
    let (player, mut hosts) = (play.player, Vec::new());
    let [destination] = pos.get_all(slot::SYSTEM)[..] else { return hosts };
    if !pos.player_ids().flat_map(|it| serving(pos, it, DIPLOMAT)).any(|it| it.carrier().is_some())
    {
        return hosts;
    }
    let approach = Approach::new(pos, player, destination);
    for ship in
        pos.units.of(player).filter(|it| it.in_space() && !pos.has_counter(player, it.system))
    {
        if movement::routes(pos, ship, &approach).is_err() {
            let routes = approach.routes(ship.system, movement::range(pos, ship));
            let crossed = routes.iter().flat_map(|route| route.via());
            hosts.extend(items(crossed.filter_map(|&hex| host(pos, ship, hex))));
        }
    }
    hosts.arrange();
    hosts.dedup();
    hosts
}

fn ask_for_passage(cx: &mut Cx, play: &Play) -> Flow {
    for host in play.all::<PlayerId>() {
        if cx.confirm(
            host,
            play.card,
            msg!("A diplomat is at hand. May {} pass your ships?", play.player),
        )? {
            cx.effects.push(Effect::new(play.card, Until::ActionEnds).of(play.player).on(host));
            cx.log(play.card, msg!("{} grants passage", host));
        } else {
            cx.log(play.card, msg!("{} refuses passage", host));
        }
    }
    Ok(())
}

fn agent() -> Card {
    let summary = "Attacking: the planet's PDS do not fire at the invaders, and you capture its \
                   space dock and PDS. You may also sacrifice the agent to cancel an opponent's \
                   action card, as Sabotage does.";
    card(694, "Agent", summary)
        .with(RemindsAt("invade"))
        .modify::<Side>(While::Always, |pos, by, side, it| {
            if side.attacking && on_planet(pos, side.player, side.planet, AGENT) > 0 {
                it.add(by, CombatEffect::SilencesCannons);
            }
        })
        .modify::<Captures>(While::Always, |pos, _, it, captures| {
            *captures |= on_planet(pos, it.player, Some(it.planet), AGENT) > 0;
        })
        .ability(
            Ability::may(While::Always, CARD_PLAYED)
                .when_theirs()
                .when(|pos, _| {
                    let card = pos.get(slot::CARD).map(|card| pos.rules.card(card));
                    card.is_some_and(|card| card.deck == deck::ACTION && card.id != SABOTAGE)
                })
                .choosing("sacrifice which agent?", |pos, play| {
                    targets::stacks(pos, board::owned(pos, play.player, AGENT))
                })
                .does(|cx, play| {
                    cx.units.remove(&play.all());
                    effects::cancel(cx, play)
                }),
        )
}
