//! The More games screen lists the built-in games, the player's own packs, and the mods that can be applied to them.

use std::path::Path;
use std::sync::Arc;

use super::action::MenuAction;
use crate::app::ui::hints::paint_hints;
use crate::app::ui::theme::{ACCENT, DIM, EDGE, GOOD, SOLID_PANEL, TEXT};
use crate::app::ui::{Nav, theme};
use crate::language::Phrase;
use crate::pack::{File, Pack, Sources};
use crate::problem::{Problem, ShownPath};
use crate::render::{Painter, Style, TextStyle, Theme, Viewport, mixed};
use crate::tools::catalog::{Listing, listings};
use crate::world::{Image, Rect, Vec2};

const COLUMNS: usize = 5;
const PAGE: usize = 3 * COLUMNS;
const TILE: Vec2 = Vec2::new(140.0, 105.0);

struct Tile {
    listing: Listing,
    /// Whether a mod is switched on. It is `None` for a game.
    is_on: Option<bool>,
    /// The tile's index in the grid. The mods begin on a new row.
    slot: usize,
}

pub struct Library {
    tiles: Vec<Tile>,
    covers: Sources,
    /// The line of text that tells the player where to put their own packs and mods.
    folders: String,
    pub chosen: usize,
}

/// Only a desktop has this page, so in a small window it shrinks instead of rearranging itself.
fn shrinking(viewport: Viewport) -> Viewport {
    Viewport { density: 0.0, ..viewport }
}

fn cover_key(slot: usize) -> String {
    format!("assets/{slot}.png")
}

impl Library {
    /// Lists the games and mods. `folder` holds the stored data, and `visited` adds packs played from elsewhere.
    pub fn new(present: &Pack, visited: &[Pack], folder: Option<&Path>, problems: &mut Vec<Problem>) -> Self {
        let [packs, mods] = ["packs", "mods"].map(|name| folder.map(|folder| folder.join(name)));
        let present_mods: Vec<Pack> = present.mods().iter().cloned().map(Pack::from).collect();
        let games = listings(false, packs.as_deref(), visited, problems).into_iter().zip(0..);
        let mut tiles: Vec<Tile> = games.map(|(listing, slot)| Tile { listing, is_on: None, slot }).collect();
        let is_on = |listing: &Listing| Some(present_mods.iter().any(|it| it.place() == listing.pack.place()));
        let all_mods = listings(true, mods.as_deref(), &present_mods, problems)
            .into_iter()
            .zip(tiles.len().next_multiple_of(COLUMNS)..);
        tiles.extend(all_mods.map(|(listing, slot)| Tile { is_on: is_on(&listing), listing, slot }));
        let mut covers = Sources::default();
        for Tile { listing, slot, .. } in &mut tiles {
            let name = format!("the cover of {}", listing.title);
            let file = |bytes: Vec<u8>| Arc::new(File::new(name, None, Ok(bytes.into()), false));
            covers.files.extend(listing.cover.take().map(|bytes| (cover_key(*slot), file(bytes))));
        }
        let folders = folder.map(|folder| format!("Your own go into packs and mods in {}", folder.shown()));
        let chosen = tiles.iter().position(|tile| tile.listing.pack.place() == present.place()).unwrap_or(0);
        Self { tiles, covers, folders: folders.unwrap_or_default(), chosen }
    }

    /// Returns a pack with the mods that are switched on. The mods that it already has keep their order.
    pub fn modded(&self, pack: &Pack) -> Pack {
        let on = self.tiles.iter().filter(|tile| tile.is_on == Some(true));
        let mut mods: Vec<_> = on.filter_map(|tile| tile.listing.pack.base().cloned()).collect();
        mods.sort_by_key(|layer| pack.mods().iter().position(|it| it.place() == layer.place()).unwrap_or(usize::MAX));
        pack.with_mods(mods)
    }

    pub fn chosen_pack(&self) -> Pack {
        self.modded(&self.tiles[self.chosen].listing.pack)
    }

    /// Moves the selection by a number of slots. If that slot is empty, the nearest tile before it is selected.
    fn move_by(&mut self, slots: isize) {
        let wanted = self.tiles[self.chosen].slot.saturating_add_signed(slots);
        self.chosen = self.tiles.partition_point(|tile| tile.slot <= wanted) - 1;
    }

    pub fn turn_page(&mut self, pages: isize) {
        self.move_by(pages * PAGE as isize);
    }

