//! How the starting locations of a map compare.

use custodian_engine::Position;
use custodian_language::tr;
use custodian_rules::maps::Prospect;
use custodian_table::Hex;
use yew::prelude::*;

use crate::components::controls::aside;
use crate::components::gauge::Gauge;
use crate::components::prospect::share;
use crate::scene::sends;

pub fn balance(pos: Position, select: &Callback<Hex>) -> Html {
    let prospects = Prospect::of_all(pos);
    let Some(best) = prospects.iter().map(Prospect::worth).max() else {
        return aside(tr("Lay some starting locations, and they are compared here."));
    };
    let moves = |moves: Option<i32>| moves.map_or("–".into(), |moves| moves.to_string());
    let row = |it: &Prospect| {
        let name = pos.name(it.hex.into());
        html! {
            <tr>
                <th scope="row">
                    <button type="button" class="quiet" aria-label={name.clone()} onclick={sends(select, it.hex)}>{ name.rsplit(' ').next() }</button>
                </th>
                <td>{ share(it.own) }</td>
                <td>{ share(it.contested) }</td>
                <td>{ it.own.specialties }</td>
                <td>{ moves(it.to_centre) }</td>
                <td>{ moves(it.to_rival) }</td>
                <Gauge tag="td" class="standing" size={format!("{}%", 100 * it.worth() / best.max(1))}>{ it.worth() }</Gauge>
            </tr>
        }
    };
    let headings =
        [tr("Seat"), tr("Own"), tr("Shared"), tr("Tech"), tr("Centre"), tr("Rival"), tr("Worth")];
    html! {
        <>
            <table class="balance" aria-label={tr("Balance")}>
                <thead><tr>{ for headings.map(|it| html! { <th scope="col">{ it }</th> }) }</tr></thead>
                <tbody>{ for prospects.iter().map(row) }</tbody>
            </table>
            { aside(tr("Resources and influence within two moves: own where no other location is as near, and shared where one is. Tech counts own specialties. Centre and rival are moves. Worth is a rough guide for bids, in trade goods.")) }
        </>
    }
}
