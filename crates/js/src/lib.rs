//! The JavaScript API. `docs/javascript.md` is its manual, and `package/index.d.ts` has its types.
//!
//! Every argument arrives as a `JsValue`, so that one of the wrong type gets an error that says so.

mod game;
mod lookup;
mod values;

pub use game::Game;
pub use lookup::{odds, rulesets, search_rules};
