//! The dark star chart or the light one. The choice is kept in the browser.

use gloo::utils::document_element;

use super::storage;

const KEY: &str = "custodian.theme";
const ATTRIBUTE: &str = "data-theme";

pub fn restore() {
    if let Some(theme) = storage::get(KEY) {
        document_element().set_attribute(ATTRIBUTE, &theme).ok();
    }
}

pub fn toggle() {
    let is_light = document_element().get_attribute(ATTRIBUTE).is_some_and(|it| it == "light");
    let theme = if is_light { "dark" } else { "light" };
    document_element().set_attribute(ATTRIBUTE, theme).ok();
    storage::set(KEY, theme);
}
