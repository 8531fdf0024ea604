//! Facilities: colonies and refineries, which raise what a planet yields.

use custodian_engine::Deck;
use custodian_table::DeckId;

use crate::common::board::PlanetValues;
use crate::common::combat::invasion::Captures;
use crate::common::galaxy::tokens::{self, Glyph, Token, marker};
use crate::common::planets::{self, HANDOVER};
use crate::common::prelude::*;
use crate::common::production::{EXTRAS, Extra, Extras, PRODUCTION};
use crate::ti3::empire::SHATTERED_EMPIRE;
use crate::ti3::transfer_action::TRANSFER;

pub const FACILITY: DeckId = DeckId(15);
const COLONY: CardId = CardId(897);
const REFINERY: CardId = CardId(898);
const COPIES: u8 = 8;
const RULE: Citation = rule("TI3-086");

query! {
    /// Whether a facility costs nothing but exhausting its planet, which then pays for nothing else.
    CostsItsPlanet { player } -> bool
}

query! {
    /// Building a facility on a planet.
    BuildFacility { player, planet: PlanetId }
}

pub static FACILITIES: Module = Module {
    name: "facilities",
    title: "Facilities",
    summary: "For 1 resource, a colony or a refinery raises a planet's influence or resources.",
    rule: rule("TI3-128"),
    builds_on: &[&SHATTERED_EMPIRE],
    install: |rules| {
        rules.deck(Deck { id: FACILITY, slug: "facility", name: "facility", precedence: 0 });
        let facility = |id, name, label, summary| {
            Card::new(id, FACILITY, name, summary)
                .copies(COPIES)
                .with(marker(Glyph::Building, label))
        };
        let colony = facility(COLONY, "Colony", "C", "Its planet has 1 more influence.");
        rules.card(colony.modify::<PlanetValues>(While::Always, |pos, _, it, values| {
            values.influence += i32::from(facility_on(pos, it.0) == Some(COLONY));
        }));
        let refinery = facility(REFINERY, "Refinery", "R", "Its planet has 1 more resource.");
        rules.card(refinery.modify::<PlanetValues>(While::Always, |pos, _, it, values| {
            values.resources += i32::from(facility_on(pos, it.0) == Some(REFINERY));
        }));
        rules.modify::<Extras>(RULE, |pos, _, it, extras| extras.extend(offer(pos, it)));
        rules.insert_after(PRODUCTION, "order", Step::unseen("facilities", build));
        rules.insert_after(HANDOVER, "lost", Step::unseen("facilities", change_hands));
    },
};

/// A planet's values are asked for very often, so this goes straight to the deck's tokens.
pub fn facility_on(pos: Position, planet: PlanetId) -> Option<CardId> {
    let from = pos.tokens.partition_point(|token| token.deck < FACILITY);
    let mut built = pos.tokens.iter().skip(from).take_while(|token| token.deck == FACILITY);
    built.find(|token| token.place == planet.into())?.shown()
}

/// Gives a planet a refinery in place of any facility, in a game that has one left.
pub fn put_refinery(cx: &mut Cx, planet: PlanetId) {
    if cx.rules.has_card(REFINERY) && count(cx.tokens_of(REFINERY)) < COPIES.into() {
        cx.tokens.retain(|token| (token.deck, token.place) != (FACILITY, planet.into()));
        tokens::place(cx, REFINERY, planet, None);
    }
}

fn check_site(pos: Position, player: PlayerId, planet: PlanetId) -> Result<(), Block> {
    require(!board::is_home_planet(pos, planet), RULE, "A home planet takes no facility")?;
    require(!pos.rules.planet(planet).is_station, RULE, "A trade station takes no facility")?;
    let settled = pos.holding(planet).is_some_and(|it| it.owner == player && !it.gained_this_round);
    require(settled, RULE, "You must have held the planet since the round began")?;
    require(facility_on(pos, planet).is_none(), RULE, "The planet has a facility already")?;
    pos.permits(&BuildFacility { player, planet })
}

fn sites(pos: Position, player: PlayerId, hex: Hex) -> Vec<PlanetId> {
    pos.planets_in(hex).filter(|&planet| check_site(pos, player, planet).is_ok()).collect()
}

