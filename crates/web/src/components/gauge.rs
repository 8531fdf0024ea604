//! An element whose look depends on a number, such as the length of a bar.
//!
//! The content security policy allows no `style` attribute, so the number is set through the CSSOM.

use web_sys::HtmlElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub tag: &'static str,
    #[prop_or_default]
    pub class: Classes,
    /// The custom property from which the style sheet reads the size.
    #[prop_or("--share")]
    pub property: &'static str,
    pub size: String,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Gauge(Props { tag, class, property, size, children }: &Props) -> Html {
    let node = use_node_ref();
    let (element, property, size) = (node.clone(), *property, size.clone());
    use_effect(move || {
        if let Some(element) = element.cast::<HtmlElement>() {
            element.style().set_property(property, &size).ok();
        }
    });
    html! { <@{*tag} ref={node} class={class.clone()}>{ children.clone() }</@> }
}
