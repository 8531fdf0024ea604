//! Star by Star: a galaxy of any shape, in which the homes are placed like other tiles.

use custodian_engine::Tile;
use custodian_table::TileId;

use super::maps::{DOUBLED_FIGHTERS, DOUBLED_TROOPS};
use super::{locations, races, seating};
use crate::ascension::{LATER_EDITION, PATCH};
use crate::common::galaxy::{self, Plan, tokens};
use crate::common::planets;
use crate::common::prelude::*;
use crate::common::setup::SETUP;
use crate::common::tactical_action::Activate;
use crate::ti3::empire::races::MUAAT;
use crate::ti3::options::exploration::custodians::CUSTODIANS;

const RULE: Citation = rule("SA4-243");

pub const BUILD: Sequence = Sequence::new("star-by-star", "Star by Star");

pub static STAR_BY_STAR: Module = Module {
    name: "star-by-star",
    title: "Star by Star",
    summary: "The players build a galaxy of any shape, and place their homes like other tiles.",
    rule: RULE,
    builds_on: &[&PATCH, &CUSTODIANS],
    install: |rules| {
        let place = Step::new("place", "Place the tiles", rule("SA4-244"), place);
        rules.sequence(BUILD, [Step::new("deal", "Deal the tiles", RULE, deal), place]);
        if !rules.has(&LATER_EDITION) {
            close_homes(rules, rule("SA4-250"));
        }
    },
};

pub static DOUBLED_CUSTODIANS: Module = Module {
    name: "doubled-custodians",
    title: "Doubled custodians",
    summary: "With Star by Star, 6 fighters and 4 ground forces guard Mecatol Rex.",
    rule: rule("SA4-249"),
    builds_on: &[&STAR_BY_STAR],
    install: |rules| {
        let post = Step::unseen("doubled", |cx| {
            let rex = planets::mecatol_rex(cx.pos());
            if let Some(planet) = rex.filter(|&it| cx.tokens_at(it).next().is_none()) {
                tokens::place(cx, DOUBLED_FIGHTERS, planet, None);
                tokens::place(cx, DOUBLED_TROOPS, planet, None);
            }
            Ok(())
        });
        rules.insert_after(SETUP, "galaxy", post.needing(Level::Board));
    },
};

pub fn close_homes(rules: &mut Builder, rule: Citation) {
    let reason = "An enemy's home system cannot be activated in the first round";
    rules.forbid::<Activate>(rule, reason, |pos, _, it| {
        pos.round == 1
            && pos.native(it.system).is_some_and(|native| board::is_enemy(pos, it.player, native))
    });
}

/// What cannot be dealt evenly stays in the box. Hands that were given are kept.
fn deal(cx: &mut Cx) -> Flow {
    if next_builder(cx.pos()).is_some() {
        return Ok(());
    }
    let plan = Plan::of(cx.pos());
    let (pool, players) = (galaxy::pool(cx, &plan), seating::order(cx.pos()));
    for (at, (&player, home)) in players.iter().zip(locations::tiles()).enumerate() {
        let dealt = pool.chunks_exact(players.len()).filter_map(|tiles| Some(tiles.get(at)?.id));
        cx[player].tiles = dealt.chain([home]).map(Some).collect();
        cx[player].tiles.arrange();
    }
    Ok(())
}

/// Turns go round the table, so they can be told from the sizes of the hands.
fn next_builder(pos: Position) -> Option<PlayerId> {
    let holders = seating::order(pos).into_iter().filter(|&it| !pos[it].tiles.is_empty());
    holders.min_by_key(|&player| -count(&pos[player].tiles))
}

fn place(cx: &mut Cx) -> Flow {
    let Some(player) = next_builder(cx.pos()) else { return Ok(()) };
    let Some(tile) = cx.ask(|pos| tile_choice(pos, player))?.first() else { return Ok(()) };
    let Some(hex) = cx.ask(|pos| hex_choice(pos, player, tile))?.first() else { return Ok(()) };
    remove_one(&mut cx[player].tiles, &Some(tile));
    cx.lay(hex, Some(tile));
    if locations::is_location(tile) {
        cx[player].home = Some(hex);
    }
    cx.log(RULE, msg!("{} places {}", player, hex));
    cx.repeat();
    Ok(())
}

fn is_red(tile: Option<&Tile>) -> bool {
    tile.is_some_and(|tile| tile.anomaly.is_some())
}

/// One player's turn to lay a tile.
#[derive(Clone, Copy)]
struct Placing<'a> {
    pos: Position<'a>,
    player: PlayerId,
    is_later: bool,
    /// Those of the galaxy that the tiles were dealt for.
    rings: u16,
}

impl<'a> Placing<'a> {
    fn new(pos: Position<'a>, player: PlayerId) -> Self {
        let planned = Plan::of(pos).open.into_iter().map(|hex| hex.distance(Hex::CENTRE));
        let rings = planned.fold(galaxy::rings(pos.players.len()).into(), u16::max);
        Self { pos, player, is_later: pos.rules.has(&LATER_EDITION), rings }
    }

    fn is_within_limit(self, hex: Hex) -> bool {
        hex.distance(Hex::CENTRE) <= if self.is_later { self.rings } else { Hex::RINGS.into() }
    }

    /// The empty places that touch a tile.
    fn frontier(self) -> Vec<Hex> {
        let touches = |&hex: &Hex| {
            self.pos.system(hex).is_none() && board::adjacent(self.pos, hex).next().is_some()
        };
        (1..=Hex::RINGS).flat_map(Hex::ring).filter(touches).collect()
    }

    fn touches_a_home(self, hex: Hex) -> bool {
        self.pos.players.iter().any(|player| player.home.is_some_and(|home| home.touches(hex)))
    }

