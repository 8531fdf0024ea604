//! Preliminary objectives: a small hidden goal, which earns a player the secret one.

use custodian_engine::Deck;

use crate::common::deeds::{self, watching};
use crate::common::prelude::*;
use crate::common::research;
use crate::common::scoring::{self, Measure, Need::Have, Reward::Points, SCORED};
use crate::common::setup::FirstObjective;
use crate::ti3::base::objectives::{
    BESIDE_REX, DREADNOUGHTS, SPECIALTY_PLANETS, measure, objective, on_the_board,
};
use crate::ti3::empire::objectives::is_doorstep;
use crate::ti3::shards::SHARDS_OF_THE_THRONE;
use crate::ti3::trade;

const ENEMY: CardId = CardId(195);
const INFILTRATOR: CardId = CardId(197);
const INVADER: CardId = CardId(198);
const TRAITOR: CardId = CardId(201);
const CRUISERS_DUE: i32 = 2;

pub static PRELIMINARY_OBJECTIVES: Module = Module {
    name: "preliminary-objectives",
    title: "Preliminary objectives",
    summary: "Start with a hidden objective worth 1 point. Scoring it draws your secret objective.",
    rule: rule("TI3-136"),
    builds_on: &[&SHARDS_OF_THE_THRONE],
    install: |rules| {
        let name = "preliminary objective";
        rules.deck(Deck { id: deck::PRELIMINARY, slug: "preliminary", name, precedence: 4 });
        rules.modify::<FirstObjective>(rule("TI3-136"), |_, _, _, deck| *deck = deck::PRELIMINARY);
        cards().into_iter().for_each(|card| rules.card(card));
    },
};

fn card(id: u16, name: &'static str, summary: &'static str, least: i32, of: Measure) -> Card {
    let promotion = watching(SCORED)
        .when_mine()
        .when(|pos, play| pos.is(slot::CARD, play.card))
        .needing(Level::Turns)
        .does(|cx, play| {
            let rules = cx.rules;
            cx.effects.retain(|note| {
                note.owner != Some(play.player) || rules.card(note.card).deck != deck::PRELIMINARY
            });
            scoring::deal(cx, rule("TI3-136"), play.player, deck::SECRET)
        });
    objective(deck::PRELIMINARY, id, name, Points(1), summary, &[Have(least, of)])
        .ability(promotion)
}

/// Everyone knows who still has such a card, so nothing need be noted for the others.
fn watching_holders(window: Window) -> Ability {
    watching(window).when(|pos, play| pos[play.player].hand_size(deck::PRELIMINARY) > 0)
}

fn cards() -> Vec<Card> {
    let kills = || watching_holders(wreck::UNITS_DESTROYED).when(deeds::is_slayer);
    vec![
        card(
            192,
            "Antagonist",
            "Hold a planet in a system beside an enemy's home system.",
            1,
            OUTPOSTS,
        ),
        card(193, "Commander", "Have 5 dreadnoughts on the board.", 5, DREADNOUGHTS),
        card(194, "Defender", "Have 6 PDS on the board.", 6, CANNONS),
        card(
            ENEMY.0,
            "Enemy",
            "This round, have destroyed 2 enemy cruisers.",
            CRUISERS_DUE,
            CRUISERS,
        )
        .ruling("They may be different players', and PDS fire and your action cards count.")
        .ability(kills().when(|pos, _| pos.is(wreck::KINDS, CRUISER)).does(count_cruisers)),
        card(196, "Explorer", "Control 2 systems beside the Mecatol Rex system.", 2, BESIDE_REX),
        card(
            INFILTRATOR.0,
            "Infiltrator",
            "Have destroyed an enemy's ship in a system beside that enemy's home system.",
            1,
            RAIDS,
        )
        .ruling("It need not have been in this round.")
        .ability(
            kills()
                .when(sank_a_ship_near_home)
                .does(|cx, play| deeds::note(cx, play, Until::Discarded, true)),
        ),
        card(INVADER.0, "Invader", "Hold a planet that an enemy held this round.", 1, SPOILS)
            .ability(
                watching(window::PLANET_LOST).when_mine().when(anybody_holds_one).does(
                    |cx, play| deeds::note(cx, play, Until::RoundEnds, cx.need(slot::PLANET)?),
                ),
            ),
        card(
            199,
            "Researcher",
            "Hold 4 planets with a technology specialty.",
            4,
            SPECIALTY_PLANETS,
        ),
        card(200, "Scientist", "Have 3 yellow technologies.", 3, YELLOW),
        card(TRAITOR.0, "Traitor", "This round, have attacked a trade partner.", 1, BETRAYALS)
            .ruling("To attack is to start a space battle or an invasion.")
            .ability(watching_holders(trade::BETRAYED).when_mine().does(deeds::note_subject)),
    ]
}

fn anybody_holds_one(pos: Position, _: &Play) -> bool {
    pos.players.iter().any(|player| player.hand_size(deck::PRELIMINARY) > 0)
}

fn count_cruisers(cx: &mut Cx, play: &Play) -> Flow {
    for kind in cx.get_all(wreck::KINDS) {
        if kind == CRUISER && deeds::this_round(cx.pos(), ENEMY, play.player) < CRUISERS_DUE {
            deeds::tally(cx, play, Until::RoundEnds, kind.into());
        }
    }
    Ok(())
}

fn sank_a_ship_near_home(pos: Position, _: &Play) -> bool {
    let is_ship = |kind| {
        !matches!(
            pos.rules.unit(kind).class,
            UnitClass::Ground | UnitClass::Structure | UnitClass::Passenger
        )
    };
    let scene = pos.get(slot::SUBJECT).zip(pos.get(wreck::SITE).and_then(Item::get));
    scene.is_some_and(|(owner, hex)| is_doorstep(pos, owner, hex))
        && pos.get_all(wreck::KINDS).into_iter().any(is_ship)
}

const OUTPOSTS: Measure = on_the_board("planets beside an enemy's home", |pos, player| {
    let (enemies, systems) =
        (board::opponents(pos, player), pos.planets_of(player).filter_map(|it| pos.system_of(it)));
    count(systems.filter(|&hex| enemies.iter().any(|&it| is_doorstep(pos, it, hex))))
});
const CANNONS: Measure = on_the_board("PDS", |pos, player| count(board::owned(pos, player, PDS)));
const CRUISERS: Measure = on_the_board("enemy cruisers destroyed this round", |pos, player| {
    deeds::this_round(pos, ENEMY, player)
});
const RAIDS: Measure = on_the_board("a ship destroyed beside its home", |pos, player| {
    count(deeds::noted(pos, INFILTRATOR, player, Until::Discarded))
});
const SPOILS: Measure = on_the_board("planets that an enemy held this round", |pos, player| {
    let losses = || pos.effects_of(INVADER, Face::Note).filter(|it| it.owner != Some(player));
    count(pos.planets_of(player).filter(|&planet| losses().any(|it| it.names(planet))))
});
const YELLOW: Measure = measure("yellow technologies", |pos, player| {
    count(research::known(pos, player).filter(|(_, it)| it.colour == Colour::Yellow))
});
const BETRAYALS: Measure = on_the_board("a trade partner attacked this round", |pos, player| {
    deeds::this_round(pos, TRAITOR, player)
});
