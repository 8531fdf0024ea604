//! Units on the map: fleets in space and garrisons on planets.

use custodian_table::{Arrange, Hex, PlanetId, PlayerId, Unit, UnitType};
use yew::prelude::*;

use super::Chart;
use super::layout::{self, ROW};
use crate::asking::Spot;
use crate::components::icon::{colour_of, emblem_path, silhouette_path};

/// A player's units of one type, drawn as one silhouette with a count.
struct Piece {
    owner: PlayerId,
    /// `None` is the emblem that heads a fleet.
    kind: Option<UnitType>,
    count: i32,
    wounds: i32,
}

/// Each player's pieces, the dearest first.
fn forces<'a>(chart: &Chart, units: impl Iterator<Item = &'a Unit>) -> Vec<Vec<Piece>> {
    let mut units: Vec<&Unit> = units.collect();
    units.arrange_by(|unit| {
        let cost = chart.scene.rules.unit(unit.kind).printed.cost;
        (unit.owner, -cost, unit.kind, unit.wounds())
    });
    let pieces = |force: &[&Unit]| {
        let alike = force.chunk_by(|a, b| (a.kind, a.wounds()) == (b.kind, b.wounds()));
        let piece = |alike: &[&Unit]| {
            let unit @ &Unit { owner, kind, .. } = *alike.first()?;
            Some(Piece {
                owner,
                kind: Some(kind),
                count: alike.len() as i32,
                wounds: unit.wounds(),
            })
        };
        alike.filter_map(piece).collect()
    };
    units.chunk_by(|a, b| a.owner == b.owner).map(pieces).collect()
}

impl Piece {
    fn outline(&self, chart: &Chart) -> (&'static str, i32) {
        let of_unit = |kind| silhouette_path(chart.scene.rules.unit(kind).shape);
        self.kind.map_or((emblem_path(self.owner), 6), of_unit)
    }

    fn width(&self, chart: &Chart) -> i32 {
        let digits = if self.count > 1 { self.count.ilog10() as i32 + 1 } else { 0 };
        2 * self.outline(chart).1 + 12 * digits + 5
    }

    fn view(&self, chart: &Chart, left: i32, hex: Option<Hex>) -> Html {
        let (d, half) = self.outline(chart);
        let spot = hex.zip(self.kind).map(|(hex, kind)| Spot::Fleet(hex, self.owner, kind));
        let class = classes!("piece", colour_of(self.owner), spot.and_then(|it| chart.state(it)));
        html! {
            <g {class} transform={layout::at((left + half + 2, 0))} onclick={spot.map(|it| chart.taps(it))}>
                <rect x={(-half - 2).to_string()} y="-12" width={self.width(chart).to_string()} height="24" rx="6" />
                <path {d} transform={self.kind.is_none().then_some("scale(.62)")} />
                if self.wounds > 0 {
                    <path class="damage" d="M3-13l-9 14h6l-3 12 10-15H1z" />
                }
                if self.wounds > 1 {
                    <path class="damage" d="M11-13l-9 14h6l-3 12 10-15H9z" />
                }
                if self.count > 1 {
                    <text x={(half + 1).to_string()} y="7">{ self.count }</text>
                }
            </g>
        }
    }
}

/// Draws pieces side by side, centred on the origin.
fn row(chart: &Chart, pieces: &[Piece], hex: Option<Hex>) -> Html {
    let mut left = -pieces.iter().map(|piece| piece.width(chart)).sum::<i32>() / 2;
    let view = |piece: &Piece| {
        left += piece.width(chart);
        piece.view(chart, left - piece.width(chart), hex)
    };
    pieces.iter().map(view).collect()
}

/// Everything in a system's space, cargo included: below its planets, or else in the middle.
pub fn fleets(chart: &Chart, hex: Hex, below_planets: bool) -> Html {
    let mut fleets =
        forces(chart, chart.scene.table.units.at(hex).filter(|it| it.planet().is_none()));
    for fleet in &mut fleets {
        if let Some(&Piece { owner, .. }) = fleet.first() {
            fleet.insert(0, Piece { owner, kind: None, count: 1, wounds: 0 });
        }
    }
    let widths = |fleet: &Vec<Piece>| fleet.iter().map(|piece| piece.width(chart)).collect();
    let widths: Vec<Vec<i32>> = fleets.iter().map(widths).collect();
    let (middle, room) = if below_planets { (54, (118, 50)) } else { (4, (140, 104)) };
    let (percent, counts) = layout::rows(&widths, room);
    let mut pieces = fleets.into_iter().flatten();
    let top = -(counts.len() as i32 - 1) * ROW / 2;
    let rows = counts.iter().zip(0..).map(|(&count, line)| {
        let pieces: Vec<Piece> = pieces.by_ref().take(count).collect();
        html! { <g transform={layout::at((0, top + line * ROW))}>{ row(chart, &pieces, Some(hex)) }</g> }
    });
    html! { <g transform={layout::scaled((0, middle), percent)}>{ for rows }</g> }
}

/// The units on a planet, in one row under its name.
pub fn garrison(chart: &Chart, planet: PlanetId) -> Html {
    let pieces: Vec<Piece> =
        forces(chart, chart.scene.table.units.on(planet)).into_iter().flatten().collect();
    let width: i32 = pieces.iter().map(|piece| piece.width(chart)).sum();
    let percent = (7400 / width.max(1)).min(85);
    html! { <g transform={layout::scaled((0, 53), percent)}>{ row(chart, &pieces, None) }</g> }
}
