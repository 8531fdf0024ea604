//! Landing on a planet that has domain counters, whichever option put them there.

use custodian_engine::Deck;
use custodian_table::DeckId;

use crate::common::combat::{invasion, neutral};
use crate::common::galaxy::tokens::{self, Glyph, Resistance, Token, marker};
use crate::common::landing;
use crate::common::planets::HANDOVER;
use crate::common::prelude::*;
use crate::common::reported_action::REPORTED_ACTION;
use crate::common::tactical_action::TACTICAL_ACTION;

pub const DOMAIN: DeckId = DeckId(12);

const LANDFALL: Sequence = Sequence::unseen("landfall").needing(Level::Board);

/// The named parts of a counter. Their target is the planet or system where it lies.
pub const FOUND: Window = Window::new("found", "When met");
const SURVIVED: Window = Window::new("survived", "After its fight");
pub const CLAIMED: Window = Window::new("claimed", "When its planet is taken");

/// Marks a counter that is not discarded as it is met.
pub struct Stays;

query! {
    /// What the face-down counter on a planet may be. One that is given twice is twice as likely.
    Lots { player, planet: PlanetId } -> Vec<CardId>
}

pub static DOMAIN_COUNTERS: Module = Module {
    name: "domain-counters",
    title: "Domain counters",
    summary: "Counters that are met by landing on their planet.",
    rule: rule("TI3-059"),
    builds_on: &[&crate::ti3::MODULE],
    install: |rules| {
        rules.deck(Deck { id: DOMAIN, slug: "domain", name: "domain counter", precedence: 4 });
        for action in [TACTICAL_ACTION, REPORTED_ACTION] {
            let step = Step::new("domains", "Domain counters", rule("TI3-059"), next_planet);
            rules.insert_after(action, "land", step);
        }
        rules.sequence(LANDFALL, [Step::unseen("meet", meet), Step::unseen("strand", strand)]);
        rules.insert_after(HANDOVER, "lost", Step::unseen("domains", clear));
    },
};

pub fn counter(id: u16, name: &'static str, summary: &'static str) -> Card {
    Card::new(CardId(id), DOMAIN, name, summary)
}

/// Makes a counter a fight on the ground, which each landing begins afresh.
pub fn guarded_by_troops(card: Card, troops: i32, label: &'static str) -> Card {
    let fight = Ability::part(FOUND).does(|cx, play| fight(cx, play, GROUND_FORCE));
    let card = card.with(marker(Glyph::Warning, label)).with(Stays).with(Guards(troops));
    card.with(Resistance(troops)).ability(fight)
}

/// Makes a counter a fight in space, on which the landing party's lives depend.
pub fn guarded_by_fighters(card: Card, fighters: i32, label: &'static str) -> Card {
    let card = card.with(marker(Glyph::Warning, label)).with(Stays).with(Guards(fighters));
    card.ability(Ability::part(FOUND).does(|cx, play| fight(cx, play, FIGHTER))).ability(
        Ability::part(SURVIVED).does(|cx, play| {
            let planet: PlanetId = play.target()?;
            let shuttled = landing::shuttled(cx.pos(), play.player, planet);
            let has_won = board::has_fleet(cx.pos(), play.player, cx.need(slot::SYSTEM)?);
            if has_won || !shuttled.is_empty() {
                tokens::discard(cx, play.card, planet);
            }
            if !has_won {
                let party = cx.units.on(planet).filter(|it| it.owner == play.player);
                let lost = party.filter(|it| shuttled.iter().all(|&(troop, _)| troop != it.id));
                pieces::destroy(cx, play.card, &pieces::ids(lost));
            }
            Ok(())
        }),
    )
}

/// How many neutral units a counter has.
pub struct Guards(pub i32);

fn fight(cx: &mut Cx, play: &Play, kind: UnitType) -> Flow {
    let guards = cx.rules.card(play.card).detail().map_or(0, |&Guards(amount)| amount);
    let planet = play.get().filter(|_| kind == GROUND_FORCE);
    cx.call(neutral::call(play.player, (guards, kind), cx.need(slot::SYSTEM)?, planet));
    Ok(())
}

