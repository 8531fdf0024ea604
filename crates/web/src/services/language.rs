//! The reader's language. The choice is kept in the browser, and its files are fetched on demand.

use std::cell::Cell;

use custodian_language::Language;
use gloo::utils::{document_element, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Response;

use super::{offline, storage};

const KEY: &str = "custodian.language";

/// A language on offer. Its texts here are its own, since they are shown before it is fetched.
#[derive(PartialEq, Eq)]
pub struct Tongue {
    /// Also the name of its folder in `www/languages`.
    pub code: &'static str,
    pub name: &'static str,
    pub unfetched: &'static str,
}

const ENGLISH: Tongue = Tongue { code: "en", name: "English", unfetched: "" };

pub const TONGUES: &[Tongue] = &[
    ENGLISH,
    Tongue {
        code: "es",
        name: "Español",
        unfetched: "No se pudo descargar el español. Comprueba la conexión y elígelo de nuevo en la página de inicio.",
    },
];

thread_local! {
    static SPOKEN: Cell<&'static Tongue> = const { Cell::new(&ENGLISH) };
}

pub fn spoken() -> &'static Tongue {
    SPOKEN.get()
}

/// The one that was chosen, or else the first of the browser's that is on offer.
pub fn wanted() -> &'static Tongue {
    let chosen = storage::get(KEY);
    let preferred = window().navigator().languages();
    let mut tags = chosen.into_iter().chain(preferred.iter().filter_map(|it| it.as_string()));
    let offered = |tag: String| TONGUES.iter().find(|it| tag.split('-').next() == Some(it.code));
    tags.find_map(offered).unwrap_or(&ENGLISH)
}

impl Tongue {
    /// `None` if its files cannot be fetched or read, and then nothing changes.
    pub async fn speak(&'static self) -> Option<()> {
        let language = if *self == ENGLISH { Language::default() } else { self.fetch().await? };
        language.speak();
        SPOKEN.set(self);
        document_element().set_attribute("lang", self.code).ok();
        Some(())
    }

    /// Speaks it now and at every later visit.
    pub async fn choose(&'static self) -> Option<()> {
        self.speak().await?;
        storage::set(KEY, self.code);
        Some(())
    }

    async fn fetch(&self) -> Option<Language> {
        let folder = format!("languages/{}/", self.code);
        // All are requested before any is awaited.
        let request = |file| JsFuture::from(window().fetch_with_str(&format!("{folder}{file}")));
        let [errors, words, texts @ ..] =
            ["errors.po", "search.txt", "app.po", "game.po", "rulebook.po"].map(request);
        let mut language = Language::default().with_errors(&body(errors).await?).ok()?;
        for file in texts {
            language = language.with_texts(&body(file).await?).ok()?;
        }
        let language = language.with_search_words(body(words).await?);
        spawn_local(offline::keep(folder));
        Some(language)
    }
}

async fn body(request: JsFuture) -> Option<String> {
    let response = request.await.ok()?.dyn_into().ok().filter(Response::ok)?;
    JsFuture::from(response.text().ok()?).await.ok()?.as_string()
}
