//! Paints the level editor.

use super::brushes::Brush;
use super::piece::PieceContext;
use super::shapes_paint::paint_pieces;
use super::tools::{Editor, MOST_BRUSHES};
use crate::app::ui::hints::Hints;
use crate::app::ui::theme::{ACCENT, BAD, DIM, EDGE, PANEL, TEXT};
use crate::app::ui::{overlays, theme};
use crate::pack::Role;
use crate::play::Game;
use crate::problem::shortened;
use crate::render::{Looks, Painter, Style, TextStyle, View, faded, scene};
use crate::sim::Program;
use crate::sim::fields::brick;
use crate::world::{Brick, Form, Rect, Vec2};

/// Returns the brick that a brush makes, for display. An invisible brick is shown translucent.
fn sample(program: &Program, brush: &Brush, cell: Rect) -> Brick {
    let mut brick = brick::from_fields(&program.with_kind(Role::Brick, &brush.fields), cell);
    brick.alpha = if brick.visible { brick.alpha.max(0.4) } else { 0.4 };
    brick.label.get_or_insert_with(|| brush.cell.clone());
    brick
}

/// Returns a brick's shape, scaled to fit a swatch.
fn shrunk(brick: &Brick, swatch: Rect) -> Form {
    let mut form = Form { pivot: Vec2::ZERO, ..brick.form() };
    if form.is_upright() {
        return Form::upright(swatch);
    }
    let scale = (swatch.half / form.hull().bounds().half).min_element();
    (0..2).for_each(|axis| form.resize(axis, form.rect.size()[axis] * scale));
    form.rect.center += swatch.center - form.hull().bounds().center;
    form
}

impl Editor {
    pub fn paint(&self, painter: &mut Painter, game: &Game) {
        let (program, settings) = (game.program(), &self.level.settings);
        let looks = Looks { sources: program.sources(), seconds: 0.0, has_patterns: false };
        let samples: Vec<Brick> =
            self.brushes.iter().map(|brush| sample(&program, brush, self.layout().rect(0.0, 0.0))).collect();
        let screen = theme::begin(painter);
        let hints = if painter.viewport.is_touch { self.touch_hints() } else { self.hints() };
        let hints: Vec<_> = hints.iter().map(|(key, meaning)| (*key, meaning.as_str())).collect();
        let hints = Hints::for_tools(painter, &hints, screen.x - 12.0).truncated(4);
        let known = Some(self.hints_size.get()).filter(|size| size.x == screen.x).unwrap_or_default();
        self.hints_size.set(screen.with_y(hints.height().max(known.y)));
        painter.view = self.view(painter.viewport);
        scene::background(painter, settings, looks);
        if self.is_on_shapes {
            self.shapes.paint_grid(painter, self.camera.area());
        }
        self.paint_cells(painter, looks, &samples);
        for brick in &self.built {
            looks.brick(painter, brick, &brick.form(), 0);
        }
        paint_pieces(painter, looks, &self.shapes.board.pieces, if self.is_on_shapes { 1.0 } else { 0.45 });
        if self.is_on_shapes {
            let on = PieceContext { program: &program, level: &self.level };
            paint_pieces(painter, looks, &self.shapes.arc_pieces(&self.brush_fields(), on), 0.6);
            self.shapes.paint_selection(painter);
            let top = self.toolbar_top(screen);
            self.panel.paint(painter, &self.shapes.board, top);
        } else if self.fills_window(screen) {
            painter.view = View::in_window(self.camera.view, painter.window());
            scene::mask(painter, self.camera.view);
        }

        let screen = theme::begin(painter);
        painter.rect(theme::area(0.0, 0.0, screen.x, 28.0), Style::flat(PANEL));
        let title = format!(
            "{}{}",
            self.level.def.file.shown,
            if self.has_changes() && !self.saves_itself { "  •  not saved" } else { "" }
        );
        painter.text_within(
            Vec2::new(12.0, 14.0),
            &title,
            TextStyle::new(13.0, TEXT).left(),
            (screen.x - 240.0).max(screen.x / 2.0),
        );
        match self.edit_error() {
            None => {
                self.paint_tools(painter, looks, &samples);
                hints.paint(painter, Vec2::new(screen.x / 2.0, screen.y - 4.0));
            }
            Some(problem) if self.saves_itself && self.file.is_err() => {
                _ = overlays::problem(painter, 36.0, problem, "Painting goes on once the file loads again.")
            }
            Some(problem) => {
                let copy = if self.is_embedded {
                    "C copies the levels to disk, where they can be edited. "
                } else if self.is_on_shapes {
                    "Tab goes to the map. "
                } else {
                    "Tab places bricks freely. "
                };
                overlays::problem(
                    painter,
                    (screen.y - 190.0).max(36.0),
                    problem,
                    &format!("{copy}N starts a new level. Esc goes back."),
                );
            }
        }
        if let Some(notice) = &self.notice {
            let style = TextStyle::new(13.0, TEXT);
            let lines = painter.wrap(notice, style, screen.x - 80.0);
            let rect = theme::area(20.0, 34.0, screen.x - 40.0, 17.0 * lines.len() as f64 + 14.0);
            theme::panel(painter, rect, BAD);
            painter.text(rect.center, &lines.join("\n"), style);
        }
    }

