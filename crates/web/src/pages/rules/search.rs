//! One search box, with results as you type.

use custodian_language::tr;
use custodian_rulebook::Entry;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::address::{Address, Leaf};
use super::book::Book;
use crate::components::controls::{block, value};
use crate::components::entry;
use crate::route::Route;
use crate::services::browser;

const MOST_SHOWN: usize = 8;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// That of the rules page. The home page has none.
    #[prop_or_default]
    pub address: Option<Address>,
    /// What shows while nothing is typed.
    #[prop_or_default]
    pub children: Html,
}

pub struct Search {
    typed: String,
    found: Vec<Entry>,
}

impl Search {
    fn run(address: &Address, typed: String) -> Self {
        let book = (!typed.trim().is_empty()).then(|| Book::open(address.rules.as_ref()).ok());
        let best = |book: &Book| {
            book.index().search(&typed).into_iter().take(MOST_SHOWN).cloned().collect()
        };
        Self { found: book.flatten().as_deref().map(best).unwrap_or_default(), typed }
    }
}

impl Component for Search {
    type Message = Self;
    type Properties = Props;

    fn create(cx: &Context<Self>) -> Self {
        match &cx.props().address {
            Some(address @ Address { leaf: Leaf::Search(typed), .. }) => {
                Self::run(address, typed.clone())
            }
            _ => Self { typed: String::new(), found: Vec::new() },
        }
    }

    fn update(&mut self, cx: &Context<Self>, next: Self) -> bool {
        *self = next;
        // So that Back from an entry returns to these results.
        browser::show_address(&match cx.props().address.clone() {
            None if self.typed.is_empty() => Route::Home,
            address => address.unwrap_or_default().to(Leaf::Search(self.typed.clone())),
        });
        true
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        let address = cx.props().address.clone().unwrap_or_default();
        let results = self.found.iter().map(|entry| excerpt(entry, &address)).collect();
        // The index is built while the keyboard comes up, and not at the first letter.
        let rules = address.rules.clone();
        let onfocus = move |_| Book::open(rules.as_ref()).iter().for_each(|book| _ = book.index());
        let oninput =
            cx.link().callback(move |event: InputEvent| Self::run(&address, value(&event)));
        // On a phone, Enter puts the keyboard away to show the results.
        let onkeydown = |event: KeyboardEvent| {
            if event.key() == "Enter" {
                event.target_unchecked_into::<HtmlInputElement>().blur().ok();
            }
        };
        html! {
            <div class="lookup" role="search">
                <input
                    type="search"
                    aria-label={tr("Search the rules")}
                    placeholder={tr("Ask a rules question, or name a card")}
                    autocomplete="off"
                    autocorrect="off"
                    enterkeyhint="search"
                    maxlength="500"
                    value={self.typed.clone()}
                    {onfocus}
                    {oninput}
                    {onkeydown}
                />
                if self.typed.trim().is_empty() {
                    { cx.props().children.clone() }
                } else if self.found.is_empty() {
                    <p class="aside" role="status">{ tr("No rule or card has those words. Try others, or fewer.") }</p>
                } else {
                    { block("excerpts", results) }
                }
            </div>
        }
    }
}

/// An entry with all that it says, leading to its page.
pub fn excerpt(entry: &Entry, address: &Address) -> Html {
    html! {
        <article class="card entry excerpt">
            <h2>
                <a href={address.to(Leaf::Entry(entry.id.clone())).href()}>{ &entry.title }</a>
                { " " }<small>{ &entry.section }</small>
            </h2>
            { entry::substance(entry) }
        </article>
    }
}
