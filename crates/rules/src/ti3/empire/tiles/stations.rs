//! Trade stations, which are held from space.

use crate::common::landing::Invade;
use crate::common::limits::ENFORCE;
use crate::common::planets::{self, Gained};
use crate::common::prelude::*;

const RULE: Citation = rule("TI3-D6.13");

pub fn install(rules: &mut Builder) {
    rules.forbid::<Invade>(RULE, "Nothing lands on a trade station", |pos, _, it| {
        pos.rules.planet(it.planet).is_station
    });
    rules.modify::<pieces::RoomOn>(RULE, |pos, _, it, room| {
        *room *= i32::from(!pos.rules.planet(it.planet).is_station);
    });
    rules.insert_after(ENFORCE, "enforce", Step::unseen("stations", claim).needing(Level::Board));
}

/// The only player with ships in a station's system.
fn occupier(pos: Position, station: PlanetId) -> Option<PlayerId> {
    let mut owners = board::ships(pos, pos.system_of(station)?).map(|ship| ship.owner);
    owners.next().filter(|&first| owners.all(|owner| owner == first))
}

fn claim(cx: &mut Cx) -> Flow {
    for station in cx.rules.planets().filter(|it| it.is_station).map(|it| it.id) {
        if let Some(player) =
            occupier(cx.pos(), station).filter(|&it| cx.owner(station) != Some(it))
        {
            planets::take(cx, RULE, player, station, Gained::ByCard);
        }
    }
    Ok(())
}
