//! Paints polygons as triangles, each of which is a quad with a repeated corner.

use bytemuck::Zeroable;

use super::color::premultiplied;
use super::painter::{Mode, Painter, Style, Vertex};
use crate::pack::Sources;
use crate::world::{Form, Image, Outline, Rect, Rgba, Vec2, edges_of, heading_of, is_concave, triangles, winding};

/// The number of edges in a round end that has to be drawn as a polygon.
const ARC_STEPS: u32 = 20;
/// The widest that the shader lights the rim of a brick, in pixels of the window.
const RIM: f64 = 5.0;

/// Returns each corner's outward mitre vector, which is long enough to move both its edges by 1. The corners must run
/// clockwise.
fn mitres(corners: &[Vec2]) -> Vec<Vec2> {
    let count = corners.len();
    let normal = |edge: usize| -(corners[(edge + 1) % count] - corners[edge % count]).normalize_or_zero().perp();
    let mitre = |(a, b): (Vec2, Vec2)| (a + b) / (1.0 + a.dot(b)).max(0.1);
    (0..count).map(|corner| mitre((normal(corner + count - 1), normal(corner)))).collect()
}

/// Returns a shape's outline as clockwise points, relative to its centre.
pub fn edge_of(form: &Form) -> Vec<Vec2> {
    let (core, radius) = form.core();
    if radius == 0.0 {
        return core.into_vec();
    }
    let (first, last) = (core[0], core[core.len() - 1]);
    let across = (last - first).normalize_or(Vec2::X).perp() * radius;
    let arc = |(end, start): (Vec2, Vec2)| {
        (0..=ARC_STEPS).map(move |step| end + heading_of(180.0 * f64::from(step) / f64::from(ARC_STEPS)).rotate(start))
    };
    let mut edge: Vec<Vec2> = [(last, -across), (first, across)].into_iter().flat_map(arc).collect();
    edge.dedup();
    edge.pop_if(|_| first == last);
    edge
}

impl Painter {
    /// Returns the corners in window pixels and in clockwise order, or `None` if the polygon is outside the window.
    fn on_screen(&self, corners: impl Iterator<Item = Vec2>) -> Option<Vec<Vec2>> {
        let mut pixels: Vec<Vec2> = corners.map(|corner| self.view.to_window(corner)).collect();
        if winding(&pixels) < 0.0 {
            pixels.reverse();
        }
        let bounds = Rect::holding(pixels.iter().copied());
        self.shows(bounds.center, bounds.half.max_element() + 1.0).then_some(pixels)
    }

    /// Fills a polygon, and antialiases its edge over one pixel. `vertex` supplies every attribute but the position.
    fn fill(&mut self, pixels: &[Vec2], vertex: impl Fn(Vec2) -> Vertex) {
        let at = |pixel: Vec2| Vertex { position: self.position(pixel), ..vertex(pixel) };
        let rim = |(pixel, mitre): (&Vec2, Vec2)| {
            let inner = at(pixel - mitre / 2.0);
            [inner, Vertex { position: self.position(pixel + mitre / 2.0), color: [0; 4], ..inner }]
        };
        let rims: Vec<[Vertex; 2]> = pixels.iter().zip(mitres(pixels)).map(rim).collect();
        self.quads.extend(triangles(pixels).into_iter().map(|[a, b, c]| [a, b, c, c].map(|index| rims[index][0])));
        let next = rims.iter().cycle().skip(1);
        self.quads.extend(rims.iter().zip(next).map(|(from, to)| [from[0], from[1], to[0], to[1]]));
    }

    /// Paints a filled polygon, or only its edges if `outline` is above 0.
    pub fn polygon(&mut self, corners: &[Vec2], color: Rgba, outline: f64) {
        if outline > 0.0 {
            let edges = corners.iter().zip(corners.iter().cycle().skip(1));
            edges.for_each(|(from, to)| self.line(*from, *to, outline, Style::flat(color)));
        } else if let Some(pixels) = self.on_screen(corners.iter().copied()) {
            self.fill(&pixels, |_| Vertex {
                color: premultiplied(color),
                mode: Mode::Plain as u32,
                ..Zeroable::zeroed()
            });
        }
    }

