//! The least that a frame can cost under ggez: one in which nothing is drawn.

use std::time::Instant;

use ggez::conf::{WindowMode, WindowSetup};
use ggez::{Context, ContextBuilder, GameResult};

pub const NAME: &str = "bare-ggez";
const FRAMES: usize = 200;

struct Blank(Vec<Instant>);

impl ggez::event::EventHandler for Blank {
    fn update(&mut self, ctx: &mut Context) -> GameResult {
        self.0.push(Instant::now());
        if self.0.len() == FRAMES {
            println!("{}", super::median(self.0.windows(2).map(|pair| (pair[1] - pair[0]).as_secs_f64() * 1e3)));
            ctx.request_quit();
        }
        Ok(())
    }

    fn draw(&mut self, _: &mut Context) -> GameResult {
        Ok(())
    }
}

/// Prints the median frame, in milliseconds.
pub fn run() {
    let builder = ContextBuilder::new(NAME, NAME).window_setup(WindowSetup::default().vsync(false));
    let (ctx, events) = builder.window_mode(WindowMode::default().dimensions(960.0, 720.0)).build().unwrap();
    ggez::event::run(ctx, events, Blank(Vec::new())).unwrap();
}
