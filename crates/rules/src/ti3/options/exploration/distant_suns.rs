//! Distant Suns: dealing the domain counters, probing and razing.

use custodian_engine::{CHOOSE, CONFIRM, TileKind};
use custodian_table::Slot;

use super::domain_counters::{self, DISGRACE, LAZAX_SURVIVORS, Risk};
use super::landfall::{self, DOMAIN, DOMAIN_COUNTERS, Lots};
use crate::common::galaxy::tokens::{self, Place, Token};
use crate::common::landing::Invade;
use crate::common::prelude::*;
use crate::common::setup::SETUP;
use crate::common::tactical_action::TACTICAL_ACTION;
use crate::common::{hand, planets, scoring};
use crate::ti3::empire::SHATTERED_EMPIRE;
use crate::ti3::shards::races::NEKRO;

/// The planets that have been probed in this activation.
pub const PROBED: Slot<PlanetId> = Slot::new(62);

query! {
    /// Gaining a reward for probing the Lazax Survivors.
    Rescue { player }
}

query! {
    /// Whether a player may raze a counter that lies face up.
    RazesKnown { player } -> bool
}

pub static DISTANT_SUNS: Module = Module {
    name: "distant-suns",
    title: "Distant Suns",
    summary: "Each neutral planet hides a domain counter, which is met by the first to land there.",
    rule: rule("TI3-118"),
    builds_on: &[&DOMAIN_COUNTERS],
    install: |rules| {
        domain_counters::base().into_iter().for_each(|card| rules.card(card));
        let deal = Step::new("domains", "Deal domain counters", rule("TI3-118"), deal);
        rules.insert_after(SETUP, "secrets", deal.needing(Level::Board));
        let probe = Step::new("probe", "Probe", rule("TI3-022"), probe);
        rules.insert_after(TACTICAL_ACTION, "move", probe);
        let raze = Step::new("raze", "Raze", rule("TI3-049"), raze);
        rules.insert_after(TACTICAL_ACTION, "approach", raze);
        rules.modify::<Lots>(rule("TI3-118"), |pos, _, _, lots| {
            *lots = tokens::undrawn(pos, DOMAIN);
            lots.retain(|&card| risk(pos, card).is_some());
        });
        let reason = "You have probed it in this activation";
        rules.forbid::<Invade>(rule("TI3-024"), reason, |pos, _, it| pos.is(PROBED, it.planet));
    },
};

pub static NEW_DOMAIN_COUNTERS: Module = Module {
    name: "new-domain-counters",
    title: "New domain counters",
    summary: "Ambushes, hidden factories and more join the counters of Distant Suns.",
    rule: rule("TI3-131"),
    builds_on: &[&SHATTERED_EMPIRE, &DISTANT_SUNS],
    install: |rules| domain_counters::shattered_empire().into_iter().for_each(|it| rules.card(it)),
};

pub static TERRITORIAL: Module = Module {
    name: "territorial-distant-suns",
    title: "Territorial Distant Suns",
    summary: "Planets in the outer ring or beside a home system hide only low-risk counters.",
    rule: rule("TI3-130"),
    builds_on: &[&SHATTERED_EMPIRE, &DISTANT_SUNS],
    install: |rules| {
        rules.modify::<Lots>(rule("TI3-130"), |pos, _, it, lots| {
            *lots = by_territory(pos, it.planet, lots);
        })
    },
};

fn risk(pos: Position, card: CardId) -> Option<Risk> {
    pos.rules.card(card).detail().copied()
}

fn is_sheltered(pos: Position, planet: PlanetId) -> bool {
    let ring = |hex: Hex| hex.distance(Hex::CENTRE);
    let rim = pos.hexes().filter(|hex| !hex.is_off_board()).map(ring).max();
    pos.system_of(planet).is_some_and(|hex| {
        Some(ring(hex)) == rim || board::adjacent(pos, hex).any(|it| pos.native(it).is_some())
    })
}

/// The chances that dealing the sheltered planets' counters first would have given.
fn by_territory(pos: Position, planet: PlanetId, left: &[CardId]) -> Vec<CardId> {
    let (low, high): (Vec<CardId>, Vec<CardId>) =
        left.iter().partition(|&&card| risk(pos, card) == Some(Risk::Low));
    let is_waiting = |token: &&Token| {
        token.face.is_none() && matches!(token.place, Place::Planet(it) if is_sheltered(pos, it))
    };
    let spare = low.len().saturating_sub(tokens::hidden(pos, DOMAIN).filter(is_waiting).count());
    // A real table's counter may be any that is left.
    match is_sheltered(pos, planet) {
        _ if low.is_empty() || high.is_empty() => left.to_vec(),
        true => low,
        false => [high.repeat(low.len()), low.repeat(spare.max(pos.is_real().into()))].concat(),
    }
}

