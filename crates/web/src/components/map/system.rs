//! One hex of the map: its anomaly, planets, wormholes, tokens, fleets and command counters.

use custodian_engine::{Anomaly, Planet, Refresh, TileKind, Trait, Wormhole};
use custodian_rules::sheet::{Yield, planet_values, refresh_ability};
use custodian_table::{Hex, PlayerId};
use yew::prelude::*;

use super::layout::{self, INLAY, OUTLINE};
use super::{Chart, description, locations, pieces, tokens};
use crate::asking::Spot;
use crate::components::icon::{colour_of, emblem_path, silhouette_path};

/// How many planets and wormholes a hex has room for at full size.
const BODIES: usize = 3;

pub fn system(chart: &Chart, hex: Hex) -> Html {
    let pos = chart.scene.pos();
    let tile = pos.tile(hex);
    let planets = tile.map_or(&[][..], |tile| &tile.planets);
    let mut wormholes = pos.wormholes(hex);
    let crowded_out =
        wormholes.split_off(wormholes.len().min(BODIES.saturating_sub(planets.len())));
    let small = |it| html! { <g transform="scale(.5)">{ wormhole(it) }</g> };
    let bodies = planets.len() + wormholes.len();
    let fleet_owner = pos.units.at(hex).find(|unit| unit.in_space()).map(|unit| unit.owner);
    let place = |index: usize, body: Html| {
        let (at, percent) = layout::body(index, bodies, fleet_owner.is_some());
        html! { <g transform={layout::scaled(at, percent)}>{ body }</g> }
    };
    let drawn = planets.iter().map(|it| planet(chart, hex, it));
    let drawn = drawn.chain(wormholes.iter().map(|&it| wormhole(it)));
    let home_of = pos.native(hex);
    let holder = home_of.or(fleet_owner).or_else(|| sole_owner(chart, hex));
    let class = classes!(
        "system",
        chart.system_state(hex),
        tile.is_none().then_some("unlaid"),
        tile.is_some_and(|tile| tile.kind == TileKind::Centre).then_some("centre"),
        home_of.map(|_| "home"),
        hex.is_off_board().then_some("outlying"),
    );
    let tap = chart.taps(Spot::System(hex));
    let name = chart.scene.title(hex);
    html! {
        <g
            key={address(hex)}
            {class}
            transform={layout::at(chart.layout.centre(hex))}
            role="button"
            tabindex={if chart.is_tab_stop(hex) { "0" } else { "-1" }}
            data-hex={address(hex)}
            aria-label={name}
            aria-description={description::of(chart, hex)}
            onclick={tap}
            onkeydown={chart.keys(hex)}
            oncontextmenu={chart.inspects(hex)}
        >
            <path class="space" d={OUTLINE} />
            { pos.anomaly(hex).map(anomaly) }
            if let Some(holder) = holder {
                <path class={classes!("territory", colour_of(holder))} d={INLAY} />
            }
            <path class="edge" d={OUTLINE} />
            { locations::belts(pos, hex) }
            if let Some(location) = locations::location(pos, hex) {
                { location }
            } else if bodies == 0 && !hex.is_off_board() {
                <text class="coordinates" y="74">{ hex.address() }</text>
            }
            if let Some(number) = tile.and_then(|tile| tile.number) {
                <text class="tile-number" x="-79" y="-8">{ number }</text>
            }
            { for drawn.enumerate().map(|(index, body)| place(index, body)) }
            { tokens::in_space(chart, hex, crowded_out.into_iter().map(small).collect()) }
            { pieces::fleets(chart, hex, bodies > 0) }
            { counters(pos.system(hex).map_or(&[], |system| &system.counters)) }
        </g>
    }
}

/// What tells a system from the others in the page.
pub fn address(hex: Hex) -> String {
    format!("{},{}", hex.q, hex.r)
}

fn sole_owner(chart: &Chart, hex: Hex) -> Option<PlayerId> {
    let pos = chart.scene.pos();
    let mut owners = pos.planets_in(hex).filter_map(|planet| pos.owner(planet));
    owners.next().filter(|&first| owners.all(|owner| owner == first))
}

