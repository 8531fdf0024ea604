//! Values and errors on their way to and from JavaScript.

use js_sys::{JSON, Reflect};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use wasm_bindgen::JsValue;

/// In UTF-16 units of JSON. It is the command line's limit for a file.
const LONGEST_ARGUMENT: u32 = 4 << 20;

/// What is thrown.
pub struct Thrown(JsValue);

pub type Returned<T = JsValue> = Result<T, Thrown>;

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}

impl Thrown {
    pub fn wrong_argument(name: &str, why: &dyn std::fmt::Display) -> Self {
        Self(js_sys::TypeError::new(&format!("{name}: {why}")).into())
    }

    fn with(self, field: &str, text: &str) -> Self {
        Reflect::set(&self.0, &field.into(), &text.into()).ok();
        self
    }
}

impl From<custodian::Error> for Thrown {
    fn from(error: custodian::Error) -> Self {
        use custodian::Error::*;
        let thrown = Self(js_sys::Error::new(&error.to_string()).into());
        let kind = match &error {
            Refused { rule, reason, .. } => {
                return thrown.with("kind", "refused").with("rule", rule).with("reason", reason);
            }
            Setup(_) => "setup",
            Map(_) => "map",
            Save(_) => "save",
            NoSuchSeat { .. } => "seat",
            Notation(_) => "notation",
            Battle(_) => "battle",
            _ => "stuck",
        };
        thrown.with("kind", kind)
    }
}

/// Reads an argument by way of JSON, which notices a misspelt field and an object that holds itself.
pub fn read<T: DeserializeOwned>(name: &str, value: &JsValue) -> Returned<T> {
    let wrong = |why: &dyn std::fmt::Display| Thrown::wrong_argument(name, why);
    let json = JSON::stringify(value).map_err(|_| wrong(&"it cannot be written as JSON"))?;
    let json = match json.is_string() {
        true if json.length() > LONGEST_ARGUMENT => return Err(wrong(&"it is larger than 4 MiB")),
        true => serde_json::from_str(&String::from(json)).map_err(|error| wrong(&error))?,
        false => Value::Null,
    };
    shape(name, json)
}

pub fn shape<T: DeserializeOwned>(name: &str, json: Value) -> Returned<T> {
    serde_json::from_value(json).map_err(|error| Thrown::wrong_argument(name, &error))
}

/// Plain objects and arrays, with `null` for what is absent, as `JSON.parse` would give.
pub fn write(value: &impl Serialize) -> Returned {
    let plain = serde_wasm_bindgen::Serializer::json_compatible();
    value.serialize(&plain).map_err(|error| Thrown(error.into()))
}
