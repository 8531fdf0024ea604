//! Setting up under the patch: seats, races, auctions and maps.

mod artifacts;
pub mod auction;
mod bidding;
mod locations;
pub mod maps;
mod pacts;
mod races;
mod resource_limits;
mod seating;
mod secrets;
mod star_by_star;
mod two_players;

use custodian_engine::Deck;
use custodian_table::DeckId;

pub use self::bidding::bid_on;
pub use self::maps::is_preset;
pub use self::star_by_star::STAR_BY_STAR;
pub use self::two_players::is_duel;
use super::Chapter;
use crate::common::prelude::*;
use crate::common::setup::SETUP;

/// What the set-up puts on the table or has to remember.
const SET_UP: DeckId = DeckId(29);

pub const CHAPTER: Chapter = Chapter { shared, version_4: |_| {}, later };

pub static OPTIONS: &[&Module] = &[
    &seating::RESEATING,
    &auction::HIGHER_BIDS,
    &secrets::SECOND_BOX,
    &resource_limits::NO_RESOURCE_LIMITS,
    &two_players::NO_EMPTY_ARTIFACTS,
    &two_players::FEWER_EMPTY_ARTIFACTS,
    &STAR_BY_STAR,
    &star_by_star::DOUBLED_CUSTODIANS,
    &pacts::PACTS,
];

fn shared(rules: &mut Builder) {
    rules.players(2..=8);
    rules.deck(Deck { id: SET_UP, slug: "set-up", name: "set-up marker", precedence: 4 });
    let step = |name, title, id, run| Step::new(name, title, rule(id), run);
    for step in [
        step("seats", "Roll for seats", "SA4-004", seating::roll),
        step("objectives", "Deal secret objectives", "SA4-005", secrets::deal),
    ] {
        rules.insert_before(SETUP, "races", step);
    }
    rules.replace_step(SETUP, step("races", "Pick races", "SA4-006", races::pick));
    for step in [
        step("draws", "Deal the other races", "SA4-007", races::deal),
        step("map", "Lay the galaxy", "SA4-027", locations::lay_galaxy),
        step("locations", "Bid for starting locations", "SA4-345", locations::allot),
    ] {
        rules.insert_before(SETUP, "homes", step);
    }
    rules.remove_step(SETUP, "homes");
    rules.replace_step(SETUP, step("speaker", "Bid for the Speaker", "SA4-013", auction::call));
    rules.replace_step(SETUP, Step::unseen("galaxy", two_players::thin_artifacts));
    rules.insert_before(SETUP, "forces", step("reveal", "Show the races", "SA4-023", races::show));
    let keep = step("secrets", "Keep a secret objective", "SA4-024", secrets::keep);
    rules.replace_step(SETUP, keep);
    for install in [
        races::install,
        secrets::install,
        locations::install,
        bidding::install,
        auction::install,
        artifacts::install,
        two_players::install,
        maps::install,
    ] {
        install(rules);
    }
}

fn later(rules: &mut Builder) {
    resource_limits::install(rules);
    star_by_star::close_homes(rules, rule("SAL-048"));
}

/// Goods that are won in the set-up. They count at every tracking level, as they are added up.
fn award(cx: &mut Cx, rule: Citation, player: PlayerId, goods: i32) {
    if goods > 0 {
        cx[player].goods += goods;
        cx.log(rule, msg!("{} gains {} trade good{s}", player, goods));
    }
}
