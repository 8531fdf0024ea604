//! Domain counters that lie face up from the start.

use custodian_engine::CHOOSE;

use crate::ascension::galaxy::is_preset;
use crate::ascension::{LATER_EDITION, PATCH, VERSION_4};
use crate::common::galaxy::tokens::Token;
use crate::common::prelude::*;
use crate::common::setup::{Playable, SETUP};
use crate::ti3::base::races::L1Z1X;
use crate::ti3::empire::races::{SAAR, WINNU};
use crate::ti3::options::exploration::distant_suns::{self, DISTANT_SUNS};
use crate::ti3::options::exploration::landfall::{self, DOMAIN};

const RULE: Citation = rule("SA4-205");
const SUMMARY: &str =
    "Every domain counter lies face up from the start. On a built galaxy, the players place them.";

/// What the two editions' options share.
static FACE_UP: Module = Module {
    name: "face-up-domains",
    title: "Face-up domain counters",
    summary: SUMMARY,
    rule: RULE,
    builds_on: &[&PATCH, &DISTANT_SUNS],
    install: |rules| {
        rules.amends_all();
        rules.insert_after(
            SETUP,
            "map",
            Step::new("open-domains", "Deal domain counters face up", RULE, deal)
                .needing(Level::Board),
        );
        rules.replace_step(
            SETUP,
            Step::new("domains", "Place domain counters", RULE, place).needing(Level::Board),
        );
    },
};

pub static OPEN_DOMAINS: Module = Module {
    name: "open-domains",
    title: "Open domain counters",
    summary: SUMMARY,
    rule: RULE,
    builds_on: &[&VERSION_4, &FACE_UP],
    install: |_| {},
};

pub static ANCIENT_EMPIRE: Module = Module {
    name: "ancient-empire",
    title: "Ancient Empire",
    summary: SUMMARY,
    rule: RULE,
    builds_on: &[&LATER_EDITION, &FACE_UP],
    install: |_| {},
};

pub static NO_SETTLERS: Module = Module {
    name: "barred-races",
    title: "No Saar, Winnu or L1Z1X",
    summary: "Bars the three races that gain most from face-up domain counters.",
    rule: rule("SA4-208"),
    builds_on: &[&PATCH],
    install: |rules| {
        rules.forbid::<Playable>(rule("SA4-208"), "The players have barred it", |_, _, it| {
            [SAAR, WINNU, L1Z1X].contains(&it.race)
        });
    },
};

/// The planets that have yet to get a counter.
fn bare(pos: Position) -> Vec<PlanetId> {
    let mut planets = distant_suns::wild(pos);
    planets.retain(|&planet| landfall::counters_on(pos, planet).is_empty());
    planets
}

fn draw(cx: &mut Cx, player: PlayerId, planet: PlanetId, text: Message) -> Flow<Option<CardId>> {
    let lots = landfall::lots(cx.pos(), player, planet);
    cx.draw_lot(player, text, &lots)
}

fn deal(cx: &mut Cx) -> Flow {
    let planets = |pos: Position| if is_preset(pos) { bare(pos) } else { Vec::new() };
    if let Some(planet) = cx.next_of(planets)
        && let Some(card) = draw(cx, cx.speaker, planet, msg!("Which counter lies on {}?", planet))?
    {
        cx.put_token(Token::face_up(DOMAIN, card, planet));
    }
    Ok(())
}

/// The first planet that is left is suggested, since any random counter is as likely there.
fn place(cx: &mut Cx) -> Flow {
    let (order, planets) = (cx.pos().play_order(), bare(cx.pos()));
    let placed = distant_suns::wild(cx.pos()).len() - planets.len();
    let Some((&player, &first)) = order.iter().cycle().nth(placed).zip(planets.first()) else {
        return Ok(());
    };
    let Some(card) = draw(cx, player, first, msg!("Which domain counter do you draw?"))? else {
        return Ok(());
    };
    let answer = cx.ask(|pos| {
        let free = bare(pos);
        let site = |it| {
            Candidate::new(it).checked(require(
                free.contains(&it),
                RULE,
                "It has a counter already",
            ))
        };
        Prompt::pick(player, CHOOSE, RULE, msg!("On which planet do you put {}?", card))
            .offering(distant_suns::wild(pos).into_iter().map(site))
            .suggesting_up_to([(first.into(), 1)])
    })?;
    if let Some(planet) = answer.first::<PlanetId>() {
        cx.log(RULE, msg!("{} puts {} on {}", player, card, planet));
        cx.put_token(Token::face_up(DOMAIN, card, planet));
        cx.repeat();
    }
    Ok(())
}