    /// Paints a brick's shape of any kind, flat or shaded.
    pub fn form(&mut self, form: &Form, style: Style) {
        let rect = Rect { center: form.to_field(Vec2::ZERO), ..form.rect };
        match form.outline {
            Outline::Rect => self.rect(rect, style.angle(form.angle)),
            Outline::Circle => self.circle(rect.center, rect.half.min_element(), style.angle(form.angle)),
            Outline::Capsule => self.rect(rect, style.round().angle(form.angle)),
            Outline::Polygon(_) if style.mode == Mode::Brick => _ = self.facets(form, style),
            Outline::Polygon(_) => {
                let corners: Vec<Vec2> = edge_of(form).into_iter().map(|corner| form.to_field(corner)).collect();
                self.polygon(&corners, style.color, style.detail);
            }
        }
    }

    /// Paints a shaded polygon as one triangle from its middle to each edge. Each triangle gives the shader the
    /// distance from its edge, so that it is shaded like a box. A concave one has a strip along each edge instead, and
    /// plain triangles within those.
    fn facets(&mut self, form: &Form, style: Style) -> Option<()> {
        let pixels = self.on_screen(edge_of(form).into_iter().map(|corner| form.to_field(corner)))?;
        let (bounds, count, mitres) = (Rect::holding(pixels.iter().copied()), pixels.len(), mitres(&pixels));
        let (height, has_dent) = (bounds.half.y.max(1.0), is_concave(&pixels));
        let inner: Vec<Vec2> = if has_dent {
            let perimeter: f64 = edges_of(&pixels).map(|[from, to]| from.distance(to)).sum();
            let rim = (winding(&pixels) / 2.0 / perimeter).min(RIM);
            pixels.iter().zip(&mitres).map(|(pixel, mitre)| pixel - mitre * rim).collect()
        } else {
            vec![pixels.iter().sum::<Vec2>() / count as f64; count]
        };
        let mut facet = |corners: [Vec2; 4], normal: Vec2, reach: f64| {
            let shape = [normal.x * height, normal.y * height, reach, style.detail].map(|part| part as f32);
            let quad = corners.map(|pixel| Vertex {
                position: self.position(pixel),
                local: (pixel - bounds.center).as_vec2().to_array(),
                color: premultiplied(style.color),
                shape,
                mode: Mode::Facet as u32,
            });
            self.quads.push(quad);
        };
        for (from, to) in (0..count).map(|index| (index, (index + 1) % count)) {
            let normal = -(pixels[to] - pixels[from]).normalize_or_zero().perp();
            let [start, end] = [from, to].map(|corner| pixels[corner] + mitres[corner] / 2.0);
            let corners = if has_dent { [inner[from], start, inner[to], end] } else { [inner[from], start, end, end] };
            facet(corners, normal, normal.dot(pixels[from] - bounds.center));
        }
        for [a, b, c] in if has_dent { triangles(&pixels) } else { Vec::new() } {
            facet([a, b, c, c].map(|corner| inner[corner]), Vec2::Y, 2.0 * height + RIM);
        }
        Some(())
    }

    /// Stretches a frame of an image over a shape's bounding box, and clips it to the shape.
    pub fn picture_in(&mut self, sources: &Sources, image: &Image, frame: u32, form: &Form, color: Rgba) -> Option<()> {
        let edge = edge_of(form);
        let (own, before) = (Rect::holding(edge.iter().copied()), self.quads.len());
        let rect = Rect { center: form.to_field(own.center), ..own };
        let is_upright = form.is_upright();
        self.picture(
            sources,
            image,
            frame,
            if is_upright { form.rect } else { rect },
            Style::flat(color).angle(form.angle),
        );
        if !is_upright && self.quads.len() > before {
            let ([first, .., last], view, back) = (self.quads.pop()?, self.view, heading_of(-form.angle));
            let [low, high] = [first, last].map(|vertex| Vec2::from(vertex.local.map(f64::from)));
            let pixels = self.on_screen(edge.into_iter().map(|corner| form.to_field(corner)))?;
            self.fill(&pixels, |pixel| {
                let share =
                    (back.rotate(view.locate(pixel) - rect.center) / rect.size() + 0.5).clamp(Vec2::ZERO, Vec2::ONE);
                Vertex { local: (low + (high - low) * share).as_vec2().to_array(), ..first }
            });
        }
        Some(())
    }
}
