//! Matches the rows of an edited map to the rows that it had before.

use crate::sim::map::{Map, MapCell};

/// Beyond this many comparisons of cells, the edited rows are paired by position.
const MOST_WORK: usize = 20_000_000;

fn likeness(a: &[MapCell], b: &[MapCell]) -> usize {
    a.iter().zip(b).filter(|(a, b)| a.is_some() && a == b).count()
}

/// Returns the old row for each new row, chosen so that as many cells as possible stay unchanged.
pub fn align(old: &Map, new: &Map) -> Vec<Option<usize>> {
    let equal = |(a, b): &(&Vec<MapCell>, &Vec<MapCell>)| a == b;
    let head = old.rows.iter().zip(&new.rows).take_while(equal).count();
    let tail = old.rows[head..].iter().rev().zip(new.rows[head..].iter().rev()).take_while(equal).count();
    let (before, after) = (&old.rows[head..old.rows.len() - tail], &new.rows[head..new.rows.len() - tail]);
    let middle = if before.len() * after.len() * new.columns().max(8) > MOST_WORK {
        (0..after.len()).map(|row| (row < before.len()).then_some(row)).collect()
    } else {
        best_pairs(before, after)
    };
    let middle = middle.into_iter().map(|row| row.map(|row| row + head));
    (0..head).map(Some).chain(middle).chain((old.rows.len() - tail..old.rows.len()).map(Some)).collect()
}

fn best_pairs(old: &[Vec<MapCell>], new: &[Vec<MapCell>]) -> Vec<Option<usize>> {
    // best[i][j] is the most cells that can stay unchanged, from old row i and new row j on.
    let mut best = vec![vec![0; new.len() + 1]; old.len() + 1];
    for i in (0..old.len()).rev() {
        for j in (0..new.len()).rev() {
            best[i][j] = (best[i + 1][j + 1] + likeness(&old[i], &new[j])).max(best[i + 1][j]).max(best[i][j + 1]);
        }
    }
    let (mut pairs, mut i, mut j) = (vec![None; new.len()], 0, 0);
    while i < old.len() && j < new.len() {
        if best[i][j] == best[i + 1][j + 1] + likeness(&old[i], &new[j]) {
            (pairs[j], i, j) = (Some(i), i + 1, j + 1);
        } else if best[i][j] == best[i + 1][j] {
            i += 1;
        } else {
            j += 1;
        }
    }
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;

    fn aligned(old: &str, new: &str) -> Vec<Option<usize>> {
        let map = |rows: &str| Map::parse(&rows.replace(' ', "\n")).unwrap();
        align(&map(old), &map(new))
    }

    #[test]
    fn follows_inserted_removed_and_edited_rows() {
        assert_eq!(aligned("rrr ggg", "bbb rrr ggg"), [None, Some(0), Some(1)]);
        assert_eq!(aligned("rrr ggg bbb", "rrr bbb"), [Some(0), Some(2)]);
        assert_eq!(aligned("rrr ggg", "bbb rr. g.g"), [None, Some(0), Some(1)]);
        assert_eq!(aligned("rrr ggg", "ggg ggg"), [Some(0), Some(1)]);
        assert_eq!(aligned("rrr rrr rrr", "r.r rrr rr."), [Some(0), Some(1), Some(2)]);
    }
}
