//! The site's addresses. They are in the fragment, so that a host never sees a game.

use crate::pages::rules::Address;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    NewGame,
    /// The same form, set for a game beside a real board.
    NewRealGame,
    /// The same form, set for one person against the solo bots.
    NewSoloGame,
    /// The same form, with the code of a map to play on.
    NewGameOn(String),
    /// The map editor, with the code of a map or an empty one.
    Maps(String),
    /// With a save string.
    Game(String),
    /// With one seat's link to a game by post.
    Seat(String),
    Rules(Address),
    /// With the save string of a position and a question, or an empty one.
    Check(String),
    /// With the query that describes a battle, or an empty one.
    Battle(String),
    /// The group's own cards.
    Cards,
    Unknown,
}

impl Route {
    pub fn parse(fragment: &str) -> Self {
        let fragment = without_ending(fragment);
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let path = path.trim_start_matches('#').trim_matches('/');
        match path.split_once('/').unwrap_or((path, "")) {
            ("", _) => Self::Home,
            ("new", "") => Self::NewGame,
            ("new", "real") => Self::NewRealGame,
            ("new", "solo") => Self::NewSoloGame,
            ("new", code) => Self::NewGameOn(code.into()),
            ("maps", code) => Self::Maps(code.into()),
            ("game", save) => Self::Game(save.into()),
            ("seat", link) => Self::Seat(link.into()),
            ("rules", leaf) => Self::Rules(Address::parse(leaf, query)),
            ("check", save) => Self::Check(save.into()),
            ("battle", "") => Self::Battle(query.into()),
            ("cards", "") => Self::Cards,
            _ => Self::Unknown,
        }
    }

    pub fn href(&self) -> String {
        match self {
            Self::Home | Self::Unknown => "#/".into(),
            Self::Battle(query) if query.is_empty() => "#/battle".into(),
            Self::Battle(query) => format!("#/battle?{query}"),
            Self::Cards => "#/cards".into(),
            Self::NewGame => "#/new".into(),
            Self::NewRealGame => "#/new/real".into(),
            Self::NewSoloGame => "#/new/solo".into(),
            Self::NewGameOn(code) => format!("#/new/{code}"),
            Self::Maps(code) if code.is_empty() => "#/maps".into(),
            Self::Maps(code) => format!("#/maps/{code}"),
            Self::Game(save) => format!("#/game/{save}"),
            Self::Seat(link) => format!("#/seat/{link}"),
            Self::Rules(address) => format!("#/rules{}", address.tail()),
            Self::Check(save) if save.is_empty() => "#/check".into(),
            Self::Check(save) => format!("#/check/{save}"),
        }
    }
}

/// A link in a sentence is often followed with the punctuation or bracket that comes after it.
fn without_ending(mut fragment: &str) -> &str {
    const ENDINGS: [&str; 12] = [".", ",", ";", ":", "!", ")", "]", "'", "\"", ">", "%22", "%3E"];
    while let Some(shorter) = ENDINGS.iter().find_map(|ending| fragment.strip_suffix(ending)) {
        fragment = shorter;
    }
    fragment
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_read_with_or_without_a_last_slash() {
        assert_eq!(Route::parse(""), Route::Home);
        assert_eq!(Route::parse("#/new/"), Route::NewGame);
        assert_eq!(Route::parse("#/game/aB3"), Route::Game("aB3".into()));
        for address in ["#/rules", "#/rules/TI3-D6.8", "#/rules/sheets?rules=ti3", "#/check/aB3"] {
            assert_eq!(Route::parse(address).href(), address);
        }
        assert_eq!(Route::parse("#/elsewhere"), Route::Unknown);
    }

    #[test]
    fn every_released_address_leads_where_it_did_whatever_follows_it() {
        let released = [
            "#/",
            "#/new",
            "#/new/real",
            "#/new/solo",
            "#/new/Cm1",
            "#/maps",
            "#/maps/Cm1",
            "#/game/Cu1",
            "#/seat/Cs1",
            "#/rules",
            "#/rules/TI3-003",
            "#/check",
            "#/check/Cu1",
            "#/battle",
            "#/cards",
        ];
        for address in released {
            for ending in ["", ".", ").", "%3E,", "%22"] {
                assert_eq!(Route::parse(&format!("{address}{ending}")).href(), address);
            }
        }
        assert_eq!(Route::parse("#/game/Cu1?utm_source=chat"), Route::Game("Cu1".into()));
    }
}
