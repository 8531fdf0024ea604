//! The rulebook: search, contents, entries, sheets and comparisons.

pub mod address;
mod book;
mod changes;
mod chooser;
mod search;
mod sheets;

use std::rc::Rc;

pub use address::{Address, Leaf};
use book::Book;
pub use book::presets;
pub use chooser::chooser;
use custodian_language::{tr, tr_error};
use custodian_rulebook::Entry;
use custodian_rules::samples;
pub use search::Search;
use yew::prelude::*;

use super::{alert, page, problem};
use crate::components::controls::block;
use crate::components::entry;
use crate::route::Route;
use crate::services::browser;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub address: Address,
}

#[component]
pub fn Rules(Props { address }: &Props) -> Html {
    let book = match Book::open(address.rules.as_ref()) {
        Ok(book) => book,
        Err(error) => {
            return page(
                tr("Rules"),
                html! { <>{ alert(&tr_error(&error)) }{ way_back(&Address::default()) }</> },
            );
        }
    };
    match &address.leaf {
        Leaf::Search(_) => page(tr("Rules"), front(&book, address)),
        Leaf::Entry(id) => one(book, id, address).unwrap_or_else(|| {
            problem(
                tr("There is no such rule"),
                tr("Check the address, or search from the home page."),
            )
        }),
        Leaf::Sheets => sheets::sheets(&book, address),
        Leaf::Changes => {
            page(tr("What changes"), html! { <><changes::Changes />{ way_back(address) }</> })
        }
    }
}

fn link(class: &'static str, route: &Route, label: &str) -> Html {
    html! { <a {class} href={route.href()}>{ label }</a> }
}

fn way_back(address: &Address) -> Html {
    link("button no-print", &address.to(Leaf::default()), tr("Search the rules"))
}

/// The choice of rules, for a page that is drawn afresh when it changes.
fn rules_shown(book: &Book, leaf: Leaf) -> Html {
    let choose =
        move |rules| browser::go(&Route::Rules(Address { leaf: leaf.clone(), rules: Some(rules) }));
    chooser(&book.choice, &choose.into())
}

fn front(book: &Book, address: &Address) -> Html {
    let tools = vec![
        link("button", &Route::Check(String::new()), tr("Can I?")),
        link("button", &address.to(Leaf::Sheets), tr("Quick reference")),
        link("button", &address.to(Leaf::Changes), tr("What changes")),
    ];
    html! {
        <Search address={address.clone()}>
            { block("answers", tools) }
            { rules_shown(book, Leaf::default()) }
            { contents(book, address) }
        </Search>
    }
}

fn contents(book: &Book, address: &Address) -> Html {
    let mut sections: Vec<(&Entry, Vec<Html>)> = Vec::new();
    for entry in book.index().entries() {
        let line = link("", &address.to(Leaf::Entry(entry.id.clone())), &entry.title);
        match sections.iter_mut().find(|(first, _)| first.section == entry.section) {
            Some((_, lines)) => lines.push(line),
            None => sections.push((entry, vec![line])),
        }
    }
    let shelf = |(title, of_components): (&str, bool)| {
        let shown = sections.iter().filter(|(first, _)| first.is_component == of_components);
        let section = |(first, lines): &(&Entry, Vec<Html>)| {
            html! {
                <details>
                    <summary>{ &first.section }{ " " }<small>{ lines.len() }</small></summary>
                    { block("titles", lines.clone()) }
                </details>
            }
        };
        html! { <><h3>{ title }</h3>{ block("card topics", shown.map(section).collect()) }</> }
    };
    [(tr("Rules by topic"), false), (tr("Cards and pieces"), true)].into_iter().map(shelf).collect()
}

fn one(book: Rc<Book>, id: &str, address: &Address) -> Option<Html> {
    let others = samples().filter(|_| address.rules.is_none());
    let mut books = [book].into_iter().chain(others.filter_map(|it| Book::open(Some(&it)).ok()));
    let (entry, book) = books.find_map(|book| Some((book.entry(id)?, book)))?;
    let related = entry.related.iter().filter_map(|id| book.entry(id));
    let related: Vec<Html> = related.map(|it| search::excerpt(&it, address)).collect();
    let content = html! {
        <>
            <article class="card entry">
                { entry::substance(&entry) }
                { entry::provenance(&entry) }
                <p class="source">{ tr!("Rules: {}", book.title()) }</p>
            </article>
            { way_back(address) }
            if !related.is_empty() {
                <h3>{ tr("Related") }</h3>
                { block("excerpts", related) }
            }
        </>
    };
    Some(page(&entry.title, content))
}
