//! What follows `#/rules` in an address.

use custodian_rules::{options, preset_of};
use custodian_table::{Arrange, Key, RulesChoice};

use crate::route::Route;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address {
    pub leaf: Leaf,
    /// `None` for the first preset that has the leaf.
    pub rules: Option<RulesChoice>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Leaf {
    /// With what has been typed.
    Search(String),
    /// With its id.
    Entry(String),
    Sheets,
    Changes,
}

impl Default for Leaf {
    fn default() -> Self {
        Self::Search(String::new())
    }
}

impl Address {
    /// The search page for a game's own rules.
    pub fn under(rules: &RulesChoice) -> Self {
        Self { leaf: Leaf::default(), rules: Some(rules.clone()) }
    }

    /// Reads such as `TI3-016` and `rules=ti3,an-option&q=carrier`. A named option is switched
    /// from what the preset has.
    pub fn parse(path: &str, query: &str) -> Self {
        let value = |name| query.split('&').find_map(|pair| pair.strip_prefix(name));
        let decoded = |text: &str| js_sys::decode_uri_component(text).ok().map(String::from);
        let leaf = match path {
            "" => Leaf::Search(value("q=").and_then(decoded).unwrap_or_default()),
            "sheets" => Leaf::Sheets,
            "changes" => Leaf::Changes,
            id => Leaf::Entry(id.into()),
        };
        let rules = value("rules=").map(|names| {
            let mut keys = names.split(',').map(Key::of);
            let (preset, mut options) = (keys.next().unwrap_or_default(), Vec::from_iter(keys));
            options.arrange();
            options.dedup();
            RulesChoice { preset, switched: options, ..RulesChoice::default() }
        });
        Self { leaf, rules }
    }

    pub fn tail(&self) -> String {
        let mut query: Vec<String> = self.rules.iter().filter_map(names).collect();
        let mut tail = match &self.leaf {
            Leaf::Search(typed) => {
                if !typed.is_empty() {
                    query.push(format!("q={}", String::from(js_sys::encode_uri_component(typed))));
                }
                String::new()
            }
            Leaf::Entry(id) => format!("/{id}"),
            Leaf::Sheets => "/sheets".into(),
            Leaf::Changes => "/changes".into(),
        };
        if !query.is_empty() {
            tail = format!("{tail}?{}", query.join("&"));
        }
        tail
    }

    /// Another page under the same rules.
    pub fn to(&self, leaf: Leaf) -> Route {
        Route::Rules(Self { leaf, rules: self.rules.clone() })
    }
}

/// `rules=` with a preset and the options that differ from its own.
pub fn names(choice: &RulesChoice) -> Option<String> {
    let options = options().filter(|it| choice.switched.contains(&Key::of(it.name)));
    let names: Vec<_> =
        [preset_of(choice)?.name].into_iter().chain(options.map(|it| it.name)).collect();
    Some(format!("rules={}", names.join(",")))
}