/// The planets that get a counter. While tiles lie face down, those that might be among them do too.
pub fn wild(pos: Position) -> Vec<PlanetId> {
    let is_wild = |&planet: &PlanetId| {
        let is_home = pos
            .rules
            .tile_of(planet)
            .and_then(|it| pos.rules.tile(it))
            .is_some_and(|it| it.kind == TileKind::Home);
        pos.owner(planet).is_none()
            && !is_home
            && Some(planet) != planets::mecatol_rex(pos)
            && !pos.rules.planet(planet).is_station
    };
    pos.planets().filter(is_wild).collect()
}

/// A drawn map that shows counters of its own is dealt no more.
fn deal(cx: &mut Cx) -> Flow {
    let planets = wild(cx.pos());
    if planets.iter().all(|&planet| landfall::counters_on(cx.pos(), planet).is_empty()) {
        planets.into_iter().for_each(|planet| cx.put_token(Token::face_down(DOMAIN, planet)));
    }
    Ok(())
}

/// Whether the Lazax Survivors do anything for a player (TI3-063).
pub fn is_welcome(pos: Position, player: PlayerId) -> bool {
    pos[player].race != Some(NEKRO)
}

/// Whether a planet has a face-down counter that a player has not seen.
pub fn is_unknown(pos: Position, player: PlayerId, planet: PlanetId) -> bool {
    tokens::hidden_at(pos, DOMAIN, planet).is_some_and(|token| !token.seen_by.contains(&player))
}

/// Shows a player a planet's face-down counter. A real one stays unknown here.
pub fn look(cx: &mut Cx, player: PlayerId, planet: PlanetId) -> Flow {
    let Some(token) = tokens::hidden_at(cx.pos(), DOMAIN, planet) else { return Ok(()) };
    let is_real = cx.has_real_cards(player);
    let lots = if is_real { Vec::new() } else { landfall::lots(cx.pos(), player, planet) };
    let face = tokens::draw(cx, player, &token, &lots)?;
    match face {
        Some(card) => cx.tell(player, card, msg!("{} sees {} on {}", player, card, planet)),
        None => cx.remind(rule("TI3-023"), msg!("{} looks at the counter on {}", player, planet)),
    }
    cx.put_token(Token { face, ..token.seen(player) });
    Ok(())
}

/// The planets of a system that have a face-down counter.
fn unexplored(pos: Position, hex: Hex) -> Vec<PlanetId> {
    pos.planets_in(hex).filter(|&it| tokens::hidden_at(pos, DOMAIN, it).is_some()).collect()
}

fn face_on(pos: Position, planet: PlanetId) -> Option<CardId> {
    tokens::hidden_at(pos, DOMAIN, planet)?.face
}

/// Nobody is asked to probe for what they know already, unless that is the Lazax Survivors.
fn probe(cx: &mut Cx) -> Flow {
    let (pos, player, hex) = (cx.pos(), cx.actor()?, cx.need(slot::SYSTEM)?);
    let (planets, rescues) = (unexplored(pos, hex), pos.permits(&Rescue { player }).is_ok());
    let is_worthwhile = |&planet: &PlanetId| {
        is_unknown(pos, player, planet)
            || rescues && face_on(pos, planet).is_none_or(|card| card == LAZAX_SURVIVORS)
    };
    if !board::has_ship(pos, player, hex, FIGHTER) || !planets.iter().any(is_worthwhile) {
        return Ok(());
    }
    let could_land = board::fleet(pos, player, hex).any(|it| pos.units.aboard(it.id).count() > 0);
    let names = Arg::list(planets.iter().copied());
    let text = msg!("Probe {}? You could not land there in this action", names.clone());
    let prompt = yes_or_no(player, CONFIRM, rule("TI3-022"), text, Ok(()))
        .suggesting(Answer::one(if could_land { Word::NO } else { Word::YES }));
    if !said_yes(&cx.ask(|_| prompt.clone())?) {
        return Ok(());
    }
    cx.log(rule("TI3-023"), msg!("{} probes {}", player, names));
    planets.iter().for_each(|&planet| cx.push(PROBED, planet));
    planets.iter().try_for_each(|&planet| look(cx, player, planet))?;
    if !rescues {
        return Ok(());
    }
    let faced =
        |face| planets.iter().copied().filter(|&it| face_on(cx.pos(), it) == face).collect();
    let (mut survivors, real): (Vec<_>, Vec<_>) = (faced(Some(LAZAX_SURVIVORS)), faced(None));
    let left = count(tokens::undrawn(cx.pos(), DOMAIN).iter().filter(|&&it| it == LAZAX_SURVIVORS));
    let text = "Which of them, if any, is the Lazax Survivors?";
    let prompt = Prompt::pick(player, CHOOSE, rule("TI3-025"), text).among(real).between(0, left);
    survivors.extend(cx.ask(|_| prompt.clone().suggesting(Answer::default()))?.all::<PlanetId>());
    survivors.into_iter().try_for_each(|planet| rescue(cx, player, planet))
}