    fn paint_cells(&self, painter: &mut Painter, looks: Looks, samples: &[Brick]) {
        let (layout, columns, rows) = (self.layout(), self.canvas.columns(), self.canvas.map().rows.len());
        for (row, col) in (0..self.rows_shown(&layout)).flat_map(|row| (0..columns).map(move |col| (row, col))) {
            let (rect, cell) = (layout.rect(row as f64, col as f64), self.canvas.get((row, col)));
            match cell.and_then(|cell| self.brushes.iter().position(|brush| brush.cell == *cell)) {
                Some(brush) => {
                    let mut form = samples[brush].form();
                    form.rect = if form.is_upright() { rect } else { Rect { center: rect.center, ..form.rect } };
                    looks.brick(painter, &samples[brush], &form, 0);
                }
                None if self.is_on_shapes => {}
                None => painter
                    .rect(rect, Style::flat(faded(DIM, if row < rows { 0.45 } else { 0.16 })).radius(3.0).outline(1.0)),
            }
            let is_twin = |(at_row, at_col): (usize, usize)| {
                at_row == row && (at_col == col || self.canvas.mirrors && at_col + col + 1 == columns)
            };
            if self.pointed.is_some_and(is_twin) && self.edit_error().is_none() {
                painter.rect(Rect { half: rect.half + 1.5, ..rect }, Style::flat(TEXT).radius(4.0).outline(2.0));
            }
        }
    }

    fn paint_tools(&self, painter: &mut Painter, looks: Looks, samples: &[Brick]) {
        let screen = theme::begin(painter);
        let top = self.toolbar_top(screen);
        painter.rect(theme::area(0.0, top, screen.x, screen.y - top), Style::flat(PANEL));
        painter.rect(theme::area(0.0, top, screen.x, 1.0), Style::flat(EDGE));
        for (index, brick) in samples.iter().enumerate().take(MOST_BRUSHES) {
            let rect = self.swatch(index, screen);
            looks.brick(painter, brick, &shrunk(brick, rect), 0);
            if index == self.brush {
                painter.rect(Rect { half: rect.half + 3.5, ..rect }, Style::flat(TEXT).radius(6.0).outline(2.0));
                let name = brick.kind.as_deref().map_or(format!("{} hp", brick.hp), |kind| shortened(kind, 20));
                painter.text(
                    Vec2::new(screen.x - 12.0, 14.0),
                    &format!("{}  =  {name}", self.brushes[index].cell),
                    TextStyle::new(13.0, ACCENT).right(),
                );
            }
        }
    }

    fn hints(&self) -> Vec<(&'static str, String)> {
        let switch = |name: &str, is_on: bool| format!("{name}: {}", if is_on { "ON" } else { "off" });
        let owned =
            |hints: &[(&'static str, &str)]| hints.iter().map(|&(key, meaning)| (key, meaning.to_owned())).collect();
        let mut hints: Vec<_> = if self.is_on_shapes {
            self.shapes.hints().concat()
        } else {
            owned(&[
                ("Left", "paint"),
                ("Right", "erase"),
                ("Middle", "pick"),
                ("Wheel", "brush"),
                ("F", &switch("fill", self.fills)),
                ("M", &switch("mirror", self.canvas.mirrors)),
                ("- +", "columns"),
                ("Tab", "shapes"),
            ])
        };
        hints.extend((self.can_scroll() && !self.is_on_shapes).then(|| ("Arrows", "scroll".into())));
        hints.extend(owned(&[("Ctrl+Z", "undo"), ("Ctrl+Y", "redo")]));
        hints.extend(match self.saves_itself {
            true => owned(&[("F2", "play")]),
            false => owned(&[("Ctrl+S", "save"), ("F2", "save and play"), ("N", "new level"), ("Esc", "leave")]),
        });
        hints
    }

    fn touch_hints(&self) -> Vec<(&'static str, String)> {
        match self.is_on_shapes {
            true => vec![("Tap", "select".into()), ("Drag", "move".into())],
            false => vec![("Tap or drag", "paint".into()), ("Tap again", "erase".into())],
        }
    }
}
