//! The Custodians of Mecatol Rex.

use super::landfall::{DOMAIN_COUNTERS, counter, guarded_by_fighters, guarded_by_troops};
use crate::common::galaxy::tokens;
use crate::common::planets;
use crate::common::prelude::*;
use crate::common::setup::SETUP;
use crate::ti3::empire::SHATTERED_EMPIRE;

const FIGHTERS: u16 = 872;
const TROOPS: u16 = 873;

pub static CUSTODIANS: Module = Module {
    name: "custodians",
    title: "Custodians of Mecatol Rex",
    summary: "Whoever lands on Mecatol Rex must first beat 3 neutral fighters and 2 ground forces.",
    rule: rule("TI3-132"),
    builds_on: &[&SHATTERED_EMPIRE, &DOMAIN_COUNTERS],
    install: |rules| {
        let summary = "After landing on Mecatol Rex, your fleet fights 3 neutral fighters, with \
                       no barrage. If it loses, the landing party dies and the fighters recover.";
        rules.card(guarded_by_fighters(counter(FIGHTERS, "Custodian Fighters", summary), 3, "F3"));
        let summary = "Once the fighters are beaten, the landing party fights 2 neutral ground \
                       forces, with no bombardment. They recover if it loses.";
        rules.card(guarded_by_troops(counter(TROOPS, "Custodian Ground Forces", summary), 2, "H2"));
        let post = Step::new("custodians", "Post the custodians", rule("TI3-132"), post);
        rules.insert_after(SETUP, "galaxy", post.needing(Level::Board));
    },
};

/// A map or an option may have posted others.
fn post(cx: &mut Cx) -> Flow {
    let is_unguarded = |&planet: &PlanetId| cx.tokens_at(planet).next().is_none();
    if let Some(planet) = planets::mecatol_rex(cx.pos()).filter(is_unguarded) {
        [FIGHTERS, TROOPS].into_iter().for_each(|id| tokens::place(cx, CardId(id), planet, None));
    }
    Ok(())
}
