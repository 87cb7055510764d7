//! A hull is a rounded convex shape or a concave polygon, in field coordinates. This module sweeps circles against hulls
//! and measures distances to them.

use smallvec::SmallVec;

use super::geometry::{Impact, Rect, SLOP, Vec2};
use super::polygon::{is_concave, segments_cross};

/// A move that approaches a surface by less than this many pixels counts as parallel to it.
const PARALLEL: f64 = 1e-10;

/// A corner, and the edge from it to the next.
#[derive(Clone, Copy, Debug)]
struct Edge {
    start: Vec2,
    normal: Vec2,
    length: f64,
}

impl Edge {
    fn direction(&self) -> Vec2 {
        self.normal.perp()
    }

    /// Returns the vector from the nearest point of the edge to a point.
    fn away_to(&self, point: Vec2) -> Vec2 {
        let offset = point - self.start;
        offset - self.direction() * offset.dot(self.direction()).clamp(0.0, self.length)
    }

    /// Returns the impact on the edge's face of a circle that starts `height` above it and gains `rise`.
    #[inline(always)]
    fn impact(&self, from: Vec2, step: Vec2, height: f64, rise: f64) -> Option<Impact> {
        if !(rise < -PARALLEL && height > -2.0 * SLOP) {
            return None;
        }
        let at = (height / -rise).max(0.0);
        let along = (from + step * at - self.start).dot(self.direction());
        (-1e-9..=self.length + 1e-9).contains(&along).then_some(Impact { at, normal: self.normal, is_corner: false })
    }
}

/// The set of points within `radius` of a point, a segment or a polygon.
#[derive(Clone, Debug)]
pub struct Hull {
    edges: SmallVec<[Edge; 6]>,
    radius: f64,
    pub is_concave: bool,
}

/// Returns the fraction of `step` at which a point that starts at `offset` first comes within `radius` of the origin,
/// and the normal there.
#[inline]
pub fn meet_circle(offset: Vec2, step: Vec2, radius: f64) -> Option<(f64, Vec2)> {
    let (length, approach) = (step.length_squared(), offset.dot(step));
    let discriminant = approach * approach - length * (offset.length_squared() - radius * radius);
    // A graze shallower than the slop is a miss. Otherwise a ball skimming a flush wall would get ghost collisions at
    // its seams.
    if approach >= -PARALLEL * radius || discriminant <= length * radius * SLOP {
        return None;
    }
    let at = ((-approach - discriminant.sqrt()) / length).max(0.0);
    (at <= 1.0).then(|| Some((at, (offset + step * at).try_normalize()?)))?
}

impl Hull {
    /// Builds a hull from corners that run clockwise on screen. They are rotated by the unit vector `turn`, and then
    /// translated by `origin`.
    pub fn new(corners: &[Vec2], radius: f64, turn: Vec2, origin: Vec2) -> Self {
        let edge = |(index, &corner): (usize, &Vec2)| {
            let way = corners[(index + 1) % corners.len()] - corner;
            let normal = turn.rotate(-way.normalize_or(Vec2::X).perp());
            Edge { start: origin + turn.rotate(corner), normal, length: way.length() }
        };
        Self { edges: corners.iter().enumerate().map(edge).collect(), radius, is_concave: is_concave(corners) }
    }

    /// Returns the hull that a box sweeps out while moving by `step`.
    pub fn of_box(rect: Rect, step: Vec2) -> Self {
        let normals = [Vec2::NEG_X, Vec2::NEG_Y, Vec2::X, Vec2::Y];
        let mut corners = SmallVec::<[Vec2; 8]>::new();
        for (index, before) in normals.into_iter().enumerate() {
            let after = normals[(index + 1) % 4];
            let shift = |normal: Vec2| if normal.dot(step) > 0.0 { step } else { Vec2::ZERO };
            corners.extend([before, after].map(|normal| rect.half * (before + after) + shift(normal)));
        }
        corners.dedup();
        Self::new(&corners, 0.0, Vec2::X, rect.center)
    }

    pub fn bounds(&self) -> Rect {
        let bounds = Rect::holding(self.edges.iter().map(|edge| edge.start));
        Rect { half: bounds.half + self.radius, ..bounds }
    }

    /// Returns the distance from a point to the farthest part of the hull.
    pub fn reach_from(&self, point: Vec2) -> f64 {
        self.edges.iter().map(|edge| edge.start.distance(point)).fold(0.0, f64::max) + self.radius
    }

    /// Returns the hull's edges, or none if its core is a single point.
    fn faces(&self) -> &[Edge] {
        if self.edges.len() > 1 { &self.edges } else { &[] }
    }