fn planet(chart: &Chart, hex: Hex, planet: &Planet) -> Html {
    let spot = Spot::Planet(hex, planet.id);
    let holding = chart.scene.table.holding(planet.id);
    let Yield { resources, influence } = planet_values(chart.scene.pos(), planet.id);
    let class = classes!(
        "planet",
        match planet.nature {
            Some(Trait::Cultural) => "ocean",
            Some(Trait::Hazardous) => "rust",
            Some(Trait::Industrial) => "moss",
            None if chart.scene.pos().tile(hex).is_some_and(|it| it.number.is_some()) => "ochre",
            None => ["ochre", "ocean", "moss", "rust", "ice"][planet.id.index() % 5],
        },
        holding.map(|held| colour_of(held.owner)),
        holding.map(|held| if held.exhausted { "held exhausted" } else { "held" }),
        chart.state(spot),
    );
    let ability = refresh_ability(chart.scene.pos(), planet.id);
    // A refresh ability takes the first place on the rim.
    let specialties = planet.specialties.iter().zip(i32::from(ability.is_some())..).map(|(colour, index)| {
        let transform = layout::at((21 + 4 * index, -19 + 15 * index));
        html! {
            <g class={classes!("specialty", colour.name())} {transform}>
                <circle r="8" /><text y="4">{ colour.name().get(..1).map(str::to_uppercase) }</text>
            </g>
        }
    });
    html! {
        <g {class} onclick={chart.taps(spot)}>
            <circle class="halo" r="31" />
            if planet.is_station {
                <path class="globe" d="M-18-22h36l9 12v20l-9 12h-36l-9-12v-20z" />
            } else {
                <circle class="globe" r="26" />
                <circle class="shade" r="25" />
            }
            <path class="divide" d={if planet.nature.is_some() { "M0-13v22" } else { "M0-13v26" }} />
            if let Some(nature) = planet.nature {
                <text class="trait" y="21">{ nature.name().get(..1).map(str::to_uppercase) }</text>
            }
            <text class="resources" x="-11" y="8">{ resources }</text>
            <text class="influence" x="11" y="8">{ influence }</text>
            { for specialties }
            { ability.map(|it| refresh(chart, it)) }
            { tokens::on_planet(chart, planet.id) }
            if let Some(held) = holding {
                <path class="flag" d={emblem_path(held.owner)} transform="translate(-21 -19) scale(.85)" />
            }
            <text class={classes!("name", (planet.name.len() > 9).then_some("long"))} y="42">{ planet.name }</text>
            { pieces::garrison(chart, planet.id) }
        </g>
    }
}

/// What a planet can be exhausted for: a unit's silhouette, or so many trade goods.
fn refresh(chart: &Chart, ability: Refresh) -> Html {
    let picture = match ability {
        Refresh::Goods(amount) => html! { <text y="4">{ format!("+{amount}") }</text> },
        Refresh::Card(_) => html! { <text y="4">{ "★" }</text> },
        Refresh::Units(_, kind) => {
            let (d, _) = silhouette_path(chart.scene.rules.unit(kind).shape);
            html! { <path {d} transform="scale(.72)" /> }
        }
    };
    html! { <g class="refresh" transform="translate(22 -20)"><circle r="10" />{ picture }</g> }
}

fn wormhole(wormhole: Wormhole) -> Html {
    let (class, letter) = match wormhole {
        Wormhole::Alpha => ("wormhole alpha", "α"),
        Wormhole::Beta => ("wormhole beta", "β"),
        Wormhole::Gamma => ("wormhole delta", "γ"),
        Wormhole::Delta => ("wormhole delta", "δ"),
    };
    html! {
        <g {class}>
            <circle r="26" /><circle r="20" /><circle r="14" />
            <text y="6">{ letter }</text>
        </g>
    }
}

fn anomaly(anomaly: Anomaly) -> Html {
    const ROCKS: &str = "M-58-22l12-12 15 4 3 14-11 10-15-3zM8-56l13-5 10 9-4 12-15 1zM38-14l17-7 14 11-3 17-18 5-11-11z\
        M-16 8l10-7 11 6-2 12-13 3zM-52 28l10-4 7 8-6 9-11-3zM18 38l12-4 8 9-5 10-13-2zM-24-58l7-3 5 6-5 6-7-2z\
        M2-22l6-2 4 5-4 5-6-2zM-20 46l6-2 4 5-4 5-6-2zM-76 2l5-2 4 4-3 5-6-2zM50 30l5-2 4 4-3 5-6-2z";
    const BOLTS: &str = "M-42-52l-16 30 18-4-14 34M14-62L-6-18l22-6L-8 36M56-30L40 0l17-3-19 42";
    let picture = match anomaly {
        Anomaly::AsteroidField => html! { <path class="rocks" d={ROCKS} /> },
        Anomaly::Nebula => html! {
            <g class="nebula">
                <ellipse cx="-18" cy="-14" rx="66" ry="52" /><ellipse cx="22" cy="18" rx="62" ry="50" />
            </g>
        },
        Anomaly::Supernova => html! { <circle class="supernova" r="80" /> },
        Anomaly::IonStorm => html! { <g class="ion-storm"><circle r="80" /><path d={BOLTS} /></g> },
        Anomaly::GravityRift => html! {
            <g class="rift"><circle r="70" /><circle r="52" /><circle r="34" /><circle r="16" /></g>
        },
    };
    html! { <>{ picture }<path class="hazard" d={INLAY} /></> }
}

/// Command counters lie along the top edge.
fn counters(owners: &[PlayerId]) -> Html {
    let first = -(owners.len() as i32 - 1) * 10;
    let counter = |(&owner, index): (&PlayerId, i32)| {
        html! {
            <g class={classes!("counter", colour_of(owner))} transform={layout::at((first + 20 * index, -74))}>
                <rect x="-10" y="-10" width="20" height="20" rx="5" />
                <path d={emblem_path(owner)} transform="scale(.65)" />
            </g>
        }
    };
    owners.iter().zip(0..).map(counter).collect()
}
