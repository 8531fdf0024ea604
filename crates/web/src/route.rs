//! The site's addresses. They are in the fragment, so that a host never sees a game.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    NewGame,
    /// The same form, set for a game beside a real board.
    NewRealGame,
    /// With a save string.
    Game(String),
    /// With an entry's id.
    Rules(Option<String>),
    Unknown,
}

impl Route {
    pub fn parse(fragment: &str) -> Self {
        let path = fragment.trim_start_matches('#').trim_matches('/');
        match path.split_once('/').unwrap_or((path, "")) {
            ("", _) => Self::Home,
            ("new", "") => Self::NewGame,
            ("new", "real") => Self::NewRealGame,
            ("game", save) => Self::Game(save.into()),
            ("rules", "") => Self::Rules(None),
            ("rules", id) => Self::Rules(Some(id.into())),
            _ => Self::Unknown,
        }
    }

    pub fn href(&self) -> String {
        match self {
            Self::Home | Self::Unknown => "#/".into(),
            Self::NewGame => "#/new".into(),
            Self::NewRealGame => "#/new/real".into(),
            Self::Game(save) => format!("#/game/{save}"),
            Self::Rules(None) => "#/rules".into(),
            Self::Rules(Some(id)) => format!("#/rules/{id}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_read_with_or_without_a_last_slash() {
        assert_eq!(Route::parse(""), Route::Home);
        assert_eq!(Route::parse("#/new/"), Route::NewGame);
        assert_eq!(Route::parse("#/game/aB3"), Route::Game("aB3".into()));
        assert_eq!(Route::parse("#/rules/TI3-D6.8"), Route::Rules(Some("TI3-D6.8".into())));
        assert_eq!(Route::parse("#/elsewhere"), Route::Unknown);
    }
}
