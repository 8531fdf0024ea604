//! A map while it is being drawn: the edits, and the hex that they apply to.

use std::sync::Arc;

use custodian_engine::{Position, Ruleset, TileKind};
use custodian_rules::maps;
use custodian_table::{Blueprint, Hex, Table, TileId, Token, remove_one};

const FEWEST_RINGS: u8 = 2;
const MOST_UNDONE: usize = 200;
/// A hex has no room to show more in one place.
pub const MOST_TOKENS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Lays a tile at the selected hex, or clears it.
    Lay(Option<TileId>),
    /// Puts a token down, or takes it up if it is there.
    Toggle(Token),
    /// Lays a tile wherever none lies within the rings on show.
    Fill(TileId),
    Replace(Blueprint),
}

pub struct Draft {
    pub rules: Arc<Ruleset>,
    pub map: Blueprint,
    pub selected: Hex,
    /// How many are on show.
    pub rings: u8,
    history: Vec<(Blueprint, Hex)>,
}

impl Draft {
    pub fn new(rules: Arc<Ruleset>, map: Blueprint) -> Self {
        let mut draft = Self { rules, map, selected: Hex::CENTRE, rings: 0, history: Vec::new() };
        draft.start();
        draft
    }

    /// Ring by ring from the centre, and then the place off the board.
    pub fn hexes(&self) -> Vec<Hex> {
        let board = [Hex::CENTRE].into_iter().chain((1..=self.rings).flat_map(Hex::ring));
        board.chain([maps::OUTLYING]).collect()
    }

    pub fn tile(&self, hex: Hex) -> Option<TileId> {
        self.map.systems.iter().find(|system| system.hex == hex)?.tile
    }

    /// The map, with a blank wherever a tile could go.
    pub fn table(&self) -> Table {
        let mut table = maps::on_a_table(&self.map);
        self.hexes().into_iter().for_each(|hex| table.lay(hex, self.tile(hex)));
        table
    }

    /// No ring that has a tile is hidden.
    pub fn show_rings(&mut self, rings: u8) {
        let has_tile = |&ring: &u8| Hex::ring(ring).into_iter().any(|hex| self.tile(hex).is_some());
        let used = (FEWEST_RINGS..=Hex::RINGS).rfind(has_tile).unwrap_or(FEWEST_RINGS);
        self.rings = rings.clamp(used, Hex::RINGS);
        if !self.hexes().contains(&self.selected) {
            self.selected = Hex::CENTRE;
        }
    }

    /// The first starting location that is not on the map.
    pub fn next_location(&self) -> Option<TileId> {
        maps::location_tiles().find(|&it| self.map.systems.iter().all(|laid| laid.tile != Some(it)))
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(before) = self.history.pop() {
            (self.map, self.selected) = before;
            self.show_rings(self.rings);
        }
    }

    pub fn apply(&mut self, edit: Edit) {
        if self.history.len() == MOST_UNDONE {
            self.history.remove(0);
        }
        self.history.push((self.map.clone(), self.selected));
        let mut table = maps::on_a_table(&self.map);
        let moves_on = matches!(edit, Edit::Lay(Some(_))) && self.tile(self.selected).is_none();
        match edit {
            Edit::Lay(tile) => self.lay(&mut table, tile),
            Edit::Toggle(token) if remove_one(&mut table.tokens, &token) => {}
            Edit::Toggle(token) => table.put_token(token),
            Edit::Fill(tile) => self.blanks().for_each(|hex| table.lay(hex, Some(tile))),
            Edit::Replace(map) => {
                self.map = map;
                return self.start();
            }
        }
        let (pos, pieces) =
            (Position { rules: &self.rules, table: &table }, maps::pieces(&self.rules));
        let kept = table.tokens.iter().filter(|token| maps::is_in_place(pos, &pieces, token));
        self.map.tokens = kept.cloned().collect();
        self.map.systems = table.systems;
        if moves_on {
            let hexes = self.hexes();
            let mut onward =
                hexes.iter().cycle().skip_while(|&&hex| hex != self.selected).take(hexes.len());
            let next = onward.find(|&&hex| self.blanks().any(|blank| blank == hex));
            self.selected = next.copied().unwrap_or(self.selected);
        }
    }

    fn start(&mut self) {
        self.show_rings(0);
        let first = self.blanks().next();
        self.selected = first.unwrap_or(Hex::CENTRE);
    }

    fn blanks(&self) -> impl Iterator<Item = Hex> {
        self.hexes().into_iter().filter(|&hex| !hex.is_off_board() && self.tile(hex).is_none())
    }

    /// A tile of which there is only one moves here from wherever it was.
    fn lay(&self, table: &mut Table, tile: Option<TileId>) {
        let printed = tile.and_then(|tile| self.rules.tile(tile));
        let moves = printed.is_some_and(|it| maps::is_unique(it) || it.kind != TileKind::Dealt);
        table.systems.retain(|it| it.hex != self.selected && !(moves && it.tile == tile));
        if tile.is_some() {
            table.lay(self.selected, tile);
        }
    }
}

#[cfg(test)]
mod tests {
    use custodian_table::Place;

    use super::*;

    fn draft() -> (Draft, TileId, Place) {
        let rules = Arc::new(maps::drafting_rules().unwrap());
        let tile = rules.tiles().find(|it| it.kind == TileKind::Dealt && !it.planets.is_empty());
        let (id, planet) = tile.map(|tile| (tile.id, tile.planets[0].id.into())).unwrap();
        let map = maps::outline(&rules, 6);
        (Draft::new(rules, map), id, planet)
    }

    #[test]
    fn a_tile_with_planets_moves_and_the_selection_goes_on_round_the_ring() {
        let (mut draft, tile, _) = draft();
        let ring = Hex::ring(1);
        draft.apply(Edit::Lay(Some(tile)));
        draft.apply(Edit::Lay(Some(tile)));
        assert_eq!((draft.tile(ring[0]), draft.tile(ring[1])), (None, Some(tile)));
        assert_eq!(draft.selected, ring[2]);
    }

    #[test]
    fn tokens_leave_with_their_tile_and_come_back_with_undo() {
        let (mut draft, tile, planet) = draft();
        draft.apply(Edit::Lay(Some(tile)));
        let token = maps::pieces(&draft.rules).into_iter().find_map(|it| it.at(planet)).unwrap();
        draft.apply(Edit::Toggle(token.clone()));
        draft.selected = Hex::ring(1)[0];
        draft.apply(Edit::Lay(None));
        assert_eq!(draft.map.tokens, []);
        draft.undo();
        assert_eq!(draft.map.tokens, [token]);
    }
}
