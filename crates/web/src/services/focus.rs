//! Where the keyboard is, and what a screen reader is told when it stays there.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, SvgElement};
use yew::TargetCast;

/// The id of the live region that [`introduce`] speaks through.
pub const HERALD: &str = "herald";

/// Gives the focus to an element, if what had it has left the page.
pub fn catch(id: &str) {
    if document().active_element().is_none_or(|it| it.tag_name() == "BODY") {
        give(document().get_element_by_id(id));
    }
}

/// Makes a new heading known. It takes the focus if that is lost or on the map. Any other control
/// may be wanted again at once, as Undo is, and so keeps the focus while the heading is read out.
pub fn introduce(id: &str) {
    let by_id = |id: &str| document().get_element_by_id(id);
    let (Some(heading), Some(herald)) = (by_id(id), by_id(HERALD)) else { return };
    let stays = |it: &Element| *it != heading && it.matches("body, .system") == Ok(false);
    if document().active_element().as_ref().is_some_and(stays) {
        let describer = heading.get_attribute("aria-describedby").and_then(|it| by_id(&it));
        let words: Vec<_> =
            describer.iter().chain([&heading]).filter_map(|it| it.text_content()).collect();
        herald.set_text_content(Some(&words.join(": ")));
    } else {
        herald.set_text_content(None);
        give(Some(heading));
    }
}

pub fn move_to(selector: &str) {
    give(document().query_selector(selector).ok().flatten());
}

/// Moves to another child of the element in which an event took place.
pub fn move_beside(event: &Event, selector: &str) {
    let parent = event.target_dyn_into::<Element>().and_then(|it| it.parent_element());
    give(parent.and_then(|it| it.query_selector(selector).ok()?));
}

fn give(element: Option<Element>) {
    match element.map(JsCast::dyn_into::<HtmlElement>) {
        Some(Ok(html)) => html.focus().ok(),
        Some(Err(other)) => other.dyn_ref::<SvgElement>().and_then(|svg| svg.focus().ok()),
        None => None,
    };
}
