//! How a player wants a battle fought when not there to give each order.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BattlePlan {
    pub stance: Stance,
    pub priority: Priority,
    pub retreat: RetreatWhen,
    pub ask: AskWhen,
}

/// Declares one of a plan's settings, with the words for each value. The first is the default.
macro_rules! setting {
    ($(#[$doc:meta])* $name:ident { $first:ident: $usual:literal $(, $value:ident: $text:literal)* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub enum $name {
            #[doc = $usual]
            #[default]
            $first,
            $(#[doc = $text] $value,)*
        }

        impl $name {
            pub const ALL: &[Self] = &[Self::$first, $(Self::$value),*];

            pub const fn name(self) -> &'static str {
                match self {
                    Self::$first => $usual,
                    $(Self::$value => $text,)*
                }
            }
        }
    };
}

setting!(
    /// How the ships move.
    Stance {
        Balanced: "Fight at the range where we gain",
        Charge: "Close in with everything",
        StandOff: "Keep out of harm's way",
        Hold: "Hold our zones",
    }
);

setting!(
    /// What the cannons are aimed at first.
    Priority {
        Value: "Whatever costs them most",
        Fighters: "Fighters",
        Transports: "Ships that carry troops",
        Warships: "The biggest guns",
    }
);

setting!(
    /// When the ships that can leave do so.
    RetreatWhen {
        Lost: "When the battle is lost",
        Outgunned: "As soon as we are outgunned",
        AtOnce: "At once",
        Never: "Never",
    }
);

setting!(
    /// When the plan hands the battle back to its player.
    AskWhen {
        Always: "For every order",
        Losing: "When we are outgunned, and before a landing",
        Decisive: "Before a retreat or a landing",
        Never: "Never",
    }
);
