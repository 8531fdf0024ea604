//! Where things are drawn. A hex is 200 wide, and all within it is placed from its centre.
//!
//! Lengths are whole numbers, which keeps the code that prints fractions out of the download.

use custodian_table::Hex;

/// A hex's outline, a little short of its neighbours'.
pub const OUTLINE: &str = "M-98 0l49-85h98L98 0 49 85h-98z";
/// A line just inside the outline.
pub const INLAY: &str = "M-93 0l46.5-80.5h93L93 0 46.5 80.5h-93z";

type Point = (i32, i32);

/// The least distance between the centres of a system off the board and one on it.
const APART: i32 = 215;

/// Where each system is drawn. Those off the board are drawn in the corners that the galaxy leaves.
pub struct Layout {
    hexes: Vec<Hex>,
    /// How far the systems round each of [`Hex::OFFING`] are drawn from their true places.
    shifts: [Point; 4],
    /// How far everything is drawn to the left, to make room for an island that juts out.
    pan: i32,
}

fn true_centre(hex: Hex) -> Point {
    let (q, r) = (i32::from(hex.q), i32::from(hex.r));
    (150 * q, 174 * r + 87 * q)
}

/// Which of [`Hex::OFFING`] a hex lies at or beside.
fn offing(hex: Hex) -> Option<usize> {
    Hex::OFFING.iter().position(|berth| berth.distance(hex) <= 1)
}

/// How far some points lie from the axes, or the edge of two rings if that is further.
fn reach(points: impl Iterator<Item = Point>) -> Point {
    points.fold((300, 348), |(x, y), at| (at.0.abs().max(x), at.1.abs().max(y)))
}

/// Pushes an island into its corner of the board's box, and then sideways until it is clear.
fn tuck(island: &[Point], board: &[Point]) -> Option<Point> {
    let (first, reach) = (island.first()?, reach(board.iter().copied()));
    let (right, down) = (first.0.signum(), first.1.signum());
    let x = right * (reach.0 - island.iter().map(|at| at.0 * right).max()?);
    let y = down * (reach.1 - island.iter().map(|at| at.1 * down).max()?);
    let is_clear = |&(x, y): &Point| {
        let gap = |a: &Point, b: &Point| (a.0 + x - b.0).pow(2) + (a.1 + y - b.1).pow(2);
        island.iter().all(|a| board.iter().all(|b| gap(a, b) >= APART * APART))
    };
    (0..40).map(|step| (x + 25 * right * step, y)).find(is_clear)
}

impl Layout {
    pub fn new(hexes: Vec<Hex>) -> Self {
        let group = |which: Option<usize>| -> Vec<Point> {
            hexes.iter().copied().filter(|&hex| offing(hex) == which).map(true_centre).collect()
        };
        let board = group(None);
        let shifts = [0, 1, 2, 3].map(|at| tuck(&group(Some(at)), &board).unwrap_or_default());
        let layout = Self { hexes, shifts, pan: 0 };
        let edge = |side: i32| {
            let xs = layout.hexes.iter().map(|&hex| layout.centre(hex).0 * side);
            xs.fold(reach(board.iter().copied()).0, i32::max)
        };
        Self { pan: (edge(1) - edge(-1)) / 2, ..layout }
    }

    pub fn centre(&self, hex: Hex) -> Point {
        let (x, y) = true_centre(hex);
        let shift = offing(hex).and_then(|at| self.shifts.get(at)).unwrap_or(&(0, 0));
        (x + shift.0 - self.pan, y + shift.1)
    }

    pub fn innermost(&self) -> Option<Hex> {
        self.hexes.iter().copied().min_by_key(|hex| hex.distance(Hex::CENTRE))
    }

    /// The nearest hex in a direction on the screen. Sideways it zigzags, and so keeps to a row.
    pub fn next(&self, from: Hex, (right, down): Point) -> Option<Hex> {
        let (x, y) = self.centre(from);
        let zigzag = if from.q % 2 == 0 { 1 } else { -1 };
        let remoteness = |&hex: &Hex| {
            let (dx, dy) = (self.centre(hex).0 - x, self.centre(hex).1 - y);
            // Width counts double, so that a column leads on to an island at its end.
            (dx * right + dy * down > 0).then_some((hex, (2 * dx.abs() + dy.abs(), dy * zigzag)))
        };
        Some(self.hexes.iter().filter_map(remoteness).min_by_key(|it| it.1)?.0)
    }

    /// The width and height of a box about the origin that holds every system.
    pub fn extent(&self) -> (i32, i32) {
        let (x, y) = reach(self.hexes.iter().map(|&hex| self.centre(hex)));
        (2 * x + 216, 2 * y + 190)
    }

    /// The corners of the least box that holds some systems, if there are any.
    pub fn corners(&self, hexes: &[Hex]) -> Option<((f64, f64), (f64, f64))> {
        let xs = || hexes.iter().map(|&hex| self.centre(hex).0);
        let ys = || hexes.iter().map(|&hex| self.centre(hex).1);
        let from = ((xs().min()? - 115).into(), (ys().min()? - 100).into());
        Some((from, ((xs().max()? + 115).into(), (ys().max()? + 100).into())))
    }

