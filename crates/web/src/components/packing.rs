//! The sheet for packing a game away and setting it up again. It lies open on the table, so it is
//! drawn from a spectator's scene.

use std::rc::Rc;

use custodian_engine::{Deck, Position};
use custodian_language::{capitalised, mark, tr};
use custodian_rules::sheet;
use custodian_table::{
    Arg, Arrange, CardId, Effect, Face, Hex, Holding, Level, Message, Place, PlanetId, PlayerId,
    Pool, Token, Unit, msg,
};
use yew::prelude::*;

use super::map::Map;
use super::{bar, card, outcome, text};
use crate::components::text::tr_html;
use crate::scene::Scene;
use crate::wording::counted;

/// What the app does not know below a level, and so must be kept by hand.
const BY_HAND: &[(Level, &str)] = &[
    (
        Level::Board,
        mark("Photograph the whole board from above, and each crowded system up close."),
    ),
    (Level::Board, mark("Note which ships are damaged, and what each one carries.")),
    (Level::Board, mark("Check that the photos show every command counter on the board.")),
    (Level::Board, mark("Write down each player's three pools of command counters.")),
    (Level::Empires, mark("Write down each player's trade goods and trade agreements.")),
    (
        Level::Empires,
        mark("Bag each player's technologies and planet cards, exhausted ones apart."),
    ),
];

pub fn sheet(scene: &Rc<Scene>, turn: Option<PlayerId>) -> Html {
    let has_board = scene.table.tracks(Level::Board);
    html! {
        <article class="paper" aria-label={tr("Packing sheet")}>
            <header>
                <h2>{ bar::progress(&scene.table) }</h2>
                { turn.map(|it| html! { <p>{ tr_html!("Play goes on with {}", text::player_and_sitter(scene, it)) }</p> }) }
            </header>
            if has_board {
                <div class="paper-map" inert=true>
                    <Map scene={scene} asking={None} reply={Callback::noop()} inspect={Callback::noop()} />
                </div>
            }
            { checklist(scene.pos()) }
            { in_common(scene) }
            <section>
                <h3>{ tr("By seat, clockwise") }</h3>
                <div class="paper-seats">{ for scene.table.player_ids().map(|it| seat(scene, it)) }</div>
            </section>
            if has_board {
                { systems(scene) }
            }
        </article>
    }
}

fn checklist(pos: Position) -> Html {
    let untracked = BY_HAND.iter().filter(|(level, _)| !pos.tracks(*level)).map(|(_, task)| *task);
    let cards = match pos.player_ids().any(|player| pos.has_real_cards(player)) {
        true => vec![
            mark("Put each player's hidden cards, face down, in an envelope of their own."),
            mark("Band each deck as it lies, and its discards apart."),
        ],
        false => Vec::new(),
    };
    let always = [mark(
        "Keep the game's file, and send it to a second device. Safari clears a site's storage after a week without a visit, unless the site is on the home screen.",
    )];
    let tasks = untracked.chain(cards).chain(always);
    html! {
        <section>
            <h3>{ tr("Before the lid goes on") }</h3>
            <ul class="paper-tasks">{ for tasks.map(|task| html! { <li>{ pos.rules.phrase(task).into_owned() }</li> }) }</ul>
        </section>
    }
}

fn in_common(scene: &Scene) -> Html {
    let pos = scene.pos();
    let effect = |effect: &Effect| {
        let named = card::named(effect).into_iter().map(|it| pos.text(&msg!("{}", it)));
        let against = (effect.face == Face::Against).then(|| tr("voted down").into());
        noted(scene.title(effect.card), named.chain(against))
    };
    let effects = pos.effects.iter().filter(|it| matches!(it.face, Face::Front | Face::Against));
    let bonus = |&(card, count): &(CardId, i32)| tr!("{} on {}", count, scene.title(card));
    let token = |it: &Token| pos.text(&msg!("{} at {}", pos.describe_token(it), it.place));
    let face_up = pos.in_play.iter().filter(|&&card| effects.clone().all(|it| it.card != card));
    html! {
        <section>
            <h3>{ tr("In the middle") }</h3>
            <dl>
                { row(tr("Speaker"), [text::player_and_sitter(scene, pos.speaker)]) }
                { row(tr("Face up"), face_up.map(|&card| scene.title(card))) }
                { row(tr("In force"), effects.clone().map(effect)) }
                { row(&scene.phrase("Bonus counters"), pos.bonuses.iter().map(bonus)) }
                if !pos.tracks(Level::Board) {
                    { row(tr("Tokens"), pos.tokens.iter().map(token)) }
                }
            </dl>
        </section>
    }
}

