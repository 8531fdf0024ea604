//! The class `Game`.

use custodian::Bot;
use serde::Deserialize;
use serde_json::{Map, Value};
use wasm_bindgen::prelude::*;

use crate::values::{Returned, Thrown, read, shape, write};

#[wasm_bindgen]
pub struct Game(custodian::Game);

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Autoplay {
    bot: Option<Bot>,
    seed: Option<u64>,
}

#[wasm_bindgen]
impl Game {
    pub fn create(setup: &JsValue) -> Returned<Self> {
        let mut setup: Map<String, Value> = read("setup", setup)?;
        if !setup.contains_key("seed") {
            let unlucky =
                |_| Thrown::wrong_argument("setup", &"there is no source of chance; give a seed");
            setup.insert("seed".into(), getrandom::u64().map_err(unlucky)?.into());
        }
        Ok(Self(custodian::Game::create(&shape("setup", setup.into())?)?))
    }

    pub fn load(save: &JsValue) -> Returned<Self> {
        Ok(Self(custodian::Game::load(&read::<String>("save", save)?)?))
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    pub fn warning(&self) -> Returned {
        write(&self.0.warning())
    }

    pub fn view(&self, seat: &JsValue) -> Returned {
        write(&self.0.view(read("seat", seat)?)?)
    }

    #[wasm_bindgen(js_name = waitingFor)]
    pub fn waiting_for(&self) -> Returned {
        write(&self.0.waiting_for())
    }

    pub fn prompts(&self, seat: &JsValue) -> Returned {
        let seat: Option<usize> = read("seat", seat)?;
        let mut prompts = Vec::new();
        for seat in seat.map_or_else(|| self.0.waiting_for(), |seat| vec![seat]) {
            prompts.extend(self.0.prompts(seat)?);
        }
        write(&prompts)
    }

    pub fn answer(&mut self, seat: &JsValue, answer: &JsValue) -> Returned {
        write(&self.0.answer(read("seat", seat)?, &read::<String>("answer", answer)?)?)
    }

    pub fn autoplay(&mut self, decisions: &JsValue, how: &JsValue) -> Returned {
        let Autoplay { bot, seed } = read::<Option<_>>("how", how)?.unwrap_or_default();
        write(&self.0.autoplay(bot.unwrap_or(Bot::Steward), read("decisions", decisions)?, seed)?)
    }
}
