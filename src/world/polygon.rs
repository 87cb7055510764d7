//! This module checks, measures and triangulates polygons, which may be concave.

use super::geometry::{SLOP, Vec2};

pub const MOST_CORNERS: usize = 64;

/// Returns twice a polygon's signed area, which is positive if the corners run clockwise on screen.
pub fn winding(corners: &[Vec2]) -> f64 {
    corners.windows(2).map(|pair| (pair[0] - corners[0]).perp_dot(pair[1] - corners[0])).sum()
}

pub fn edges_of(corners: &[Vec2]) -> impl Iterator<Item = [Vec2; 2]> + Clone {
    corners.iter().zip(corners.iter().cycle().skip(1)).map(|(from, to)| [*from, *to])
}

/// Returns whether a polygon whose corners run clockwise has a dent.
pub fn is_concave(corners: &[Vec2]) -> bool {
    let is_dent = |([from, to], next): ([Vec2; 2], &Vec2)| {
        let turn = (to - from).perp_dot(next - to);
        turn < 0.0 && turn < -10.0 * SLOP * from.distance(to)
    };
    corners.len() > 3 && edges_of(corners).zip(corners.iter().cycle().skip(2)).any(is_dent)
}

/// Returns whether two line segments cross, and do not merely touch.
pub fn segments_cross([a, b]: [Vec2; 2], [c, d]: [Vec2; 2]) -> bool {
    let parts = |from: Vec2, to: Vec2, p: Vec2, q: Vec2| {
        let [p, q] = [p, q].map(|point| (to - from).normalize_or_zero().perp_dot(point - from));
        p.min(q) < -1e-7 && p.max(q) > 1e-7
    };
    parts(a, b, c, d) && parts(c, d, a, b)
}

fn segments_meet(one: [Vec2; 2], other: [Vec2; 2]) -> bool {
    let holds = |[from, to]: [Vec2; 2], point: Vec2| {
        let share = ((point - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0);
        from.lerp(to, share).distance(point) <= 1e-7
    };
    segments_cross(one, other) || (0..2).any(|end| holds(one, other[end]) || holds(other, one[end]))
}

/// Checks that the corners enclose an area without crossing, and describes the fault if not. Consecutive corners must
/// differ. `number_of` maps an index to the number by which the script knows that corner.
pub fn check_outline(corners: &[Vec2], number_of: impl Fn(usize) -> usize) -> Result<(), String> {
    let (edges, along): (Vec<_>, _) = (edges_of(corners).collect(), (corners[1] - corners[0]).normalize());
    if corners.iter().all(|corner| along.perp_dot(corner - corners[0]).abs() < SLOP) {
        return Err("is flat, since its corners lie on one line; for a thin wall, use a turned box".into());
    }
    for (later, edge) in edges.iter().enumerate().skip(2) {
        let first = usize::from(later == edges.len() - 1);
        if let Some(earlier) = (first..later - 1).find(|earlier| segments_meet(edges[*earlier], *edge)) {
            let (Vec2 { x, y }, [later, earlier]) = (edge[0], [later, earlier].map(number_of));
            return Err(format!(
                "crosses itself after corner {later}, {{ {x}, {y} }}, where it meets the edge after corner {earlier}; \
                 list its corners in their order around it"
            ));
        }
    }
    Ok(())
}

/// Triangulates a clockwise polygon by ear clipping.
pub fn triangles(corners: &[Vec2]) -> Vec<[usize; 3]> {
    let (mut left, mut found): (Vec<usize>, _) = ((0..corners.len()).collect(), Vec::new());
    while left.len() > 2 {
        let ear = |at: usize| [at + left.len() - 1, at, at + 1].map(|place| left[place % left.len()]);
        let is_ear = |at: &usize| {
            let [a, b, c] = ear(*at).map(|index| corners[index]);
            let holds =
                |p: Vec2| [(a, b), (b, c), (c, a)].iter().all(|&(from, to)| (to - from).perp_dot(p - from) >= 0.0);
            let mut others = left.iter().map(|&index| corners[index]).filter(|point| ![a, b, c].contains(point));
            (b - a).perp_dot(c - b) >= 0.0 && !others.any(holds)
        };
        // A self-intersecting polygon may have no ear.
        let at = (0..left.len()).find(is_ear).unwrap_or(0);
        found.push(ear(at));
        left.remove(at);
    }
    found
}