    /// An arrow from the rim of one hex to the rim of another.
    pub fn arrow(&self, from: Hex, to: Hex) -> String {
        let (from, to) = (self.centre(from), self.centre(to));
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let length = (dx * dx + dy * dy).isqrt().max(1);
        let point = |along: i32, across: i32| {
            let (x, y) = (dx * along - dy * across, dy * along + dx * across);
            format!("{} {}", from.0 + x / length, from.1 + y / length)
        };
        let (tail, tip) = (point(62, 0), point(length - 62, 0));
        format!("M{tail}L{tip}M{}L{tip}L{}", point(length - 78, 12), point(length - 78, -12))
    }
}

pub fn at((x, y): (i32, i32)) -> String {
    format!("translate({x} {y})")
}

pub fn scaled(place: (i32, i32), percent: i32) -> String {
    format!("{} scale({}.{:02})", at(place), percent / 100, percent % 100)
}

/// The place and size in percent of one of a system's planets and wormholes.
pub fn body(index: usize, count: usize, has_fleet: bool) -> ((i32, i32), i32) {
    let (x, y, size) = match (count, index) {
        (1, _) if has_fleet => (0, -37, 100),
        (1, _) => (0, -38, 120),
        (2, 0) => (-38, -35, 100),
        (2, _) => (38, -35, 100),
        (_, 0) => (-56, -18, 80),
        (_, 1) => (0, -47, 80),
        (_, _) => (56, -18, 80),
    };
    ((x, if has_fleet { y } else { y + 22 }), size)
}

/// Breaks fleets, given as the widths of their pieces, into rows that fit a box. Returns the size in
/// percent and how many pieces each row takes. No row mixes two fleets.
pub fn rows(fleets: &[Vec<i32>], (width, height): (i32, i32)) -> (i32, Vec<usize>) {
    let wrap = |percent: i32| {
        let mut rows = Vec::new();
        for fleet in fleets {
            let mut used = width * 100;
            for &piece in fleet {
                used += piece;
                match rows.last_mut() {
                    Some(count) if used * percent <= width * 100 => *count += 1,
                    _ => {
                        rows.push(1);
                        used = piece;
                    }
                }
            }
        }
        (percent, rows)
    };
    let fits =
        |(percent, rows): &(i32, Vec<usize>)| rows.len() as i32 * ROW * percent <= height * 100;
    (10..=26).rev().map(|step| wrap(step * 5)).find(fits).unwrap_or_else(|| wrap(45))
}

/// The height of a row of pieces.
pub const ROW: i32 = 25;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_reach_every_hex_of_a_board_and_of_its_islands() {
        let board = [Hex::CENTRE].into_iter().chain((1..=4).flat_map(Hex::ring));
        let layout = Layout::new(board.chain(Hex::OFFING).collect());
        let (mut reached, mut visited) = (vec![Hex::CENTRE], 0);
        while let Some(&hex) = reached.get(visited) {
            for way in [(0, -1), (0, 1), (-1, 0), (1, 0)] {
                let next = layout.next(hex, way).filter(|it| !reached.contains(it));
                reached.extend(next);
            }
            visited += 1;
        }
        assert_eq!(reached.len(), layout.hexes.len());
    }

    #[test]
    fn a_lone_system_off_the_board_takes_no_more_room() {
        for rings in [3, 4] {
            let board: Vec<Hex> = (1..=rings).flat_map(Hex::ring).collect();
            let layout = Layout::new([&board[..], &Hex::OFFING].concat());
            assert_eq!(layout.extent(), Layout::new(board.clone()).extent());
            for (berth, hex) in
                Hex::OFFING.iter().flat_map(|it| board.iter().map(move |hex| (it, hex)))
            {
                let (a, b) = (layout.centre(*berth), layout.centre(*hex));
                assert!((a.0 - b.0).pow(2) + (a.1 - b.1).pow(2) > 200 * 200);
            }
        }
    }

    #[test]
    fn an_island_that_juts_out_leaves_no_empty_band_on_the_other_side() {
        let [berth, ..] = Hex::OFFING;
        let island = [-1, 0, 1].map(|q| Hex::new(berth.q + q, berth.r));
        let hexes: Vec<Hex> = (1..=3).flat_map(Hex::ring).chain(island).collect();
        let layout = Layout::new(hexes.clone());
        let xs = || hexes.iter().map(|&hex| layout.centre(hex).0);
        assert!((xs().min().unwrap() + xs().max().unwrap()).abs() <= 1);
    }

    #[test]
    fn two_fleets_never_share_a_row_and_shrink_to_fit() {
        assert_eq!(rows(&[vec![20, 20], vec![20]], (200, 50)), (100, vec![2, 1]));
        assert_eq!(rows(&[vec![50; 4]], (100, 25)), (50, vec![4]));
    }
}
