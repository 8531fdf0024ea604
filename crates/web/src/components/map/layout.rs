//! Where things are drawn. A hex is 200 wide, and all within it is placed from its centre.
//!
//! Lengths are whole numbers, which keeps the code that prints fractions out of the download.

use custodian_table::Hex;

/// A hex's outline, a little short of its neighbours'.
pub const OUTLINE: &str = "M-98 0l49-85h98L98 0 49 85h-98z";
/// A line just inside the outline.
pub const INLAY: &str = "M-93 0l46.5-80.5h93L93 0 46.5 80.5h-93z";

pub fn centre(hex: Hex) -> (i32, i32) {
    let (q, r) = (i32::from(hex.q), i32::from(hex.r));
    (150 * q, 174 * r + 87 * q)
}

/// The width and height of a box about the origin that holds the hexes.
pub fn extent(hexes: impl Iterator<Item = Hex>) -> (i32, i32) {
    let reach =
        hexes.map(centre).fold((300, 348), |(x, y), at| (at.0.abs().max(x), at.1.abs().max(y)));
    (2 * reach.0 + 216, 2 * reach.1 + 190)
}

/// The corners of the least box that holds the hexes, if there are any.
pub fn corners(hexes: &[Hex]) -> Option<((f64, f64), (f64, f64))> {
    let xs = || hexes.iter().map(|&hex| centre(hex).0);
    let ys = || hexes.iter().map(|&hex| centre(hex).1);
    let from = ((xs().min()? - 115).into(), (ys().min()? - 100).into());
    Some((from, ((xs().max()? + 115).into(), (ys().max()? + 100).into())))
}

/// An arrow from the rim of one hex to the rim of another.
pub fn arrow(from: Hex, to: Hex) -> String {
    let (from, to) = (centre(from), centre(to));
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let length = (dx * dx + dy * dy).isqrt().max(1);
    let point = |along: i32, across: i32| {
        let (x, y) = (dx * along - dy * across, dy * along + dx * across);
        format!("{} {}", from.0 + x / length, from.1 + y / length)
    };
    let (tail, tip) = (point(62, 0), point(length - 62, 0));
    format!("M{tail}L{tip}M{}L{tip}L{}", point(length - 78, 12), point(length - 78, -12))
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
    fn two_fleets_never_share_a_row_and_shrink_to_fit() {
        assert_eq!(rows(&[vec![20, 20], vec![20]], (200, 50)), (100, vec![2, 1]));
        assert_eq!(rows(&[vec![50; 4]], (100, 25)), (50, vec![4]));
    }
}
