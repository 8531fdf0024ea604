//! What only some devices offer: a share sheet, a wake lock, lasting storage and installation.
//!
//! `web-sys` has these as unstable or not at all, so they are declared here. Where a browser lacks
//! one, the call throws and nothing happens.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    async fn open_share_sheet(data: &Object) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    async fn persist() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"], js_name = request)]
    async fn request_lock(kind: &str) -> Result<JsValue, JsValue>;

    type Sentinel;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);

    type InstallOffer;
    #[wasm_bindgen(method)]
    fn prompt(this: &InstallOffer);
}

thread_local! {
    static INSTALL_OFFER: RefCell<Option<InstallOffer>> = const { RefCell::new(None) };
}

pub(super) fn navigator_has(feature: &str) -> bool {
    Reflect::get(&window().navigator(), &feature.into()).is_ok_and(|it| it.is_truthy())
}

pub fn can_share() -> bool {
    navigator_has("share")
}

pub fn share(link: &str) {
    share_as("url", link);
}

pub fn share_text(text: &str) {
    share_as("text", text);
}

fn share_as(field: &str, value: &str) {
    let data = Object::new();
    Reflect::set(&data, &field.into(), &value.into()).ok();
    spawn_local(async move { drop(open_share_sheet(&data).await) });
}

/// Asks the browser not to clear the stored games when it runs short of room.
pub fn ask_to_keep_storage() {
    spawn_local(async { drop(persist().await) });
}

pub fn print() {
    window().print().ok();
}

/// Keeps the browser's offer to install the app, which it makes once and early.
pub fn await_install_offer() {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), "beforeinstallprompt", options, |event| {
        event.prevent_default();
        INSTALL_OFFER.set(Some(event.clone().unchecked_into()));
    })
    .forget();
}

/// False if the browser has made no offer. Safari never does.
pub fn install() -> bool {
    INSTALL_OFFER.take().inspect(InstallOffer::prompt).is_some()
}

/// Keeps the screen on until it is dropped.
pub struct WakeLock {
    _on_return: EventListener,
}

#[derive(Default)]
struct Held(RefCell<Option<Sentinel>>);

impl WakeLock {
    pub fn hold() -> Self {
        let held = Rc::new(Held::default());
        let request = move || {
            let held = held.clone();
            spawn_local(async move {
                if let Ok(lock) = request_lock("screen").await {
                    held.replace(Some(lock.unchecked_into()));
                }
            });
        };
        request();
        // The browser lets go of the lock whenever the page is out of sight.
        Self { _on_return: EventListener::new(&document(), "visibilitychange", move |_| request()) }
    }
}

impl Held {
    fn replace(&self, lock: Option<Sentinel>) {
        self.0.replace(lock).iter().for_each(Sentinel::release);
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        self.replace(None);
    }
}
