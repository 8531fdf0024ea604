//! Paying, without touching what is being saved for an objective.

use custodian_engine::Position;
use custodian_rules::question::TRADE_GOODS;
use custodian_rules::sheet::{self, Currency};
use custodian_table::{Answer, Item, Phase, PlanetId, PlayerId, Prompt};

use super::objectives;
use super::worth::ranked;

/// The planets and trade goods that are set aside.
fn nest_egg(pos: Position, me: PlayerId) -> Answer {
    let mut kept = Answer::default();
    let saving = objectives::savings(pos, me).filter(|_| pos.phase != Phase::Status);
    let Some((mut missing, currency)) = saving else { return kept };
    let yields = |planet: PlanetId| {
        let values = sheet::planet_values(pos, planet);
        match currency {
            Currency::Resources => (values.resources, values.influence),
            Currency::Influence => (values.influence, values.resources),
            Currency::Goods => (0, 0),
        }
    };
    let aptness = |&planet: &PlanetId| (yields(planet).0 - yields(planet).1) as f32;
    for planet in ranked(pos.ready_planets(me), aptness) {
        if missing > 0 && yields(planet).0 > 0 {
            kept.add(planet.into(), 1);
            missing -= yields(planet).0;
        }
    }
    kept.add(TRADE_GOODS.item(), missing.min(pos[me].goods));
    kept
}

/// The resources that a player can spare.
pub fn spendable(pos: Position, me: PlayerId) -> i32 {
    let kept = nest_egg(pos, me);
    let planets = pos.ready_planets(me).filter(|&planet| kept.amount(planet) == 0);
    let resources: i32 = planets.map(|planet| sheet::planet_values(pos, planet).resources).sum();
    resources + pos[me].goods - kept.amount(TRADE_GOODS)
}

/// The suggested payment wastes least, so it stands unless it digs into the savings.
pub fn pay(pos: Position, prompt: &Prompt) -> Option<Answer> {
    let kept = nest_egg(pos, prompt.player);
    let spare = |item: Item| {
        (if item == TRADE_GOODS { pos[prompt.player].goods } else { 1 }) - kept.amount(item)
    };
    if prompt.suggestion.as_ref()?.0.iter().all(|&(item, amount)| amount <= spare(item)) {
        return None;
    }
    let price = prompt.limits.first()?;
    let mut answer = Answer::default();
    for term in ranked(&price.terms, |term| term.weight as f32) {
        for _ in 0..spare(term.item) {
            if !price.is_reached_by(&answer) {
                prompt.add_up_to(&mut answer, term.item, 1);
            }
        }
    }
    Some(answer)
}