fn rescue(cx: &mut Cx, player: PlayerId, planet: PlanetId) -> Flow {
    if let Some(token) = tokens::hidden_at(cx.pos(), DOMAIN, planet) {
        tokens::turn_up(cx, player, &token, &[LAZAX_SURVIVORS])?;
        tokens::discard(cx, LAZAX_SURVIVORS, planet);
    }
    if !is_welcome(cx.pos(), player) {
        return Ok(());
    }
    scoring::add_points(cx, LAZAX_SURVIVORS, player, 1);
    hand::draw(cx, rule("TI3-025"), player, 3)
}

/// The dreadnoughts first, as a war sun bombards better.
fn razers(pos: Position, player: PlayerId, hex: Hex) -> Vec<UnitId> {
    let of = |kind| board::fleet(pos, player, hex).filter(move |ship| ship.kind == kind);
    pieces::ids(of(DREADNOUGHT).chain(of(WAR_SUN)).filter(|ship| !ship.marks.has(Marks::FIRED)))
}

/// A planet's counter that a player may raze.
fn razable(pos: Position, player: PlayerId, planet: PlanetId) -> Option<Token> {
    let mut counters = landfall::counters_on(pos, planet).into_iter();
    counters.find(|token| token.face_down || pos.value(&RazesKnown { player }, false))
}

fn raze(cx: &mut Cx) -> Flow {
    let (player, hex) = (cx.actor()?, cx.need(slot::SYSTEM)?);
    let text = "Raze any domain counter? It takes a dreadnought or war sun, and risks a penalty";
    let answer = cx.ask(|pos| {
        Prompt::pick(player, CHOOSE, rule("TI3-049"), text)
            .among(pos.planets_in(hex).filter(|&it| razable(pos, player, it).is_some()))
            .between(0, count(razers(pos, player, hex)))
            .suggesting(Answer::default())
    })?;
    for (planet, ship) in answer.all().into_iter().zip(razers(cx.pos(), player, hex)) {
        let Some(token) = razable(cx.pos(), player, planet) else { continue };
        cx.units.mark(ship, Marks::FIRED);
        let lots = landfall::lots(cx.pos(), player, planet);
        let face = tokens::draw(cx, player, &token, &lots)?;
        face.into_iter().for_each(|card| cx.discard(card));
        cx.log(
            rule("TI3-049"),
            msg!("{} razes {}, destroying {}", player, planet, Arg::list(face)),
        );
        if face == Some(LAZAX_SURVIVORS) && cx.rules.has_card(DISGRACE) {
            disgrace(cx, player)
        } else {
            outcry(cx, player)?
        }
    }
    Ok(())
}

fn outcry(cx: &mut Cx, player: PlayerId) -> Flow {
    let faces = cx.roll(player, rule("TI3-050"), "Razing is punished on 8 or more", 1)?;
    let face = faces.first().copied().unwrap_or(1);
    cx.log(rule("TI3-050"), msg!("{} rolls {} for razing", player, face));
    if face >= 8 {
        (0..3).try_for_each(|_| hand::discard_at_random(cx, rule("TI3-051"), player))?;
    }
    if face == 10 {
        planets::exhaust(cx, rule("TI3-052"), cx.planets_of(player).collect());
    }
    Ok(())
}

fn disgrace(cx: &mut Cx, player: PlayerId) {
    let cited = || rule("TI3-053");
    hand::discard_all(cx, cited(), player);
    goods::lose(cx, cited(), player, i32::MAX);
    planets::exhaust(cx, cited(), cx.planets_of(player).collect());
    let effect = Effect::new(DISGRACE, Until::Discarded).of(player);
    remove_one(&mut cx.effects, &effect);
    cx.effects.push(effect);
}
