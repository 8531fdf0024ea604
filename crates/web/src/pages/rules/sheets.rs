//! Quick-reference sheets, made from the steps that the game runs. Each prints on a page of its own.

use custodian_engine::{UnitDef, UnitValues};
use custodian_language::{capitalised, tr};
use custodian_rules::sheet;
use custodian_table::Key;
use yew::prelude::*;

use super::address::{Address, Leaf};
use super::book::Book;
use super::{link, page, rules_shown, way_back};
use crate::components::card;
use crate::components::controls::{block, button};
use crate::services::device;

pub fn sheets(book: &Book, address: &Address) -> Html {
    let print = Callback::from(|_| device::print());
    let mut parts = vec![
        block("answers no-print", vec![button("primary", tr("Print"), print), way_back(address)]),
        block("no-print", vec![rules_shown(book, Leaf::Sheets)]),
    ];
    let all = sheet::reference_sheets();
    for (at, (title, keys)) in all.iter().enumerate() {
        let sequences = keys.iter().filter_map(|&key| sequence(book, key, address)).collect();
        parts.push(html! {
            <article class="card reference" aria-label={tr(title)}>
                <h2>{ tr(title) }{ " " }<small>{ book.title() }</small></h2>
                { block("sequences", sequences) }
                { (at + 1 == all.len()).then(|| units(book)) }
            </article>
        });
    }
    page(tr("Quick reference"), block("references", parts))
}

/// A rule that governs several steps is given at the first.
fn sequence(book: &Book, key: Key, address: &Address) -> Option<Html> {
    let (sequence, steps) = book.rules.sequence(key)?;
    let (mut lines, mut given) = (Vec::new(), Vec::new());
    for (title, rule) in steps.iter().filter_map(|step| step.shown.as_ref()) {
        let Some(entry) = custodian_rulebook::entry(&book.rules, rule) else { continue };
        let text = if given.contains(&entry.id) { "" } else { &entry.text };
        let name = link("", &address.to(Leaf::Entry(entry.id.clone())), &book.rules.phrase(title));
        lines.push(html! { <li>{ name }{ " " }{ text }</li> });
        given.push(entry.id);
    }
    Some(
        html! { <section><h3>{ sequence.title.map(|it| book.rules.phrase(it).into_owned()) }</h3><ol>{ for lines }</ol></section> },
    )
}

fn units(book: &Book) -> Html {
    let row = |unit: &UnitDef| {
        let UnitValues { cost, batch, combat, dice, movement, capacity, .. } = unit.printed;
        let number = |value: i32| if value > 0 { value.to_string() } else { "–".into() };
        let cells = [
            if batch > 1 { tr!("{} for {}", batch, cost) } else { number(cost) },
            if dice > 1 { format!("{combat} ×{dice}") } else { number(combat) },
            number(movement),
            number(capacity),
            match unit.printed.sustains() {
                0 => "–",
                1 => tr("yes"),
                _ => tr("twice"),
            }
            .into(),
        ];
        let volleys = card::volleys(unit.printed).join(", ");
        html! { <tr><th scope="row">{ capitalised(tr(unit.name)) }{ " " }<small>{ volleys }</small></th>{ for cells.map(|it| html! { <td>{ it }</td> }) }</tr> }
    };
    let is_common = |unit: &&UnitDef| sheet::unit_cards(&book.rules, unit.id).next().is_none();
    let heads = [tr("Unit"), tr("Cost"), tr("Hits on"), tr("Move"), tr("Carries"), tr("Sustains")];
    html! {
        <table>
            <thead><tr>{ for heads.map(|it| html! { <th scope="col">{ it }</th> }) }</tr></thead>
            <tbody>{ for book.rules.units().filter(is_common).map(row) }</tbody>
        </table>
    }
}
