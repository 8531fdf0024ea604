//! Tokens on the map. Each is drawn from the marker on its card.

use custodian_engine::{Anomaly, Glyph, Marker, Wormhole};
use custodian_rules::sheet;
use custodian_table::{CardId, Hex, Item, PlanetId, Token};
use yew::prelude::*;

use super::{Chart, layout};
use crate::components::icon::colour_of;

/// Round the lower edge of a globe.
const ON_A_PLANET: [(i32, i32); 3] = [(-24, 17), (24, 17), (0, -27)];
/// In the side corners of a hex, and on down its edges.
const IN_SPACE: [(i32, i32); 6] = [(-77, 8), (77, 8), (-68, 32), (68, 32), (-55, 57), (55, 57)];

const fn outline(glyph: Glyph) -> (&'static str, &'static str) {
    match glyph {
        Glyph::Disc => ("disc", "M-11 0a11 11 0 1 0 22 0 11 11 0 1 0-22 0"),
        Glyph::Warning => ("warning", "M-5-12H5l7 7V5l-7 7H-5l-7-7V-5z"),
        Glyph::Gem => ("gem", "M0-14 13 0 0 14-13 0z"),
        Glyph::Building => ("building", "M-10 10V-5L0-13l10 8v15z"),
        Glyph::Burr => {
            ("burr", "M0-14l3 6 7-2-2 7 6 3-6 3 2 7-7-2-3 6-3-6-7 2 2-7-6-3 6-3-2-7 7 2z")
        }
        Glyph::Pennant => ("pennant", "M-12-11h24V7L0 14-12 7z"),
    }
}

/// Alike tokens are drawn once, with their number. A face that only the viewer knows looks dashed.
fn token(chart: &Chart, alike: &[&Token]) -> Option<Html> {
    let (pos, &token) = (chart.scene.pos(), alike.first()?);
    let Marker { glyph, label } = pos.marker(token)?;
    let (shape, d) = outline(glyph);
    let side = match (token.face_down, token.face) {
        (true, None) => Some("face-down"),
        (true, Some(_)) => Some("glimpsed"),
        (false, _) => None,
    };
    let label = if alike.len() > 1 { alike.len().to_string() } else { label.into() };
    let name =
        token.face.map_or_else(|| pos.text(&pos.describe_token(token)), |it| pos.name(it.into()));
    Some(html! {
        <g class={classes!("token", shape, side, token.owner.map(colour_of))}>
            <title>{ name }</title>
            <path {d} /><text y="5">{ label }</text>
        </g>
    })
}

fn spread(drawn: impl Iterator<Item = Html>, spots: &[(i32, i32)], percent: i32) -> Html {
    let place = |(body, &spot)| html! { <g transform={layout::scaled(spot, percent)}>{ body }</g> };
    drawn.zip(spots.iter().cycle()).map(place).collect()
}

fn all(chart: &Chart, tokens: &[&Token]) -> Vec<Html> {
    tokens.chunk_by(|a, b| a == b).filter_map(|alike| token(chart, alike)).collect()
}

pub fn on_planet(chart: &Chart, planet: PlanetId) -> Html {
    let tokens: Vec<&Token> = chart.scene.table.tokens_at(planet).collect();
    let (pos, mut drawn) = (chart.scene.pos(), all(chart, &tokens));
    let mut add = |card: CardId, glyph, label: &str| {
        let (shape, d) = outline(glyph);
        drawn.push(html! {
            <g class={classes!("token", shape)}>
                <title>{ pos.name(card.into()) }</title>
                <path {d} /><text y="5">{ label }</text>
            </g>
        });
    };
    sheet::custodians_on(pos, planet).into_iter().for_each(|card| add(card, Glyph::Warning, "C"));
    sheet::attachments(pos, planet).for_each(|card| add(card, Glyph::Pennant, "§"));
    spread(drawn.into_iter(), &ON_A_PLANET, 100)
}

/// Those that make an anomaly or a wormhole are left out, as the system is drawn with that.
/// `others` are small things that share their places.
pub fn in_space(chart: &Chart, hex: Hex, others: Vec<Html>) -> Html {
    let is_terrain = |token: &Token| {
        let card = token.shown().map(|card| chart.scene.rules.card(card));
        card.is_some_and(|it| it.detail::<Anomaly>().is_some() || it.detail::<Wormhole>().is_some())
    };
    let tokens: Vec<_> = chart
        .scene
        .table
        .tokens_at(hex)
        .filter(|it| it.border.is_none() && !is_terrain(it))
        .collect();
    let (pos, drawn) = (chart.scene.pos(), [others, all(chart, &tokens)].concat());
    let has_fleet = pos.units.at(hex).any(|unit| unit.in_space());
    let is_bare =
        !has_fleet && pos.planets_in(hex).next().is_none() && pos.wormholes(hex).is_empty();
    match drawn.len() {
        1 if is_bare => spread(drawn.into_iter(), &[(0, 0)], 170),
        // A fleet pushes the planets' names up to where the first two would lie.
        _ if has_fleet => spread(drawn.into_iter(), &IN_SPACE[2..], 120),
        _ => spread(drawn.into_iter(), &IN_SPACE, 120),
    }
}

/// The tokens that lie between two systems, each across its border.
pub fn on_borders(chart: &Chart) -> Html {
    let straddle = |it: &Token| {
        let (here, there) = (Item::from(it.place).get()?, it.border?);
        let ((x, y), (u, v)) = (chart.layout.centre(here), chart.layout.centre(there));
        let transform = layout::scaled(((x + u) / 2, (y + v) / 2), 150);
        Some(
            html! { <g class="on-border" pointer-events="none" {transform}>{ token(chart, &[it]) }</g> },
        )
    };
    chart.scene.table.tokens.iter().filter_map(straddle).collect()
}