    /// Returns the signed distance from the surface to a point, which is negative inside, and the normal there.
    pub fn nearest(&self, point: Vec2) -> (f64, Vec2) {
        if self.is_concave {
            return self.nearest_if_concave(point);
        }
        let heights = self.edges.iter().map(|edge| ((point - edge.start).dot(edge.normal), edge));
        let Some((height, edge)) = heights.max_by(|a, b| a.0.total_cmp(&b.0)) else { unreachable!() };
        if height <= 0.0 && self.edges.len() > 2 {
            return (height - self.radius, edge.normal);
        }
        let aways = self.edges.iter().map(|edge| edge.away_to(point));
        let shortest = aways.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
        let away = shortest.unwrap_or_default();
        // On the surface itself, the direction to the point is pure rounding error.
        let length = away.length();
        (length - self.radius, if length > SLOP { away / length } else { edge.normal })
    }

    /// Returns whether a circle penetrates the hull by more than the slop.
    #[inline]
    pub fn overlaps_circle(&self, center: Vec2, radius: f64) -> bool {
        let reach = radius + self.radius - SLOP;
        match &self.edges[..] {
            [point] => point.start.distance_squared(center) < reach * reach,
            edges => {
                (self.is_concave || edges.iter().all(|edge| (center - edge.start).dot(edge.normal) < reach))
                    && self.nearest(center).0 < radius - SLOP
            }
        }
    }

    /// Sweeps a circle that starts outside the hull, and returns its first impact. The contract is that of
    /// `Rect::sweep`.
    #[inline]
    pub fn sweep(&self, from: Vec2, step: Vec2, radius: f64) -> Option<Impact> {
        let reach = radius + self.radius;
        if self.is_concave {
            return self.sweep_if_concave(from, step, reach);
        }
        for edge in self.faces() {
            let (height, rise) = ((from - edge.start).dot(edge.normal) - reach, step.dot(edge.normal));
            if height > 0.0 && height + rise > 0.0 {
                return None;
            } else if let Some(impact) = edge.impact(from, step, height, rise) {
                return Some(impact);
            }
        }
        self.first_corner(from, step, reach)
    }

    #[inline(always)]
    fn first_corner(&self, from: Vec2, step: Vec2, reach: f64) -> Option<Impact> {
        let met = self.edges.iter().filter_map(|edge| meet_circle(from - edge.start, step, reach));
        met.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(at, normal)| Impact { at, normal, is_corner: true })
    }

    #[inline(never)]
    fn sweep_if_concave(&self, from: Vec2, step: Vec2, reach: f64) -> Option<Impact> {
        let on_face =
            |edge: &Edge| edge.impact(from, step, (from - edge.start).dot(edge.normal) - reach, step.dot(edge.normal));
        let face = self.edges.iter().filter_map(on_face).filter(|it| it.at <= 1.0).min_by(|a, b| a.at.total_cmp(&b.at));
        let is_sooner = |corner: &Impact| face.is_none_or(|face| corner.at < face.at - 1e-9);
        self.first_corner(from, step, reach).filter(is_sooner).or(face)
    }

    fn segments(&self) -> impl Iterator<Item = [Vec2; 2]> {
        self.faces().iter().zip(self.edges.iter().cycle().skip(1)).map(|(edge, next)| [edge.start, next.start])
    }

    #[inline(never)]
    fn nearest_if_concave(&self, point: Vec2) -> (f64, Vec2) {
        let aways = self.edges.iter().map(|edge| (edge.away_to(point), edge.normal));
        let nearest = aways.min_by(|a, b| a.0.length_squared().total_cmp(&b.0.length_squared()));
        let (away, normal) = nearest.unwrap_or_default();
        let is_to_the_right = |[a, b]: &[Vec2; 2]| {
            (a.y > point.y) != (b.y > point.y) && ((b - a).perp_dot(point - a) > 0.0) == (b.y > a.y)
        };
        let is_inside = self.segments().filter(is_to_the_right).count() % 2 == 1;
        let distance = if is_inside { -away.length() } else { away.length() };
        (distance, if distance.abs() > SLOP { away / distance } else { normal })
    }

    /// Returns the separation from another hull, which is negative if they overlap.
    pub fn gap_to(&self, other: &Self) -> f64 {
        let by_corners = |a: &Self, b: &Self| {
            a.edges.iter().map(|edge| b.nearest(edge.start).0).fold(f64::INFINITY, f64::min) - a.radius
        };
        let by_faces = |a: &Self, b: &Self| {
            let lowest = |face: &Edge| {
                b.edges.iter().map(|edge| (edge.start - face.start).dot(face.normal)).fold(f64::INFINITY, f64::min)
            };
            a.faces().iter().map(lowest).reduce(f64::max).unwrap_or(0.0)
        };
        // Two hulls can cross with no corner of one inside the other. How deep concave ones do is not measured.
        let depth = match self.is_concave || other.is_concave {
            true => -f64::from(self.segments().any(|own| other.segments().any(|it| segments_cross(own, it)))),
            false => by_faces(self, other).max(by_faces(other, self)),
        };
        match depth {
            depth if depth < -1e-9 => depth - self.radius - other.radius,
            _ => by_corners(self, other).min(by_corners(other, self)),
        }
    }
}
