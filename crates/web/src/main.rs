//! Custodian in the browser.

use yew::prelude::*;

#[component]
fn App() -> Html {
    html! { <h1>{ "Custodian" }</h1> }
}

fn main() {
    yew::Renderer::<App>::new().render();
}
