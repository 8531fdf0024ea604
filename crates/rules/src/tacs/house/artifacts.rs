//! Artifacts that drift in systems without a planet.
//!
//! They are put on tiles before the draft. Alike tiles share an id, so a tile with an artifact is
//! a tile of its own until the galaxy has been built.

use custodian_engine::{DRAW, Tile, TileKind};
use custodian_table::{Kind, TileId};

use crate::common::action_phase::TURN;
use crate::common::galaxy::tokens::Token;
use crate::common::galaxy::{self, BUILD};
use crate::common::prelude::*;
use crate::common::setup::SETUP;
use crate::ti3::base::tiles::{EMPTY, NEBULA};
use crate::ti3::options::exploration::artifacts::{self, ARTIFACT, ARTIFACTS, REAL};

const RULE: Citation = rule("TACS-009");

/// Each tile without a planet in which a ship can end a move, and the same tile with an artifact.
const SITES: [(TileId, TileId, &str); 5] = [
    (TileId(EMPTY), TileId(100), "Empty space with an artifact"),
    (TileId(33), TileId(101), "Alpha wormhole with an artifact"),
    (TileId(34), TileId(102), "Beta wormhole with an artifact"),
    (TileId(NEBULA), TileId(103), "Nebula with an artifact"),
    (TileId(61), TileId(104), "Ion storm with an artifact"),
];

pub fn install(rules: &mut Builder) {
    if !rules.has(&ARTIFACTS) {
        return;
    }
    rules.revise_tiles(|tile| {
        let &(_, id, title) = SITES.iter().find(|(plain, ..)| *plain == tile.id)?;
        Some(Tile { id, title: Some(title), kind: TileKind::Outlying, copies: 0, ..tile.clone() })
    });
    for (id, _) in REAL {
        let summary = "Worth 1 victory point to whoever last ended an action with the only ships \
                       in its system, fighters apart.";
        rules.revise_card(CardId(id), |card| card.summary(summary));
    }
    rules.insert_after(BUILD, "deal", Step::new("artifacts", "Attach artifacts", RULE, attach));
    rules.insert_after(BUILD, "reveal", Step::unseen("detach", detach).closing());
    let scatter = Step::new("artifacts", "Place artifacts", RULE, scatter);
    rules.replace_step(SETUP, scatter.needing(Level::Board));
    let claim = Step::unseen("artifacts", claim).needing(Level::Board);
    rules.insert_after(TURN, "end", claim.closing());
}

/// There is one for each player, as in the printed rules.
fn attach(cx: &mut Cx) -> Flow {
    let mut bare = Vec::new();
    for player in cx.player_ids() {
        for &tile in cx[player].tiles.iter().flatten() {
            bare.extend(SITES.iter().find(|site| site.0 == tile).map(|it| (player, it.0, it.1)));
        }
    }
    cx.generators.decks.shuffle(&mut bare);
    bare.truncate(cx.players.len());
    for (player, plain, laden) in bare {
        remove_one(&mut cx[player].tiles, &Some(plain));
        galaxy::hold(cx, player, laden);
    }
    Ok(())
}

fn detach(cx: &mut Cx) -> Flow {
    for system in cx.systems.clone() {
        if let Some(&(plain, ..)) = SITES.iter().find(|site| Some(site.1) == system.tile) {
            cx.lay(system.hex, Some(plain));
            put(cx, system.hex);
        }
    }
    Ok(())
}

fn put(cx: &mut Cx, hex: Hex) {
    cx.put_token(Token::face_down(ARTIFACT, hex));
    cx.log(RULE, msg!("An artifact drifts in {}", hex));
}

/// A tile of a real board that has not been entered may be anything.
fn check_site(pos: Position, hex: Hex) -> Result<(), Block> {
    let tile = pos.tile(hex);
    require(tile.is_none_or(|it| it.planets.is_empty()), RULE, "It has a planet")?;
    let is_open = tile.is_none_or(|tile| SITES.iter().any(|site| site.0 == tile.id));
    require(is_open, RULE, "No ship can end a move there")?;
    require(pos.tokens_at(hex).all(|it| it.deck != ARTIFACT), RULE, "It has an artifact already")
}

/// For a galaxy that was not drafted.
fn scatter(cx: &mut Cx) -> Flow {
    while count(cx.tokens.iter().filter(|it| it.deck == ARTIFACT)) < count(&cx.players)
        && cx.hexes().any(|hex| check_site(cx.pos(), hex).is_ok())
    {
        let answer = cx.ask(|pos| {
            Prompt::new(Kind::Draw, pos.speaker, DRAW, RULE, "Which system gets an artifact?")
                .offering(pos.hexes().map(|it| Candidate::new(it).checked(check_site(pos, it))))
        })?;
        let Some(hex) = answer.first() else { break };
        put(cx, hex);
    }
    Ok(())
}

fn claim(cx: &mut Cx) -> Flow {
    let (pos, player) = (cx.pos(), cx.actor()?);
    let is_alone = |&hex: &Hex| {
        let mut ships =
            board::ships(pos, hex).filter(|it| board::class(pos, it) == UnitClass::Ship);
        ships.next().is_some_and(|first| first.owner == player)
            && ships.all(|it| it.owner == player)
    };
    let others = pos.tokens.iter().filter(|it| it.deck == ARTIFACT && it.owner != Some(player));
    let won: Vec<_> = others.filter_map(|it| Item::from(it.place).get()).filter(is_alone).collect();
    won.into_iter().try_for_each(|hex| artifacts::pass_to(cx, hex.into(), Some(player)))
}
