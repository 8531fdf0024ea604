//! The public objectives of Shattered Empire. They are printed without names, so those are ours.

use crate::common::deeds::{self, watching};
use crate::common::prelude::*;
use crate::common::production::Blockaded;
use crate::common::scoring::Need::{Have, PayCounters, PayEach, PayEither};
use crate::common::scoring::Reward::{Points, Victory};
use crate::common::scoring::{self, Measure};
use crate::common::{combat, planets, voting};
use crate::ti3::base::objectives::{
    self as base, COLONIES, DEEPEST_COLOUR, IMPERIUM_REX, PAIRED_COLOURS, REX, measure, neighbours,
    objective, on_the_board,
};
use crate::ti3::empire::SHATTERED_EMPIRE;
use crate::ti3::empire::objectives::{controlled, is_home_of};

const THREE_PLANETS: CardId = CardId(173);
/// These two keep the notes for their stage I counterparts as well.
const TWO_INVASIONS: CardId = CardId(187);
const TWO_BATTLES: CardId = CardId(188);
const RAZE_A_DOCK: CardId = CardId(189);

pub static VARIANT_OBJECTIVES: Module = Module {
    name: "variant-objectives",
    title: "Variant objectives",
    summary: "The public objectives of Shattered Empire, which reward war, replace the base ones.",
    rule: rule("TI3-122"),
    builds_on: &[&SHATTERED_EMPIRE],
    install: |rules| {
        for card in base::cards() {
            if card.deck != deck::SECRET && card.id != IMPERIUM_REX {
                rules.remove_card(card.id);
            }
        }
        add_cards(rules);
    },
};

pub fn add_cards(rules: &mut Builder) {
    stage_one().into_iter().chain(stage_two()).for_each(|card| rules.card(card));
}

fn stage_one() -> Vec<Card> {
    let card =
        |id, name, summary, need| objective(deck::STAGE_ONE, id, name, Points(1), summary, &[need]);
    vec![
        card(
            THREE_PLANETS.0,
            "Take Three Planets",
            "This round, have taken 3 planets.",
            Have(3, TAKEN),
        )
        .ruling("A planet counts once, even if you have lost it again.")
        .ability(watching(window::PLANET_LOST).when_mine().when(was_new).does(note_planet)),
        card(174, "Rule Mecatol Rex", "Hold Mecatol Rex.", Have(1, REX)),
        card(
            175,
            "Outweigh Each Neighbour",
            "Have more influence on your planets than each of your neighbours.",
            Have(1, INFLUENCE_LEAD),
        ),
        card(
            176,
            "Three Pairs",
            "Have 2 technologies in each of 3 colours.",
            Have(3, PAIRED_COLOURS),
        ),
        card(
            177,
            "Mixed Tribute",
            "Pay 4 trade goods, 3 resources and 3 influence.",
            PayEach { goods: 4, resources: 3, influence: 3 },
        ),
        card(178, "Ten of Either", "Pay 10 resources or 10 influence.", PayEither(10)),
        card(
            179,
            "Three Counters",
            "Pay 3 counters from your command and strategy pools.",
            PayCounters(3),
        ),
        card(
            180,
            "Storm a Planet",
            "This round, have taken by invasion a planet that an enemy ground force defended.",
            Have(1, STORMED),
        )
        .ruling("The Custodians and the forces of a domain counter are not enemies."),
        card(
            181,
            "Win a Battle",
            "This round, have won a space battle against 3 or more enemy ships.",
            Have(1, BATTLES),
        )
        .ruling(
            "You win if only you have ships left there. The ships are counted as the battle \
             begins: fighters count, and those lost to PDS fire do not.",
        ),
        card(182, "Blockade a Dock", "Be blockading an enemy space dock.", Have(1, BLOCKADES)),
    ]
}

fn stage_two() -> Vec<Card> {
    let card = |id, name, reward, summary, needs: &[_]| {
        objective(deck::STAGE_TWO, id, name, reward, summary, needs)
    };
    vec![
        card(
            183,
            "The Inner Systems",
            Points(2),
            "Control the Mecatol Rex system and 3 systems beside it.",
            &[Have(1, CENTRE), Have(3, base::BESIDE_REX)],
        ),
        card(
            184,
            "Five of a Colour",
            Points(2),
            "Have 5 technologies of one colour.",
            &[Have(5, DEEPEST_COLOUR)],
        ),
        card(
            185,
            "Twenty of Either",
            Points(2),
            "Pay 20 resources or 20 influence.",
            &[PayEither(20)],
        ),
        card(
            186,
            "Six Counters",
            Points(2),
            "Pay 6 counters from your command and strategy pools.",
            &[PayCounters(6)],
        ),
        card(
            TWO_INVASIONS.0,
            "Storm Two Planets",
            Points(2),
            "This round, have taken by invasion 2 planets, each defended by an enemy ground force.",
            &[Have(2, STORMED)],
        )
        .ability(
            watching(window::INVADED)
                .when(meets_a_garrison)
                .does(|cx, play| deeds::note(cx, play, Until::ActionEnds, cx.need(slot::PLANET)?)),
        )
        .ability(
            watching(wreck::UNITS_DESTROYED)
                .when(deeds::is_slayer)
                .when(was_a_garrison)
                .does(|cx, play| deeds::note(cx, play, Until::ActionEnds, cx.need(wreck::SITE)?)),
        )
        .ability(watching(window::PLANET_GAINED).when_mine().when(was_stormed).does(note_planet)),
        card(
            TWO_BATTLES.0,
            "Win Two Battles",
            Points(2),
            "This round, have won space battles in 2 systems, each against 3 or more enemy ships.",
            &[Have(2, BATTLES)],
        )
        .ability(
            watching(window::BEFORE_BATTLE)
                .when(faces_a_fleet)
                .does(|cx, play| deeds::note(cx, play, Until::ActionEnds, cx.need(slot::SYSTEM)?)),
        )
        .ability(
            watching(window::AFTER_COMBAT)
                .when(beat_a_fleet)
                .does(|cx, play| deeds::note(cx, play, Until::RoundEnds, cx.need(slot::SYSTEM)?)),
        ),
        card(
            RAZE_A_DOCK.0,
            "Raze a Dock",
            Points(2),
            "This round, have destroyed an enemy space dock at the end of a combat.",
            &[Have(1, RAZED)],
        )
        .ruling(
            "A dock that falls with its planet counts, and so does one in space that your fleet \
             overruns. One that a card destroys does not.",
        )
        .ability(
            watching(wreck::UNITS_DESTROYED)
                .when(deeds::razed_a_dock)
                .when(|pos, _| pos.get(wreck::CAUSE).is_none())
                .does(deeds::note_subject),
        ),
        card(
            190,
            "Eleven Planets",
            Points(3),
            "Hold 11 planets outside your home system.",
            &[Have(11, COLONIES)],
        ),
        card(
            191,
            "Two Sieges",
            Victory,
            "Have 4 ships other than fighters in each of 2 opponents' home systems. You win the \
             game.",
            &[Have(2, SIEGES)],
        )
        .unverified(
            "No source says whether the 4 ships are needed in each system or in all. We ask for 4 \
             in each.",
        ),
    ]
}