    pub fn press(&mut self, key: &str, nav: Option<Nav>) -> Option<MenuAction> {
        match (nav, key) {
            (Some(Nav::Choose), _) => match &mut self.tiles[self.chosen].is_on {
                Some(is_on) => *is_on ^= true,
                None => return Some(MenuAction::PlayFromLibrary),
            },
            (Some(Nav::Left), _) => self.chosen = self.chosen.saturating_sub(1),
            (Some(Nav::Right), _) => self.chosen = (self.chosen + 1).min(self.tiles.len() - 1),
            (Some(Nav::Up), _) if self.chosen >= COLUMNS => self.move_by(-(COLUMNS as isize)),
            (Some(Nav::Down), _) => self.move_by(COLUMNS as isize),
            (_, "pagedown" | "pad_r") => self.turn_page(1),
            (_, "pageup" | "pad_l") => self.turn_page(-1),
            _ => {}
        }
        None
    }

    /// Returns the tiles on the current page, each with its index and its rectangle.
    fn page(&self, screen: Vec2) -> impl Iterator<Item = (usize, &Tile, Rect)> {
        let page = self.tiles[self.chosen].slot / PAGE;
        self.tiles.iter().enumerate().filter(move |(_, tile)| tile.slot / PAGE == page).map(move |(index, tile)| {
            let cell = Vec2::new((tile.slot % COLUMNS) as f64 - 2.0, (tile.slot % PAGE / COLUMNS) as f64 - 1.0);
            (index, tile, Rect::new(screen / 2.0 + cell * Vec2::new(153.0, 142.0) - Vec2::Y * 30.0, TILE))
        })
    }

    /// Returns the tile under a pixel of the window.
    pub fn under(&self, pixel: Vec2, viewport: Viewport) -> Option<usize> {
        let (point, screen) = (theme::view(shrinking(viewport)).locate(pixel), theme::size(shrinking(viewport)));
        self.page(screen).find(|(.., rect)| theme::holds(*rect, point)).map(|(index, ..)| index)
    }

    fn paint_tile(&self, painter: &mut Painter, tile: &Tile, rect: Rect) {
        let tint = if tile.is_on == Some(true) { GOOD } else { EDGE };
        painter.rect(rect, Style::flat(mixed(SOLID_PANEL, tint, 0.35)).fade_to(SOLID_PANEL).radius(3.0));
        let image = Image { smooth: Some(true), ..Image::whole(cover_key(tile.slot)) };
        let fitted =
            self.covers.frame_size(&image).map(|size| Rect::new(rect.center, size * (TILE / size).min_element()));
        if fitted.and_then(|fitted| painter.picture(&self.covers, &image, 1, fitted, Style::flat([255; 4]))).is_none() {
            let face = if tile.is_on.is_some() {
                "mod".into()
            } else {
                tile.listing.title.chars().take(2).collect::<String>()
            };
            painter.text(rect.center - Vec2::Y * 10.0, &face, TextStyle::new(30.0, mixed(DIM, tint, 0.4)));
        }
        if let Some(is_on) = tile.is_on {
            let switch = Rect::new(rect.center + Vec2::Y * 30.0, Vec2::new(42.0, 20.0));
            painter.rect(switch, Style::flat(tint).round());
            painter.circle(switch.center + Vec2::X * if is_on { 11.0 } else { -11.0 }, 7.5, Style::flat(TEXT));
        }
    }

    pub fn paint(&self, painter: &mut Painter) {
        let outer = (painter.viewport, std::mem::replace(&mut painter.theme, Theme::DEFAULT));
        painter.viewport = shrinking(outer.0);
        theme::dim(painter, 244);
        let (screen, chosen) = (theme::begin(painter), &self.tiles[self.chosen]);
        let pages = self.tiles[self.tiles.len() - 1].slot / PAGE + 1;
        let place = if pages > 1 { format!("  {} / {pages}", chosen.slot / PAGE + 1) } else { String::new() };
        theme::heading(painter, screen.y / 2.0 - 262.0, Phrase::from("More games{page}").with("page", place));
        for (index, tile, rect) in self.page(screen) {
            self.paint_tile(painter, tile, rect);
            let is_chosen = index == self.chosen;
            let edge = if is_chosen { Style::flat(ACCENT).outline(3.0) } else { Style::flat(EDGE).outline(1.0) };
            painter.rect(Rect { half: rect.half + 2.0, ..rect }, edge.radius(4.0));
            let style = TextStyle::new(13.0, if is_chosen { TEXT } else { DIM });
            painter.text_within(rect.center + Vec2::Y * 67.0, &tile.listing.title, style, TILE.x + 8.0);
        }
        let below = |by: f64| screen / 2.0 + Vec2::Y * by;
        painter.text_within(below(218.0), &chosen.listing.about, TextStyle::new(15.0, TEXT), 760.0);
        painter.text_within(below(254.0), &self.folders, TextStyle::new(12.0, DIM), 760.0);
        let meaning = if chosen.is_on.is_some() { "switch on or off" } else { "play" };
        let hints = [("Enter", meaning), ("Esc", "back"), ("Drop a pack here", "to play it")];
        paint_hints(painter, &hints, &hints);
        (painter.viewport, painter.theme) = outer;
    }
}
