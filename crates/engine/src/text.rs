//! Messages and items in words.

use custodian_language::template::{Part, parts};
use custodian_language::tr;
use custodian_table::{
    Arg, Berth, CardId, Hex, Item, Message, PlayerId, Pool, Token, Unit, UnitType, msg,
};

use crate::{Position, Tile};

crate::query! {
    /// What a unit's record says of it, in words.
    Honours { player, unit: Unit } -> Vec<Message>
}

/// A run of text. One that names something carries it, so that a page can colour or link it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub text: String,
    pub item: Option<Item>,
}

impl Position<'_> {
    pub fn text(self, message: &Message) -> String {
        self.spans(message).into_iter().map(|span| span.text).collect()
    }

    pub fn spans(self, message: &Message) -> Vec<Span> {
        let mut spans = Vec::new();
        self.write(message, &mut spans);
        spans
    }

    /// What an item is called. A word's text is in its candidate, not here.
    pub fn name(self, item: Item) -> String {
        let rules = self.rules;
        match item {
            Item::Word(_) => String::new(),
            Item::Number(number) => number.to_string(),
            Item::Player(player) => self.player_name(player),
            Item::Race(race) => {
                tr(rules.race(race).map_or("unknown race", |race| race.name)).into()
            }
            Item::Card(CardId::NONE) => tr("a correction by hand").into(),
            Item::Card(card) => tr(rules.card(card).name).into(),
            Item::Tile(tile) => {
                rules.tile(tile).map_or(tr("unknown tile").into(), Tile::shown_name)
            }
            Item::System(hex) => self.system_name(hex),
            Item::Planet(planet) => rules.planet(planet).name.into(),
            Item::Pool(Pool::Command) => rules.phrase("command pool").into(),
            Item::Pool(Pool::Fleet) => rules.phrase("fleet supply").into(),
            Item::Pool(Pool::Strategy) => tr("strategy pool").into(),
            Item::UnitType(kind) => tr(rules.unit(kind).name).into(),
            Item::Landing(kind, planet) => self.text(&msg!("{} on {}", kind, planet)),
            Item::Route(route) if route.via().is_empty() => tr("directly").into(),
            Item::Route(route) => {
                self.text(&msg!("via {}", Arg::list(route.via().iter().copied())))
            }
            Item::Callsign(unit) => self.text(&msg!("{} {}", unit.owner, unit.label())),
            Item::Order(order) => self.text(&order.wording()),
            Item::Unit(_) | Item::Damage(_) => self.text(&msg!("{}", self.lasting_name(item))),
        }
    }

    /// Names an item in a way that stays true when the units have moved on and been renumbered.
    pub fn lasting_name(self, item: Item) -> Arg {
        let (Item::Unit(id) | Item::Damage(id)) = item else { return item.into() };
        let Some(unit) = self.units.get(id) else { return msg!("a unit").into() };
        let place = unit.planet().map_or(Item::System(unit.system), Item::Planet);
        let name = match unit.berth {
            Berth::Planet(_) => msg!("{} on {}", self.describe(unit), place),
            _ => msg!("{} in {}", self.describe(unit), place),
        };
        if item == Item::Damage(id) { msg!("damage to {}", name).into() } else { name.into() }
    }

    /// A unit without its place: "damaged dreadnought with 1 ground force".
    pub fn describe(self, unit: &Unit) -> Message {
        let name = match unit.state.number {
            0 => msg!("{}", unit.kind),
            _ => unit.callsign().label(),
        };
        let name = match unit.wounds() {
            _ if unit.state.damage > 0 => {
                msg!("{} ({} damage)", name, i32::from(unit.state.damage))
            }
            0 => name,
            1 => msg!("damaged {}", name),
            _ => msg!("twice damaged {}", name),
        };
        let honours = match unit.state.record {
            0 => Vec::new(),
            _ => self.value(&Honours { player: unit.owner, unit: *unit }, Vec::new()),
        };
        let honours = honours.into_iter().reduce(|list, next| msg!("{} and {}", list, next));
        let name = honours.into_iter().fold(name, |name, honours| msg!("{} ({})", name, honours));
        let cargo: Vec<UnitType> = self.units.aboard(unit.id).map(|cargo| cargo.kind).collect();
        if cargo.is_empty() { name } else { msg!("{} with {}", name, Arg::units(cargo)) }
    }

    /// A token as everybody sees it, without its place: "face-down domain counter".
    pub fn describe_token(self, token: &Token) -> Message {
        let back = Message::from(self.rules.deck(token.deck).map_or("token", |deck| deck.name));
        let name = token.shown().map_or_else(|| msg!("face-down {}", back), |it| msg!("{}", it));
        let name = token.owner.into_iter().fold(name, |name, owner| msg!("{} of {}", name, owner));
        token.border.into_iter().fold(name, |name, hex| msg!("{} on the border with {}", name, hex))
    }

    fn player_name(self, player: PlayerId) -> String {
        let Some(sheet) = self.players.get(player.index()) else {
            return tr("unknown player").into();
        };
        let typed = self.seats.get(sheet.seat.index()).filter(|seat| !seat.name.is_empty());
        let sitter =
            || typed.map_or_else(|| tr!("Seat {}", sheet.seat.index() + 1), |it| it.name.clone());
        let earlier = self.players.iter().take(player.index()).filter(|it| it.seat == sheet.seat);
        match (self.race(player), earlier.count()) {
            (Some(race), _) => tr(race.name).into(),
            (None, 0) => sitter(),
            (None, earlier) => tr!("{} race {}", sitter(), earlier + 1),
        }
    }

    /// A system without planets is told from its twins by its ring and place.
    fn system_name(self, hex: Hex) -> String {
        let (ring, place) = hex.ring_and_place();
        match self.tile(hex) {
            Some(tile) if !tile.planets.is_empty() || tile.title.is_some() => tile.shown_name(),
            Some(tile) => format!("{} {ring}-{place}", tile.shown_name()),
            None => tr!("Hex {}-{}", ring, place),
        }
    }

    fn write(self, message: &Message, spans: &mut Vec<Span>) {
        let mut is_one = false;
        for part in parts(&self.rules.phrase(&message.id)) {
            match part {
                Part::Text(run) => push_text(spans, run),
                Part::Plural { one, many } => push_text(spans, if is_one { one } else { many }),
                Part::Arg(at) => {
                    let Some(arg) = message.args.get(at) else { continue };
                    if let Arg::Item(Item::Number(number)) = arg {
                        is_one = *number == 1;
                    }
                    self.write_arg(arg, spans);
                }
            }
        }
    }

    fn write_arg(self, arg: &Arg, spans: &mut Vec<Span>) {
        let named = |item: &Item| Span { text: self.name(*item), item: Some(*item) };
        let counted = |&(kind, count): &(UnitType, i32)| Span {
            text: self.rules.unit(kind).counted(count),
            item: Some(kind.into()),
        };
        match arg {
            Arg::Item(item) => spans.push(named(item)),
            Arg::List(items) => push_list(spans, items.iter().map(named).collect()),
            Arg::Units(counts) => push_list(spans, counts.iter().map(counted).collect()),
            Arg::Message(message) => self.write(message, spans),
            Arg::Text(text) => push_text(spans, text),
        }
    }
}

fn push_text(spans: &mut Vec<Span>, text: &str) {
    if !text.is_empty() {
        spans.push(Span { text: text.into(), item: None });
    }
}

fn push_list(spans: &mut Vec<Span>, list: Vec<Span>) {
    let Some(last) = list.len().checked_sub(1) else { return push_text(spans, tr("nothing")) };
    for (at, span) in list.into_iter().enumerate() {
        match at {
            0 => {}
            _ if at == last => push_text(spans, tr(" and ")),
            _ => push_text(spans, ", "),
        }
        spans.push(span);
    }
}
