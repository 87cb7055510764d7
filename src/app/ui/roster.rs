//! Paints who is in a game over the network, as a table or as one line over the game.

use super::theme;
use super::theme::{BAD, GOOD, SMALL_TEXT};
use crate::language::Phrase;
use crate::net::{Player, Roster};
use crate::render::{Painter, Style, faded};
use crate::world::{Rect, Vec2};

const ROW: f64 = 30.0;
pub const ROSTER_HEIGHT: f64 = 5.0 * ROW;
/// A round trip of more milliseconds than these is marked as slow.
const SLOW: u16 = 250;

fn status(place: usize, player: &Player) -> Phrase {
    match player.delay {
        _ if player.is_away => "bot".into(),
        _ if place == 0 => "host".into(),
        Some(delay) => Phrase::from("{delay} ms").with("delay", delay),
        None => Phrase::verbatim("…"),
    }
}

fn spectators(roster: &Roster) -> Option<Phrase> {
    let text = if roster.own_place.is_some() { "Watching: {count}" } else { "Watching: {count}, with you" };
    (roster.spectators > 0).then(|| Phrase::from(text).with("count", roster.spectators))
}

pub fn paint_roster(painter: &mut Painter, area: Rect, roster: &Roster) {
    let (theme, width) = (painter.theme, area.size().x);
    let at = |x: f64, row: usize| area.min() + Vec2::new(x, ROW * (row as f64 + 0.5));
    let small = theme.style(SMALL_TEXT, theme.dim);
    for (place, player) in roster.players.iter().enumerate() {
        let stripe = Rect::new(at(width / 2.0, place), Vec2::new(width, ROW - 3.0));
        painter.rect(stripe, Style::flat(faded(theme.edge(), 0.3)).radius(theme.radius));
        theme::label(painter, at(16.0, place), Phrase::verbatim(place + 1), small, 20.0);
        let Some(player) = player else {
            theme::label(painter, at(36.0, place), "Free", small.left(), width - 48.0);
            continue;
        };
        let style = theme.style(17.0, if roster.own_place == Some(place as u8) { theme.accent } else { theme.text });
        theme::label(painter, at(36.0, place), Phrase::verbatim(&player.name), style.left(), width - 130.0);
        let color =
            player.delay.filter(|_| !player.is_away).map_or(theme.dim, |delay| if delay > SLOW { BAD } else { GOOD });
        theme::label(
            painter,
            at(width - 10.0, place),
            status(place, player),
            theme.style(SMALL_TEXT, color).right(),
            80.0,
        );
    }
    if let Some(spectators) = spectators(roster) {
        theme::label(painter, at(width / 2.0, roster.players.len()), spectators, small, width);
    }
}

/// Paints each player's delay along the bottom of the screen.
pub fn paint_delays(painter: &mut Painter, roster: &Roster) {
    let (screen, theme) = (theme::begin(painter), painter.theme);
    let part = |(place, player): (usize, &Option<Player>)| {
        let (player, is_own) = (player.as_ref()?, roster.own_place == Some(place as u8));
        let who = if is_own { painter.words(&"You".into()) } else { player.name.clone() };
        // A narrow screen has room for the numbers alone.
        let who = if screen.x < 560.0 && !is_own { String::new() } else { format!(" {who}") };
        Some(format!("{}{who}: {}", place + 1, painter.words(&status(place, player))))
    };
    let parts =
        roster.players.iter().enumerate().filter_map(part).chain(spectators(roster).map(|it| painter.words(&it)));
    let (text, style) = (parts.collect::<Vec<_>>().join("  ·  "), theme.style(SMALL_TEXT, faded(theme.text, 0.75)));
    let width = (painter.width_of(&text, style) + 16.0).min(screen.x);
    painter.rect(theme::area(screen.x - width, screen.y - 20.0, width, 20.0), Style::flat(faded(theme.panel, 0.55)));
    theme::label(
        painter,
        Vec2::new(screen.x - width / 2.0, screen.y - 10.0),
        Phrase::verbatim(text),
        style,
        width - 8.0,
    );
}

/// Paints why the game does not go on, across its top.
pub fn paint_notice(painter: &mut Painter, notice: &Phrase) {
    let (screen, theme) = (theme::begin(painter), painter.theme);
    let (text, style) = (painter.words(notice), theme.style(17.0, theme.text));
    let lines = painter.wrap(&text, style, (screen.x - 48.0).min(680.0));
    let (text, height) = (lines.join("\n"), 22.0 * lines.len() as f64 + 16.0);
    let panel = Rect::new(
        Vec2::new(screen.x / 2.0, 8.0 + height / 2.0),
        Vec2::new(painter.width_of(&text, style) + 32.0, height),
    );
    theme::themed_panel(painter, panel, theme.accent);
    painter.text(panel.center, &text, style);
}
