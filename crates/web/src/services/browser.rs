//! The browser around the page: its address bar, clipboard, downloads and source of chance.

use gloo::utils::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FileReader, HtmlAnchorElement};

use crate::route::Route;

/// In bytes. A file that holds a game is far smaller.
const LARGEST_FILE: f64 = 5_000_000.0;

pub fn route() -> Route {
    Route::parse(&window().location().hash().unwrap_or_default())
}

pub fn go(route: &Route) {
    window().location().set_hash(&route.href()).ok();
}

/// Changes the address without going anywhere.
pub fn show_address(route: &Route) {
    if let Ok(history) = window().history() {
        history.replace_state_with_url(&JsValue::NULL, "", Some(&route.href())).ok();
    }
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// The whole address of a page of this site.
pub fn link(route: &Route) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{}", here.split(['#', '?']).next().unwrap_or_default(), route.href())
}

/// False if the browser refuses, as it does on a site without HTTPS.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

pub fn download(name: &str, text: &str) {
    download_from(name, &format!("data:text/plain;charset=utf-8,{}", encoded(text)));
}

/// The address of a new mail, whose recipient is left to its writer.
pub fn mail(subject: &str, body: &str) -> String {
    format!("mailto:?subject={}&body={}", encoded(subject), encoded(&body.replace('\n', "\r\n")))
}

pub(super) fn encoded(text: &str) -> String {
    js_sys::encode_uri_component(text).into()
}

pub(super) fn download_from(name: &str, address: &str) {
    let anchor = document().create_element("a").ok().and_then(|it| it.dyn_into().ok());
    let Some::<HtmlAnchorElement>(anchor) = anchor else { return };
    anchor.set_href(address);
    anchor.set_download(name);
    anchor.click();
}

/// `None` if the file cannot be read, or is too large to be a game.
pub async fn read(file: File) -> Option<String> {
    if file.size() > LARGEST_FILE {
        return None;
    }
    // Not `File::text`, which takes UTF-16 for UTF-8 in spite of its byte-order mark.
    let reader = FileReader::new().ok()?;
    let ended = js_sys::Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(&file).ok()?;
    JsFuture::from(ended).await.ok()?;
    reader.result().ok()?.as_string()
}

pub fn random() -> u64 {
    getrandom::u64().unwrap_or_else(|_| now())
}

/// In milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// A time as people anywhere can read it: "Sat, 17 May 2031 18:30 GMT".
pub fn moment(milliseconds: u64) -> String {
    let date = js_sys::Date::new(&(milliseconds as f64).into());
    String::from(date.to_utc_string()).replace(":00 GMT", " GMT")
}

/// The local date, as in 2031-05-17.
pub fn today() -> String {
    let date = js_sys::Date::new_0();
    format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}