fn note_planet(cx: &mut Cx, play: &Play) -> Flow {
    deeds::note(cx, play, Until::RoundEnds, cx.need(slot::PLANET)?)
}

/// The planets that a player still holds say themselves that they are new.
fn was_new(pos: Position, _: &Play) -> bool {
    let may_be_scored = pos.in_play.contains(&THREE_PLANETS) || scoring::unrevealed(pos)[0] > 0;
    pos.is(planets::BRIEFLY_HELD, true) && may_be_scored
}

fn meets_a_garrison(pos: Position, play: &Play) -> bool {
    pos.is(slot::ATTACKER, play.player)
        && pos.get(slot::PLANET).is_some_and(|it| board::has_garrison(pos, it, GROUND_FORCE))
}

/// Those that fall to a card or a bombardment in the same action defended it too (TI3-D18.4).
fn was_a_garrison(pos: Position, _: &Play) -> bool {
    let is_troop = |kind| pos.rules.unit(kind).counts_as.unwrap_or(kind) == GROUND_FORCE;
    pos.is(wreck::AT_HOME, true) && pos.get_all(wreck::KINDS).into_iter().any(is_troop)
}

fn was_fought_for(pos: Position, play: &Play, place: Option<Item>) -> bool {
    place.is_some_and(|it| {
        deeds::noted(pos, play.card, play.player, Until::ActionEnds).contains(&it)
    })
}

fn was_stormed(pos: Position, play: &Play) -> bool {
    pos.is(slot::BY_LANDING, true)
        && was_fought_for(pos, play, pos.get(slot::PLANET).map(Item::from))
}

fn faces_a_fleet(pos: Position, play: &Play) -> bool {
    let battle = combat::foe(pos, play.player).zip(pos.get(slot::SYSTEM));
    combat::is_fighting(pos, play.player)
        && battle.is_some_and(|(foe, hex)| count(board::fleet(pos, foe, hex)) >= 3)
}

fn beat_a_fleet(pos: Position, play: &Play) -> bool {
    pos.is(slot::WINNER, play.player)
        && pos.get(slot::PLANET).is_none()
        && was_fought_for(pos, play, pos.get(slot::SYSTEM).map(Item::from))
}

const TAKEN: Measure = on_the_board("planets taken this round", |pos, player| {
    let lost = deeds::noted(pos, THREE_PLANETS, player, Until::RoundEnds);
    let kept = pos.holdings.iter().filter(|it| it.owner == player && it.gained_this_round);
    count(lost) + count(kept.filter(|it| !lost.contains(&it.planet.into())))
});
const INFLUENCE_LEAD: Measure = measure("influence more than each neighbour", |pos, player| {
    let total = |player| voting::total_influence(pos, player);
    (total(player) - neighbours(pos, player).map(total).fold(0, i32::max)).max(0)
});
const STORMED: Measure = on_the_board("defended planets taken this round", |pos, player| {
    deeds::this_round(pos, TWO_INVASIONS, player)
});
const BATTLES: Measure =
    on_the_board("systems won this round against 3 or more ships", |pos, player| {
        deeds::this_round(pos, TWO_BATTLES, player)
    });
const RAZED: Measure = on_the_board("enemy docks destroyed in combat this round", |pos, player| {
    deeds::this_round(pos, RAZE_A_DOCK, player)
});
const BLOCKADES: Measure = on_the_board("enemy docks blockaded", |pos, player| {
    count(pos.units.iter().filter(|dock| {
        dock.kind == SPACE_DOCK
            && board::enemy_fleet(pos, dock.owner, dock.system) == Some(player)
            && pos.value(&Blockaded { player: dock.owner, system: dock.system }, true)
    }))
});
const CENTRE: Measure = on_the_board("the Mecatol Rex system controlled", |pos, player| {
    controlled(pos, player).any(|hex| hex == Hex::CENTRE).into()
});
const SIEGES: Measure = on_the_board("enemy homes with 4 of your ships", |pos, player| {
    let besieged = |&other: &PlayerId| {
        pos.hexes().any(|hex| {
            is_home_of(pos, other, hex) && count(board::capital_ships(pos, player, hex)) >= 4
        })
    };
    count(board::opponents(pos, player).into_iter().filter(besieged))
});
