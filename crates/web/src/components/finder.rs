//! Type-ahead: a field that narrows a long list. Enter takes the best match.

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

pub struct Finder {
    typed: String,
    field: NodeRef,
}

pub enum Input {
    Typed(String),
    Chosen,
}

impl Component for Finder {
    type Message = Input;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { typed: String::new(), field: NodeRef::default() }
    }

    fn update(&mut self, cx: &Context<Self>, input: Input) -> bool {
        match input {
            Input::Typed(typed) => self.typed = typed,
            Input::Chosen => {
                self.typed.clear();
                self.focus(cx);
            }
        }
        true
    }

    fn changed(&mut self, cx: &Context<Self>, old: &Props) -> bool {
        if cx.props().label != old.label {
            self.focus(cx);
        }
        true
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        let Props { label, entries, eager, children } = cx.props();
        let names: Vec<&str> = entries.iter().map(|entry| entry.name.as_str()).collect();
        let found = matching::best(&self.typed, &names);
        let found: Vec<&Entry> = found.iter().take(MOST_SHOWN).map(|&at| &entries[at]).collect();
        let best = found.first().map(|entry| entry.choose.clone());
        let onsubmit = cx.link().batch_callback(move |event: SubmitEvent| {
            event.prevent_default();
            best.as_ref()?.emit(());
            Some(Input::Chosen)
        });
        let oninput = cx.link().callback(|event: InputEvent| Input::Typed(controls::value(&event)));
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
                        value={self.typed.clone()}
                        {oninput}
                    />
                </form>
                if self.typed.trim().is_empty() {
                    { children.clone() }
                } else if found.is_empty() {
                    <p class="aside" role="status">{ "Nothing here has a name like that." }</p>
                } else {
                    <div class="choices found" onclick={cx.link().callback(|_| Input::Chosen)}>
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
