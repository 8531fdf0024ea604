//! Space mines.

use custodian_engine::Deck;
use custodian_table::DeckId;

use crate::common::combat;
use crate::common::galaxy::tokens::{self, Glyph, Token, marker};
use crate::common::limits::ENFORCE;
use crate::common::movement::{self, Awaiting};
use crate::common::prelude::*;
use crate::common::production::{EXTRAS, Extra, Extras, PRODUCTION};
use crate::common::tactical_action::TACTICAL_ACTION;
use crate::ti3::empire::SHATTERED_EMPIRE;
use crate::ti3::transfer_action::TRANSFER;

pub const SPACE_MINE: CardId = CardId(900);
const MINE: DeckId = DeckId(16);
const COPIES: u8 = 12;
const HITS_ON: i32 = 9;

query! {
    /// What is added to each die that a mine rolls against a player's ships.
    MineRoll { player } -> i32
}

/// Lets a player keep hits off the ships that a mine has struck, and gives those that it still hits.
pub type Parry = fn(&mut Cx, Vec<UnitId>) -> Flow<Vec<UnitId>>;

query! {
    /// What a player may do about a mine's hits.
    Parries { player } -> Option<Parry>
}

pub static SPACE_MINES: Module = Module {
    name: "space-mines",
    title: "Space mines",
    summary: "Cruisers lay mines, which may hit each enemy ship that enters their system.",
    rule: rule("TI3-126"),
    builds_on: &[&SHATTERED_EMPIRE],
    install: |rules| {
        rules.deck(Deck { id: MINE, slug: "token", name: "token", precedence: 4 });
        let summary = "Each enemy ship that enters its system, fighters apart, is hit on a roll \
                       of 9 or 10. Then one mine is removed.";
        let launched = Ability::must(While::Always, window::PRODUCED)
            .when_mine()
            .when(|pos, play| {
                pos.get(slot::SYSTEM).is_some_and(|it| !hostile(pos, play.player, it).is_empty())
            })
            .does(greet_new_ships);
        let card = Card::new(SPACE_MINE, MINE, "Space Mine", summary).copies(COPIES);
        rules.card(card.with(marker(Glyph::Burr, "")).ability(launched));
        for action in [TACTICAL_ACTION, TRANSFER] {
            let step = Step::new("mines", "Space mines", rule("TI3-029"), greet_arrivals);
            rules.insert_after(action, "cannons", step.about::<MineRoll>());
        }
        rules.modify::<Awaiting>(rule("TI3-R09"), |_, _, _, encounters| {
            encounters.insert(0, set_off)
        });
        rules.modify::<Extras>(rule("TI3-085"), |pos, _, it, extras| extras.extend(offer(pos, it)));
        rules.insert_after(PRODUCTION, "order", Step::unseen("mines", lay));
    },
};

/// How many mines are not on the board.
pub fn in_supply(pos: Position) -> i32 {
    i32::from(COPIES) - count(pos.tokens_of(SPACE_MINE))
}

/// The mines in a system that a player's ships set off, one for each owner.
fn hostile(pos: Position, player: PlayerId, hex: Hex) -> Vec<Token> {
    let mut mines: Vec<Token> = pos.tokens_of(SPACE_MINE).cloned().collect();
    mines.retain(|mine| {
        mine.place == hex.into()
            && mine.border.is_none()
            && mine.owner.is_none_or(|it| board::is_enemy(pos, player, it))
    });
    mines.dedup();
    mines
}

/// The roll with which a mine in a system would hit a player's ships, if it has any for them.
pub fn threat(pos: Position, player: PlayerId, hex: Hex) -> Option<i32> {
    (!hostile(pos, player, hex).is_empty()).then(|| needs(pos, player))
}

fn needs(pos: Position, player: PlayerId) -> i32 {
    HITS_ON - pos.value(&MineRoll { player }, 0)
}

