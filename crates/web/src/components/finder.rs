//! Type-ahead: a field that narrows a long list. Enter takes the best match.

use custodian_language::tr;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::controls;
use crate::matching;

const MOST_SHOWN: usize = 6;

#[derive(Clone, PartialEq)]
pub struct Entry {
    pub name: String,
    pub row: Html,
    pub choose: Callback<()>,
}

impl Entry {
    pub fn new(name: String, detail: Html, choose: Callback<()>) -> Self {
        let row = controls::choice(name.clone().into(), detail, choose.reform(|_| ()));
        Self { name, row, choose }
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    pub entries: Vec<Entry>,
    /// Whether typing is the very next thing to do.
    #[prop_or_default]
    pub eager: bool,
    /// What shows while nothing is typed.
    #[prop_or_default]
    pub children: Html,
}

/// The field is read and never drawn over, since on a slow device drawing lags behind typing.
pub struct Finder {
    typed: String,
    field: NodeRef,
}

pub enum Input {
    Typed,
    Enter,
    Tapped,
}

impl Component for Finder {
    type Message = Input;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { typed: String::new(), field: NodeRef::default() }
    }

    fn update(&mut self, cx: &Context<Self>, input: Input) -> bool {
        let Some(field) = self.field.cast::<HtmlInputElement>() else { return false };
        self.typed = field.value();
        match (input, self.found(cx).first()) {
            (Input::Typed, _) | (Input::Enter, None) => return true,
            (Input::Enter, Some(best)) => best.choose.emit(()),
            (Input::Tapped, _) => {}
        }
        self.typed.clear();
        field.set_value("");
        self.focus(cx);
        true
    }

    fn changed(&mut self, cx: &Context<Self>, old: &Props) -> bool {
        if cx.props().label != old.label {
            self.focus(cx);
        }
        true
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        let (Props { label, eager, children, .. }, found) = (cx.props(), self.found(cx));
        let onsubmit = cx.link().callback(|event: SubmitEvent| {
            event.prevent_default();
            Input::Enter
        });
        let oninput = cx.link().callback(|_| Input::Typed);
        html! {
            <div class="finder">
                <form {onsubmit}>
                    <input
                        ref={&self.field}
                        type="search"
                        aria-label={label}
                        placeholder={label}
                        autocomplete="off"
                        autocorrect="off"
                        spellcheck="false"
                        enterkeyhint="done"
                        autofocus={*eager}
                        {oninput}
                    />
                </form>
                if self.typed.trim().is_empty() {
                    { children.clone() }
                } else if found.is_empty() {
                    <p class="aside" role="status">{ tr("Nothing here has a name like that.") }</p>
                } else {
                    <div class="choices found" onclick={cx.link().callback(|_| Input::Tapped)}>
                        { for found.iter().map(|entry| entry.row.clone()) }
                    </div>
                }
            </div>
        }
    }

    fn rendered(&mut self, cx: &Context<Self>, first: bool) {
        if first {
            self.focus(cx);
        }
    }
}

impl Finder {
    fn found<'a>(&self, cx: &'a Context<Self>) -> Vec<&'a Entry> {
        let entries = &cx.props().entries;
        let names: Vec<&str> = entries.iter().map(|entry| entry.name.as_str()).collect();
        let best = matching::best(&self.typed, &names);
        best.iter().take(MOST_SHOWN).map(|&at| &entries[at]).collect()
    }

    fn focus(&self, cx: &Context<Self>) {
        if let Some(field) = self.field.cast::<HtmlInputElement>().filter(|_| cx.props().eager) {
            field.focus().ok();
        }
    }
}

/// A field that shows nothing until something is typed.
pub fn finder(label: &'static str, entries: Vec<Entry>) -> Html {
    html! { <Finder {label} {entries} /> }
}