/// If a facility costs its planet: the fewest resources that an order loses the use of by one.
fn forgone(pos: Position, player: PlayerId, hex: Hex) -> Option<i32> {
    let resources = |planet| planet_values(pos, planet).resources;
    pos.value(&CostsItsPlanet { player }, false)
        .then(|| sites(pos, player, hex).into_iter().map(resources).min().unwrap_or(0))
}

/// Whichever raises the lower of a player's totals is wanted.
fn offer(pos: Position, &Extras { player, system }: &Extras) -> Vec<Extra> {
    let own = pos.planets_in(system).filter(|&planet| pos.owner(planet) == Some(player));
    let verdicts = own.map(|planet| check_site(pos, player, planet));
    let Some(verdict) = verdicts.reduce(Result::or) else { return Vec::new() };
    let is_tactical = pos.frames.iter().all(|frame| frame.sequence != TRANSFER.key);
    let clear = board::enemy_fleet(pos, player, system).is_none();
    let verdict = verdict
        .and(require(is_tactical, RULE, "A facility is built only in a tactical action"))
        .and(require(clear, rule("TI3-087"), "Enemy ships are in the system"));
    let yields = pos.planets_of(player).map(|planet| planet_values(pos, planet));
    let lacks_influence = yields.map(|it| it.resources - it.influence).sum::<i32>() > 2;
    let extra = |card| {
        let left = i32::from(COPIES) - count(pos.tokens_of(card));
        let in_stock = require(left > 0, rule("TI3-128"), "All of them are on the board");
        let (most, wanted) =
            (left.min(count(sites(pos, player, system))), lacks_influence == (card == COLONY));
        let forgone = forgone(pos, player, system);
        let (cost, note) = (forgone.unwrap_or(1), forgone.map(|_| "exhausts its planet"));
        Extra { card, cost, note, most, verdict: verdict.clone().and(in_stock), wanted }
    };
    vec![extra(REFINERY), extra(COLONY)]
}

/// The planet is exhausted in any case, so its resources go towards the price of this production.
fn build(cx: &mut Cx) -> Flow {
    let (player, hex) = (cx.actor()?, cx.need(slot::SYSTEM)?);
    let mut ordered = cx.get_all(EXTRAS);
    ordered.retain(|&card| cx.rules.card(card).deck == FACILITY && cx.is(slot::NEW_DOCKS, true));
    let (forgone, mut owed) = (forgone(cx.pos(), player, hex), cx.need(slot::PRICE)?);
    owed -= forgone.unwrap_or(0) * count(&ordered);
    for card in ordered {
        let affordable = |pos: Position| {
            let spare = payment::available(pos, player, Currency::Resources) - owed;
            let mut sites = sites(pos, player, hex);
            sites.retain(|&it| forgone.is_none() || planet_values(pos, it).resources <= spare);
            sites
        };
        let text = msg!("Which planet gets the {}?", card);
        let rebate = match cx.choose(player, RULE, text, affordable)? {
            Some(planet) => {
                let ready = planets::is_ready(cx.pos(), planet);
                let rebate = planet_values(cx.pos(), planet).resources * i32::from(ready);
                tokens::place(cx, card, planet, None);
                planets::exhaust(cx, rule("TI3-128"), vec![planet]);
                rebate
            }
            None => 1,
        };
        owed -= if forgone.is_some() { 0 } else { rebate };
    }
    cx.set(slot::PRICE, owed);
    Ok(())
}

fn change_hands(cx: &mut Cx) -> Flow {
    let (pos, planet) = (cx.pos(), cx.need(slot::PLANET)?);
    let Some(card) = facility_on(pos, planet) else { return Ok(()) };
    let invader = cx.get(slot::SUBJECT).filter(|_| cx.is(slot::BY_LANDING, true));
    match invader.filter(|&player| pos.value(&Captures { player, planet }, false)) {
        Some(player) => cx.log(card, msg!("{} captures the {} on {}", player, card, planet)),
        None => {
            cx.take_token(&Token::face_up(FACILITY, card, planet));
            cx.log(rule("TI3-076"), msg!("The {} on {} is destroyed", card, planet));
        }
    }
    Ok(())
}
