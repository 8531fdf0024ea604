//! Where artifacts go, and how one is found in open space.

use custodian_engine::CHOOSE;

use super::{STAR_BY_STAR, is_duel};
use crate::ascension::LATER_EDITION;
use crate::common::galaxy::tokens::{self, Place, Token};
use crate::common::limits::ENFORCE;
use crate::common::prelude::*;
use crate::common::setup::SETUP;
use crate::common::{movement, planets};
use crate::ti3::options::exploration::NEXUS;
use crate::ti3::options::exploration::artifacts::{self, ARTIFACT, ARTIFACTS};

const RULE: Citation = rule("TI3-124");

pub fn install(rules: &mut Builder) {
    if rules.has(&ARTIFACTS) {
        let hide = Step::new("artifacts", "Place artifacts", RULE, hide);
        rules.replace_step(SETUP, hide.needing(Level::Empires));
        let find = Step::unseen("adrift", find_in_space).needing(Level::Board);
        rules.insert_after(ENFORCE, "enforce", find);
    }
}

/// The later edition's Star by Star allows more places (SAL-202, SAL-203).
fn is_lenient(pos: Position) -> bool {
    pos.rules.has(&STAR_BY_STAR) && pos.rules.has(&LATER_EDITION)
}

fn system_of(pos: Position, place: Place) -> Option<Hex> {
    match place {
        Place::Space(hex) => Some(hex),
        Place::Planet(planet) => pos.system_of(planet),
    }
}

fn sites(pos: Position) -> Vec<Place> {
    let is_open = |&hex: &Hex| {
        let is_bare = pos.tile(hex).is_some_and(|tile| tile.planets.is_empty());
        is_lenient(pos) && is_bare && movement::check_entry(pos, hex).is_ok()
    };
    pos.planets().map(Place::from).chain(pos.hexes().filter(is_open).map(Place::from)).collect()
}

fn check_site(pos: Position, place: Place) -> Result<(), Block> {
    let is_rex = planets::mecatol_rex(pos).map(Place::from) == Some(place);
    require(!is_rex, RULE, "Mecatol Rex takes no artifact")?;
    let system = system_of(pos, place);
    if let Some(hex) = system {
        require(!board::is_home(pos, hex), RULE, "It is in a home system")?;
        let homes = count(board::adjacent(pos, hex).filter(|&it| board::is_home(pos, it)));
        match is_lenient(pos) {
            true => require(homes != 1, rule("SAL-203"), "It is next to only one home system")?,
            false => require(homes == 0, RULE, "It is next to a home system")?,
        }
    }
    let is_there =
        |it: &Token| it.place == place || system.is_some() && system_of(pos, it.place) == system;
    let is_free = !pos.tokens.iter().any(|token| token.deck == ARTIFACT && is_there(token));
    require(is_free, RULE, "Its system has an artifact already")
}

/// A map that shows artifacts of its own gets no more.
fn hide(cx: &mut Cx) -> Flow {
    let is_first = cx.tokens.iter().all(|token| token.deck != ARTIFACT);
    let placers =
        |pos: Position| if is_first { pos.clockwise_from(pos.speaker) } else { Vec::new() };
    let Some(player) = cx.next_of(placers) else { return Ok(()) };
    if is_first && is_duel(cx.pos()) {
        hide_for_two(cx);
    }
    let answer = cx.ask(|pos| {
        let (sites, home) = (sites(pos), pos.doorstep(player));
        let away = |&place: &Place| Some(system_of(pos, place)?.distance(home?));
        let open = sites.iter().copied().filter(|&place| check_site(pos, place).is_ok());
        let nearest = open.filter(|it| away(it).is_some()).min_by_key(away);
        Prompt::pick(player, CHOOSE, RULE, "Where does your artifact go?")
            .offering(sites.iter().map(|&it| Candidate::new(it).checked(check_site(pos, it))))
            .between(1, 1)
            .suggesting_up_to(nearest.map(|place| (place.into(), 1)))
    })?;
    if let Some(place) = answer.first().map(Place::Planet).or(answer.first().map(Place::Space)) {
        cx.put_token(Token::face_down(ARTIFACT, place));
        cx.log(RULE, msg!("{} puts an artifact at {}", player, place));
    }
    Ok(())
}

/// On Mallice and in the centre, where they can be.
fn hide_for_two(cx: &mut Cx) {
    let pos = cx.pos();
    let is_due = |hex: Hex| hex == Hex::CENTRE || pos.tile(hex).is_some_and(|it| it.id == NEXUS);
    let mut due = sites(pos);
    due.retain(|&place| system_of(pos, place).is_some_and(is_due));
    for place in due {
        if check_site(cx.pos(), place).is_ok() {
            cx.put_token(Token::face_down(ARTIFACT, place));
            cx.log(rule("SA4-327"), msg!("An artifact goes at {}", place));
        }
    }
}

/// As a trade station, it goes to the only player with ships there.
fn find_in_space(cx: &mut Cx) -> Flow {
    let adrift = tokens::hidden(cx.pos(), ARTIFACT).filter_map(|it| Item::from(it.place).get());
    for hex in adrift.collect::<Vec<Hex>>() {
        let finder = board::ships(cx.pos(), hex).next().map(|ship| ship.owner);
        if finder.is_some_and(|player| board::enemy_fleet(cx.pos(), player, hex).is_none()) {
            artifacts::pass_to(cx, hex.into(), finder)?;
        }
    }
    Ok(())
}