fn seat(scene: &Scene, player: PlayerId) -> Html {
    let (pos, sheet) = (scene.pos(), &scene.table[player]);
    let deck = |deck: &Deck| {
        let name = |id: CardId| {
            noted(scene.title(id), sheet.used.contains(&id).then(|| card::spent(scene, id).into()))
        };
        row(&capitalised(tr(deck.name)), pos.cards_of(player, deck.id).map(|card| name(card.id)))
    };
    let planet = |held: &Holding| {
        noted(scene.title(held.planet), held.exhausted.then(|| tr("exhausted").into()))
    };
    let deals = pos.agreements.iter().filter_map(|it| it.partner_of(player));
    let deals = deals.map(|(partner, value)| tr!("{} from {}", value, scene.title(partner)));
    let notes =
        sheet::notes(pos).into_iter().filter(|it| it.holder == player && it.owner != player);
    let notes = notes.map(|it| {
        let name = if it.card == CardId::NONE { tr("A note").into() } else { scene.title(it.card) };
        tr!("{} of {}", name, scene.title(it.owner))
    });
    let backs = pos.rules.decks().filter(|deck| sheet.hand_size(deck.id) > 0);
    let pools = Pool::ALL.map(|pool| tr!("{} in the {}", sheet.pools[pool], pos.name(pool.into())));
    let state = [(sheet.eliminated, tr("out of the game")), (sheet.passed, tr("has passed"))];
    html! {
        <section>
            <h4>
                { text::player_and_sitter(scene, player) }{ scene.score(player).map(|it| format!(" · {}", tr!("{} point{s}", it))) }
                { state.into_iter().find_map(|(holds, text)| holds.then(|| format!(" · {text}"))) }
            </h4>
            <dl>
                { for pos.rules.decks().map(deck) }
                if pos.tracks(Level::Empires) {
                    { row(tr("Planets"), pos.holdings_of(player).map(planet)) }
                    { row(tr("Trade goods"), [sheet.goods]) }
                    { row(tr("Agreements"), deals) }
                    { row(tr("Commodities"), sheet::has_transactions(pos.rules).then_some(sheet.commodities)) }
                    { row(tr("Notes held"), notes) }
                }
                if pos.tracks(Level::Board) {
                    { row(&scene.phrase("Command counters"), pools) }
                    { row(tr("Hidden"), backs.map(|deck| counted(sheet.hand_size(deck.id), deck.name))) }
                }
                { row(tr("Scored"), sheet.scores.iter().map(|score| outcome::source(scene, score))) }
            </dl>
        </section>
    }
}

fn systems(scene: &Scene) -> Html {
    let mut hexes: Vec<Hex> = scene.table.hexes().collect();
    hexes.arrange_by(|hex| hex.ring_and_place());
    html! {
        <section>
            <h3>{ tr("By system: ring, then place clockwise from the top") }</h3>
            <ul class="paper-systems">{ for hexes.into_iter().map(|hex| system(scene, hex)) }</ul>
        </section>
    }
}

fn system(scene: &Scene, hex: Hex) -> Html {
    let pos = scene.pos();
    let force = |player: PlayerId, planet: Option<PlanetId>| {
        let units = pos.units.at(hex).filter(|it| it.owner == player && it.planet() == planet);
        let units = stacks(pos, units.filter(|it| it.carrier().is_none()));
        let holds = planet.is_some_and(|planet| pos.owner(planet) == Some(player));
        let pieces = units.or(holds.then(|| tr("a control marker").into()))?;
        Some(html! { <>{ text::player(scene, player) }{ " " }{ pieces }</> })
    };
    let place = |planet: Option<PlanetId>| {
        let name = planet.map_or(tr("Space").into(), |planet| scene.title(planet));
        let tokens = pos.tokens_at(planet.map_or(Place::Space(hex), Place::Planet));
        let tokens = tokens.map(|token| pos.text(&pos.describe_token(token)).into());
        listed(
            &name,
            pos.player_ids().filter_map(|player| force(player, planet)).chain(tokens).collect(),
        )
    };
    let counters = pos.system(hex).into_iter().flat_map(|system| &system.counters);
    let address = if hex == Hex::CENTRE { tr("Centre").into() } else { hex.address() };
    html! {
        <li>
            <h4><small>{ address }</small>{ " " }{ pos.tile(hex).map_or(tr("Not entered").into(), |it| capitalised(&it.shown_name())) }</h4>
            <dl>
                { row(tr("Wormholes"), pos.wormholes(hex).into_iter().map(|it| tr(it.name()))) }
                { place(None) }
                { for pos.planets_in(hex).map(Some).map(place) }
                { row(&scene.phrase("Command counters"), counters.map(|&player| text::player(scene, player))) }
            </dl>
        </li>
    }
}

/// "2 cruisers, 1 damaged dreadnought with 1 ground force". `None` for no units.
fn stacks<'a>(pos: Position, units: impl Iterator<Item = &'a Unit>) -> Option<String> {
    let (plain, special): (Vec<&Unit>, Vec<&Unit>) = units.partition(|unit| {
        !unit.damaged
            && unit.state.zone == Default::default()
            && pos.units.aboard(unit.id).next().is_none()
    });
    let plain = (!plain.is_empty()).then(|| msg!("{}", Arg::units(plain.iter().map(|it| it.kind))));
    let special = special.into_iter().map(|unit| match custodian_rules::battle::piece(pos, unit) {
        Some(piece) => msg!("1 {} ({})", pos.describe(unit), piece.condition()),
        None => msg!("1 {}", pos.describe(unit)),
    });
    let all: Option<Message> = special.chain(plain).reduce(|list, it| msg!("{}; {}", list, it));
    all.map(|it| pos.text(&it))
}

/// "Jord (exhausted)".
fn noted(name: String, notes: impl IntoIterator<Item = String>) -> String {
    let notes: Vec<String> = notes.into_iter().collect();
    if notes.is_empty() { name } else { format!("{name} ({})", notes.join(", ")) }
}

/// A term and its values, or nothing if it has none.
fn row<T: Into<Html>>(term: &str, values: impl IntoIterator<Item = T>) -> Html {
    listed(term, values.into_iter().map(Into::into).collect())
}

fn listed(term: &str, values: Vec<Html>) -> Html {
    html! {
        if !values.is_empty() {
            <dt>{ term }</dt>
            <dd>{ for values.into_iter().map(|value| html! { <span>{ value }</span> }) }</dd>
        }
    }
}