pub fn lots(pos: Position, player: PlayerId, planet: PlanetId) -> Vec<CardId> {
    pos.value(&Lots { player, planet }, Vec::new())
}

pub fn counters_on(pos: Position, planet: PlanetId) -> Vec<Token> {
    pos.tokens_at(planet).filter(|token| token.deck == DOMAIN).cloned().collect()
}

/// A mercenary alone makes no landing (TI3-059).
fn has_landed(pos: Position, player: PlayerId, planet: PlanetId) -> bool {
    let marches = |unit: &Unit| pos.rules.unit(unit.kind).class == UnitClass::Ground;
    pos.owner(planet).is_none() && invasion::forces(pos, player, planet).any(marches)
}

fn next_planet(cx: &mut Cx) -> Flow {
    let (player, hex) = (cx.actor()?, cx.need(slot::SYSTEM)?);
    let explored = |pos: Position| {
        let landed = pos.planets_in(hex).filter(|&planet| has_landed(pos, player, planet));
        landed.filter(|&planet| !counters_on(pos, planet).is_empty()).collect()
    };
    let Some(planet) = cx.next_of(explored) else { return Ok(()) };
    if let Some(token) = tokens::hidden_at(cx.pos(), DOMAIN, planet) {
        tokens::turn_up(cx, player, &token, &lots(cx.pos(), player, planet))?;
    }
    cx.call(LANDFALL.by(player).with(slot::PLANET, planet));
    Ok(())
}

/// Several counters are met in the order of their ids, for as long as troops are left.
fn meet(cx: &mut Cx) -> Flow {
    let (player, planet) = (cx.actor()?, cx.need(slot::PLANET)?);
    let faces = |pos: Position| counters_on(pos, planet).iter().filter_map(Token::shown).collect();
    if let Some(card) = cx.next_of(faces).filter(|_| has_landed(cx.pos(), player, planet)) {
        if cx.rules.card(card).detail::<Stays>().is_none() {
            tokens::discard(cx, card, planet);
        }
        cx.invoke(card, FOUND, player, &[planet.into()]);
        cx.invoke(card, SURVIVED, player, &[planet.into()]);
    }
    Ok(())
}

/// PDS and leaders do not outlive the troops that they landed with (TI3-072, TI3-062).
fn strand(cx: &mut Cx) -> Flow {
    let (player, planet) = (cx.actor()?, cx.need(slot::PLANET)?);
    if cx.owner(planet).is_none() && !invasion::is_invading(cx.pos(), player, planet) {
        let party = cx.units.on(planet).filter(|unit| unit.owner == player);
        let stranded =
            pieces::ids(party.filter(|it| board::class(cx.pos(), it) != UnitClass::Ground));
        pieces::destroy(cx, rule("TI3-072"), &stranded);
    }
    Ok(())
}

fn clear(cx: &mut Cx) -> Flow {
    let (Some(player), planet) = (cx.get(slot::SUBJECT), cx.need(slot::PLANET)?) else {
        return Ok(());
    };
    if cx.is(slot::BY_LANDING, true) {
        for card in counters_on(cx.pos(), planet).iter().filter_map(Token::shown) {
            tokens::discard(cx, card, planet);
            cx.invoke(card, CLAIMED, player, &[planet.into()]);
        }
    }
    remove_counters(cx, rule("TI3-061"), planet);
    Ok(())
}

/// Takes a planet's domain counters away without effect. One that only a prober knew goes under
/// the deck, where it stays a secret.
pub fn remove_counters(cx: &mut Cx, rule: impl Into<Citation>, planet: PlanetId) {
    let rule = rule.into();
    for token in counters_on(cx.pos(), planet) {
        let name = cx.pos().describe_token(&token);
        cx.log(rule.clone(), msg!("Removed from {} without effect: {}", planet, name));
        cx.take_token(&token);
        match token.shown() {
            Some(card) => cx.discard(card),
            None => cx.pile_mut(DOMAIN).bottom.extend(token.face),
        }
    }
}
