//! The technology tree, and the technologies that change for other reasons than combat.

use crate::common::prelude::*;
use crate::common::production::{BEFORE_PRODUCTION, PlanetOutput};
use crate::common::research::Needs::{self, All, Any};
use crate::common::research::Technology;
use crate::common::strategic_action::BEFORE_PRIMARY;
use crate::common::targets;
use crate::common::{counters, limits};
use crate::tacs::combat::ground::MILITARY_ACADEMY;
use crate::tacs::combat::technologies::DEEP_DEFENSE;
use crate::ti3::base::races::{is_unused, use_up};
use crate::ti3::base::technologies::*;
use crate::ti3::empire::technologies::{DEFENSE_TURRETS, HYPER_METABOLISM};
use crate::ti3::options::race_technologies::commerce;

const BIOPTIC_RECYCLERS: CardId = CardId(626);

/// TACS-181
pub const WAR_SUN_NEEDS: Needs = All(&[DEFENSE_TURRETS, XRD_TRANSPORTERS, STASIS_CAPSULES]);

/// What differs from the printed tree (TACS-175 to TACS-181).
const TREE: [(CardId, Colour, Needs); 8] = [
    (DEFENSE_TURRETS, Colour::Red, All(&[])),
    (HYLAR_V, Colour::Red, All(&[DEFENSE_TURRETS])),
    (GRAVITON_LASER, Colour::Red, All(&[DEEP_SPACE_CANNON])),
    (HYPER_METABOLISM, Colour::Green, All(&[CYBERNETICS])),
    (GEN_SYNTHESIS, Colour::Green, All(&[HYPER_METABOLISM])),
    (X_89, Colour::Green, Any(&[DEEP_DEFENSE, ASSAULT_CANNON])),
    (TRANSIT_DIODES, Colour::Yellow, All(&[XRD_TRANSPORTERS, MILITARY_ACADEMY])),
    (WAR_SUN_PLANS, Colour::Yellow, WAR_SUN_NEEDS),
];

pub fn install(rules: &mut Builder) {
    for (id, colour, needs) in TREE {
        rules.revise_card(id, |card| card.with_new(Technology { colour, needs }));
    }
    rules.revise_card(FLEET_LOGISTICS, fleet_logistics);
    rules.revise_card(INTEGRATED_ECONOMY, integrated_economy);
    rules.revise_card(BIOPTIC_RECYCLERS, bioptic_recyclers);
}

/// TACS-166
fn fleet_logistics(card: Card) -> Card {
    let summary = "Once in each round, spend 1 strategy counter to return one of your command \
                   counters from the board to your reinforcements.";
    card.rewritten(summary).ruling("It is used on your own turn, and is not an action.").ability(
        Ability::may(While::Held, window::ANY_TIME)
            .when(is_unused)
            .when(targets::has_strategy_counter)
            .choosing("from which system?", |pos, play| items(pos.activated(play.player)))
            .does(|cx, play| {
                use_up(cx, play);
                counters::spend(cx, play.player, Pool::Strategy, 1);
                cx.set_counter(play.player, play.target()?, false);
                Ok(())
            }),
    )
}

/// TACS-170, TACS-171
fn integrated_economy(card: Card) -> Card {
    let summary = "In the production step, a planet without a space dock that you have held since \
                   the round began may produce as many units as it has resources. At any time you \
                   may move command counters among your pools.";
    let rearrange = |window| {
        Ability::may(While::Held, window).when(|pos, play| pos[play.player].pools.total() > 0).does(
            |cx, play| {
                cx.call(limits::ENFORCE.call());
                counters::redistribute(cx, play.player)
            },
        )
    };
    let is_short = |pos: Position, play: &Play| !targets::has_strategy_counter(pos, play);
    card.rewritten(summary)
        .ruling(
            "The limit on units is invented. Moving counters is offered on your turn. While your \
             strategy pool is empty, it is also offered before another player's strategic action \
             and before your space battles.",
        )
        .modify::<PlanetOutput>(While::Held, |pos, _, it, output| {
            let is_settled = pos.holding(it.planet).is_some_and(|held| !held.gained_this_round);
            let by_a_card = pos.is(slot::NEW_DOCKS, false);
            if is_settled && !by_a_card && !board::has_garrison(pos, it.planet, SPACE_DOCK) {
                *output += planet_values(pos, it.planet).resources;
            }
        })
        .ability(rearrange(window::ANY_TIME))
        .ability(rearrange(BEFORE_PRIMARY).when_theirs().when(is_short))
        .ability(rearrange(window::BEFORE_BATTLE).when(targets::is_fighting).when(is_short))
}

/// TACS-182
fn bioptic_recyclers(card: Card) -> Card {
    let recycle = |window| commerce::recycling(window).repeatable().does(commerce::recycle);
    card.rewritten(
        "At any time, discard an action card to gain 2 trade goods or 1 command counter.",
    )
    .ruling("It is offered on your turn, before you produce, and before objectives are scored.")
    .ability(recycle(window::ANY_TIME).also(window::BEFORE_SCORING))
    .ability(recycle(BEFORE_PRODUCTION).when_mine())
    .needing(Level::Empires)
}
