//! What only a preset map shows: starting locations with their bids, and belts on borders.

use custodian_engine::Position;
use custodian_rules::maps;
use custodian_table::Hex;
use yew::prelude::*;

use crate::components::icon::{colour_of, emblem_path};

/// The numeral of a starting location, and the bid that holds it.
pub fn location(pos: Position, hex: Hex) -> Option<Html> {
    let title = pos.tile(hex).filter(|tile| maps::is_location(tile.id))?.title?;
    let bid = maps::bid_on(pos, hex).map(|(holder, bid)| {
        html! {
            <g class={classes!("bid", colour_of(holder))} transform="translate(0 36)">
                <rect x="-48" y="-24" width="96" height="48" rx="24" />
                <path d={emblem_path(holder)} transform="translate(-22 0) scale(1.4)" />
                <text x="16" y="12">{ bid }</text>
            </g>
        }
    });
    let y = if bid.is_some() { "-10" } else { "20" };
    Some(html! {
        <g class="location">
            <circle r="72" /><text class="numeral" {y}>{ title.rsplit(' ').next() }</text>{ bid }
        </g>
    })
}

/// Each of the two systems draws its own side of a belt.
pub fn belts(pos: Position, hex: Hex) -> Html {
    let sides = hex.neighbours().into_iter().zip((0..).step_by(60));
    let belt = |(_, angle): (Hex, i32)| {
        html! { <path class="belt" d="M-42-80H42" transform={format!("rotate({angle})")} /> }
    };
    sides.filter(|&(other, _)| maps::is_divided(pos, hex, other)).map(belt).collect()
}