    /// Whether every place round a home is red, once `red` is.
    fn is_enclosed(self, home: Hex, red: Hex) -> bool {
        let mut round = home.neighbours().into_iter().filter(|&hex| self.is_within_limit(hex));
        round.all(|hex| hex == red || is_red(self.pos.tile(hex)))
    }

    fn check_home(self, hex: Hex) -> Result<(), Block> {
        require(!self.touches_a_home(hex), rule("SA4-247"), "It would touch another home system")?;
        let is_enclosed = self.is_later && self.is_enclosed(hex, hex);
        require(!is_enclosed, rule("SAL-205"), "Red-bordered systems would enclose it")?;
        let ring = hex.distance(Hex::CENTRE);
        match (races::of(self.pos, self.player), self.is_later) {
            (Some(MUAAT), true) => {
                require(ring > 1, rule("SAL-200"), "Muaat may not lie next to the centre")
            }
            (Some(MUAAT), false) => {
                require(ring >= self.rings, rule("SA4-251"), "Muaat must lie in the outermost ring")
            }
            _ => Ok(()),
        }
    }

    fn check_red(self, hex: Hex) -> Result<(), Block> {
        if self.is_later {
            let mut homes = self.pos.players.iter().filter_map(|player| player.home);
            let encloses = homes.any(|home| home.touches(hex) && self.is_enclosed(home, hex));
            return require(!encloses, rule("SAL-205"), "It would enclose a home system");
        }
        let crowds = board::adjacent(self.pos, hex).any(|next| is_red(self.pos.tile(next)));
        require(!crowds, rule("TI3-D3.5"), "A special system may not touch another")
    }

    /// Whether the next player has only a home left, and would have to lay it beside another.
    fn corners_the_next(self, is_home: bool, hex: Hex) -> bool {
        let next = self.pos.clockwise_after(self.player).first().map(|&next| &self.pos[next]);
        if !self.is_later || !next.is_some_and(|it| it.tiles.len() == 1 && it.home.is_none()) {
            return false;
        }
        !self.frontier().into_iter().chain(hex.neighbours()).any(|spot| {
            let is_free =
                spot != hex && self.pos.system(spot).is_none() && self.is_within_limit(spot);
            is_free && !self.touches_a_home(spot) && !(is_home && spot.touches(hex))
        })
    }

    fn check_size(self, hex: Hex) -> Result<(), Block> {
        require(self.is_within_limit(hex), rule("SAL-194"), "It lies beyond the map's size limit")
    }

    fn check(self, tile: TileId, hex: Hex) -> Result<(), Block> {
        self.check_size(hex)?;
        let is_home = locations::is_location(tile);
        if is_home {
            self.check_home(hex)?;
        } else if is_red(self.pos.rules.tile(tile)) {
            self.check_red(hex)?;
        }
        let reason = "The next player would have to put two home systems side by side";
        require(!self.corners_the_next(is_home, hex), rule("SAL-206"), reason)
    }

    fn has_a_place(self, tile: TileId) -> bool {
        self.frontier().into_iter().any(|hex| self.check(tile, hex).is_ok())
    }
}

/// The limits give way if no tile in the hand has a place.
fn tile_choice(pos: Position, player: PlayerId) -> Prompt {
    let placing = Placing::new(pos, player);
    let mut hand: Vec<TileId> = pos[player].tiles.iter().flatten().copied().collect();
    hand.dedup();
    let has_alternative = hand.iter().any(|&tile| placing.has_a_place(tile));
    let candidate = |&tile: &TileId| {
        let fits = !has_alternative || placing.has_a_place(tile);
        Candidate::new(tile).checked(require(fits, rule("SA4-244"), "It has no legal place"))
    };
    let home = |it: Candidate| match it.item.get().is_some_and(locations::is_location) {
        true => it.noting("your home system"),
        false => it,
    };
    Prompt::pick(player, question::PICK_TILE, RULE, "Which tile do you place?")
        .offering(hand.iter().map(candidate).map(home))
        .in_secret()
}

fn hex_choice(pos: Position, player: PlayerId, tile: TileId) -> Prompt {
    let placing = Placing::new(pos, player);
    let (frontier, has_alternative) = (placing.frontier(), placing.has_a_place(tile));
    let candidate = |hex: Hex| {
        let touches = require(frontier.contains(&hex), rule("SA4-244"), "It touches no tile");
        let fits = if has_alternative { placing.check(tile, hex) } else { placing.check_size(hex) };
        Candidate::new(hex).checked(touches).checked(fits)
    };
    let is_shown = |hex: &Hex| hex.distance(Hex::CENTRE) <= placing.rings || frontier.contains(hex);
    let empty = (1..=Hex::RINGS).flat_map(Hex::ring).filter(|&hex| pos.system(hex).is_none());
    let prompt = Prompt::pick(player, question::PLACE_TILE, RULE, msg!("Where does {} go?", tile))
        .offering(empty.filter(is_shown).map(candidate));
    let is_home = locations::is_location(tile);
    let elbow_room =
        |hex: Hex| pos.players.iter().filter_map(|it| Some(it.home?.distance(hex))).min();
    let open = prompt.allowed().filter_map(|it| it.item.get::<Hex>());
    let best = open.max_by_key(|&hex| {
        (elbow_room(hex).filter(|_| is_home), -i32::from(hex.distance(Hex::CENTRE)))
    });
    // The places that are closed to a home could give a secret race away.
    let secret = is_home && pos[player].race.is_none();
    Prompt { secret, ..prompt.suggesting_up_to(best.map(|hex| (hex.into(), 1))) }
}