/// One mine goes off against some ships that have entered a system, if it has any for them.
pub fn set_off(cx: &mut Cx, ships: &[UnitId], hex: Hex) -> Flow {
    let pos = cx.pos();
    let entered = ships.iter().filter_map(|&id| pos.units.get(id));
    let exposed: Vec<_> = entered.filter(|it| board::class(pos, it) == UnitClass::Ship).collect();
    let Some(player) = exposed.first().map(|ship| ship.owner) else { return Ok(()) };
    let (exposed, mines) = (pieces::ids(exposed), hostile(pos, player, hex));
    let whose = |mine: &Token| mine.owner.map_or(SPACE_MINE.into(), Item::Player);
    let owners = |_: Position| mines.iter().map(whose).collect();
    let chosen = match &mines[..] {
        [] => return Ok(()),
        [only] => Some(whose(only)),
        _ => cx.choose(player, rule("TI3-R09"), "Whose mine goes off?", owners)?,
    };
    let Some(mine) = mines.iter().find(|mine| Some(whose(mine)) == chosen) else { return Ok(()) };
    cx.take_token(mine);
    let needs = needs(cx.pos(), player);
    let title = msg!("A mine goes off in {}, and hits on {}", hex, needs);
    let hit = movement::roll_for_each(cx, (rule("TI3-030"), title), &exposed, &|it| it >= needs)?;
    let hit = match cx.pos().value(&Parries { player }, None) {
        Some(parry) => parry(cx, hit)?,
        None => hit,
    };
    hit.into_iter().try_for_each(|ship| combat::strike(cx, rule("TI3-030"), ship))
}

/// The step in which mines go off against the ships that have moved.
pub fn greet_arrivals(cx: &mut Cx) -> Flow {
    let (player, mines) = (cx.actor()?, cx.tokens.len());
    for hex in cx.get_all(slot::SYSTEM) {
        let moved = board::fleet(cx.pos(), player, hex).filter(|it| it.marks.has(Marks::MOVED));
        set_off(cx, &pieces::ids(moved), hex)?;
    }
    if cx.tokens.len() < mines {
        cx.call(ENFORCE.call());
    }
    Ok(())
}

/// A ship that has just been built is as good as any of its type that is whole, empty and unmoved.
fn greet_new_ships(cx: &mut Cx, play: &Play) -> Flow {
    let (pos, hex, mut built) = (cx.pos(), cx.need(slot::SYSTEM)?, cx.get_all(slot::UNITS));
    let new = board::fleet(pos, play.player, hex).filter(|ship| {
        let is_fresh = !ship.damaged && !ship.marks.has(Marks::MOVED);
        is_fresh && pos.units.aboard(ship.id).next().is_none() && remove_one(&mut built, &ship.kind)
    });
    set_off(cx, &pieces::ids(new), hex)
}

/// A first mine is wanted where there is a dock to guard.
fn offer(pos: Position, &Extras { player, system }: &Extras) -> Option<Extra> {
    let cited = || rule("TI3-085");
    let has_layer = board::has_ship(pos, player, system, CRUISER);
    let has_dock = board::has_dock(pos, player, system);
    let verdict = require(has_layer, cited(), "It takes a cruiser that is in the system already")
        .and(require(in_supply(pos) > 0, cited(), "Every mine is on the board"));
    let is_mined = pos.tokens_at(system).any(|it| (it.deck, it.owner) == (MINE, Some(player)));
    let extra = Extra {
        card: SPACE_MINE,
        cost: 2,
        note: None,
        most: 1,
        verdict,
        wanted: has_dock && !is_mined,
    };
    (has_layer || has_dock).then_some(extra)
}

fn lay(cx: &mut Cx) -> Flow {
    if cx.is(EXTRAS, SPACE_MINE) && cx.is(slot::NEW_DOCKS, true) {
        tokens::place(cx, SPACE_MINE, cx.need(slot::SYSTEM)?, Some(cx.actor()?));
    }
    Ok(())
}

/// Removes one mine from a system: an opponent's before the player's own.
pub fn sweep(cx: &mut Cx, player: PlayerId, hex: Hex) {
    let mines = cx.tokens_of(SPACE_MINE).filter(|it| it.place == hex.into());
    if let Some(mine) = mines.min_by_key(|it| it.owner == Some(player)).cloned() {
        cx.take_token(&mine);
    }
}
