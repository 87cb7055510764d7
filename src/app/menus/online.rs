//! The page of a game over the network. It shows the link and the players, and is a guest's menu.

use super::action::{MenuAction, MenuContext};
use crate::app::launch::Edition;
use crate::app::online::Online;
use crate::app::ui::hints::paint_hints;
use crate::app::ui::qr_code::paint_qr_code;
use crate::app::ui::roster::{ROSTER_HEIGHT, paint_roster};
use crate::app::ui::theme::{MARGIN, SMALL_TEXT, TARGET};
use crate::app::ui::{Menu, theme};
use crate::language::Phrase;
use crate::render::Painter;
use crate::world::{Rect, Vec2};

#[derive(Default)]
pub struct OnlinePage {
    pub cursor: usize,
}

struct Layout {
    heading: f64,
    code: Rect,
    roster: Rect,
    /// The top of the link or of a notice.
    text: f64,
    menu: Rect,
}

/// The code lies beside the roster, or above it on an upright screen.
fn layout(screen: Vec2, has_code: bool) -> Layout {
    let (is_narrow, width) = (screen.x < 560.0, (screen.x - 2.0 * MARGIN).min(680.0));
    let (header, text, menu) =
        (if theme::is_low(screen) { 44.0 } else { 72.0 }, 64.0, TARGET * if is_narrow { 2.0 } else { 1.0 });
    let room = screen.y - header - text - menu - MARGIN - if is_narrow { ROSTER_HEIGHT } else { 0.0 };
    let side = if has_code { room.clamp(0.0, 260.0) } else { 0.0 };
    let body = if is_narrow { side + ROSTER_HEIGHT } else { side.max(ROSTER_HEIGHT) };
    let (top, left) = (theme::centered_top(screen, header + body + text + menu) + header, (screen.x - width) / 2.0);
    let (code, roster) = match is_narrow {
        true => {
            (theme::area((screen.x - side) / 2.0, top, side, side), theme::area(left, top + side, width, ROSTER_HEIGHT))
        }
        false => {
            let (beside, listed) = (if has_code { side + 28.0 } else { 0.0 }, 320.0_f64.min(width - side - 28.0));
            let start = (screen.x - beside - listed) / 2.0;
            let roster = theme::area(start + beside, top + (body - ROSTER_HEIGHT) / 2.0, listed, ROSTER_HEIGHT);
            (theme::area(start, top, side, side), roster)
        }
    };
    Layout {
        heading: top - header / 2.0,
        code,
        roster,
        text: top + body + 8.0,
        menu: theme::area(left, top + body + text, width, menu),
    }
}

fn is_host(context: &MenuContext) -> bool {
    context.online.is_some() && !context.launch.is_guest
}

/// Returns the top of the page that is shown before anybody hosts or joins.
fn offer_top(screen: Vec2) -> f64 {
    theme::centered_top(screen, 140.0 + 3.0 * TARGET)
}

impl OnlinePage {
    pub fn menu(context: &MenuContext, is_at_title: bool) -> Menu<MenuAction> {
        let Some(online) = context.online else {
            let menu = Menu::column(context.screen, [offer_top(context.screen) + 140.0, context.screen.y], 320.0);
            let menu = menu.item("Host a game", MenuAction::Host);
            // A page is joined by opening its link.
            let can_join = context.launch.edition != Edition::Page;
            let menu = if can_join { menu.item("Join by a copied link", MenuAction::Join) } else { menu };
            return menu.item("Back", MenuAction::Back);
        };
        let menu = Menu::row(layout(context.screen, is_host(context)).menu, 170.0);
        let can_leave = context.launch.edition != Edition::Page;
        match online.as_guest() {
            None if is_at_title => menu
                .item("Start", MenuAction::Play)
                .item("Copy link", MenuAction::CopyLink)
                .item("Stop hosting", MenuAction::GoOffline)
                .item("Back", MenuAction::Back),
            None => menu
                .item("Resume", MenuAction::Resume)
                .item("Copy link", MenuAction::CopyLink)
                .item("Settings", MenuAction::ShowSettings),
            Some(guest) => {
                let menu = if guest.ending().is_none() { menu.item("Resume", MenuAction::Resume) } else { menu };
                let menu = menu.item("Settings", MenuAction::ShowSettings);
                if can_leave { menu.item("Leave", MenuAction::GoOffline) } else { menu }
            }
        }
    }

    pub fn paint(painter: &mut Painter, online: Option<&Online>) {
        theme::dim(painter, 235);
        let (screen, theme) = (theme::begin(painter), painter.theme);
        let Some(online) = online else {
            let about = "The host gets a link to give to friends. Four can play, and others can watch.";
            theme::heading(painter, offer_top(screen) + 30.0, "Play online");
            theme::paragraph(painter, offer_top(screen) + 64.0, about, theme.style(17.0, theme.dim));
            return;
        };
        let layout = layout(screen, online.as_guest().is_none());
        theme::heading(painter, layout.heading, "Play online");
        if online.as_guest().is_none_or(|guest| guest.has_been_in() && guest.ending().is_none()) {
            paint_roster(painter, layout.roster, &online.roster());
        }
        if let Some(link) = online.link() {
            paint_qr_code(painter, layout.code, &link.to_string());
            theme::paragraph(painter, layout.text, Phrase::verbatim(link), theme.style(SMALL_TEXT, theme.text));
        } else if let Some(notice) = online.notice() {
            theme::paragraph(painter, layout.text, notice, theme.style(17.0, theme.accent));
        }
    }

    /// Paints a guest's screen while it has no game.
    pub fn paint_alone(painter: &mut Painter, online: &Online, can_leave: bool) {
        Self::paint(painter, Some(online));
        if can_leave {
            paint_hints(painter, &[("Esc", "leave")], &[]);
        }
    }

    /// Returns the area of the button that lies over a pack's own title.
    pub fn button_area(screen: Vec2) -> Rect {
        theme::area(screen.x - 156.0, 4.0, 152.0, TARGET)
    }

    pub fn paint_button(painter: &mut Painter) {
        let (screen, label) = (theme::begin(painter), painter.words(&"Play online".into()));
        let label = if painter.viewport.is_touch { label } else { format!("{label}  (O)") };
        theme::button(painter, Self::button_area(screen), Phrase::verbatim(label), false);
    }
}
