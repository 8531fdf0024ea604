//! The page's side of `www/service-worker.js`: starting it, and taking an update when asked to.

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::prelude::*;
use web_sys::EventTarget;
use yew::Callback;

use super::device::navigator_has;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = navigator, js_name = serviceWorker)]
    static WORKERS: EventTarget;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "serviceWorker"])]
    async fn register(script: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(thread_local_v2, js_namespace = ["navigator", "serviceWorker"], js_name = ready)]
    static READY: js_sys::Promise;

    #[derive(Clone)]
    #[wasm_bindgen(extends = EventTarget)]
    type Registration;
    #[wasm_bindgen(method, getter)]
    fn active(this: &Registration) -> Option<Update>;
    #[wasm_bindgen(method, getter)]
    fn installing(this: &Registration) -> Option<Update>;
    #[wasm_bindgen(method, getter)]
    fn waiting(this: &Registration) -> Option<Update>;

    /// A newer version of the site, which has been downloaded whole.
    #[derive(Clone, PartialEq)]
    #[wasm_bindgen(extends = EventTarget)]
    pub type Update;
    #[wasm_bindgen(method, js_name = postMessage)]
    fn post(this: &Update, message: &str);
}

/// Has the site kept for use without a network. Tells `ready` of each update.
pub async fn start(ready: Callback<Update>) {
    if !navigator_has("serviceWorker") {
        return;
    }
    let Ok(registration) = register("service-worker.js").await else { return };
    let registration: Registration = registration.unchecked_into();
    let check = Callback::from({
        let registration = registration.clone();
        // The very first version waits too, for a moment, with no other before it.
        move |()| registration.active().and(registration.waiting()).map_or((), |it| ready.emit(it))
    });
    let watch = {
        let registration = registration.clone();
        move || {
            let check = check.clone();
            check.emit(());
            if let Some(worker) = registration.installing() {
                EventListener::new(&worker, "statechange", move |_| check.emit(())).forget();
            }
        }
    };
    watch();
    EventListener::new(&registration, "updatefound", move |_| watch()).forget();
}

/// Has a folder that is not downloaded with the site kept beside it, as soon as the site is.
pub async fn keep(folder: String) {
    if navigator_has("serviceWorker")
        && let Ok(registration) = READY.with(Clone::clone).await
        && let Some(worker) = registration.unchecked_into::<Registration>().active()
    {
        worker.post(&folder);
    }
}

impl Update {
    /// Reloads as the new version. That refuses while the site is open in another tab.
    pub fn apply(&self, refused: Callback<()>) {
        WORKERS.with(|workers| {
            EventListener::once(workers, "message", move |_| refused.emit(())).forget();
            EventListener::once(workers, "controllerchange", |_| {
                drop(window().location().reload())
            })
            .forget();
        });
        self.post("take over");
    }
}
