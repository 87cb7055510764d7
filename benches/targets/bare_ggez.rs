//! The yardstick for drawing: ggez alone, with one `InstanceArray` of moving quads as large as the storm's.

use std::time::Instant;

use ggez::conf::{WindowMode, WindowSetup};
use ggez::graphics::{Canvas, Color, DrawParam, InstanceArray};
use ggez::{Context, ContextBuilder, GameResult};

pub const NAME: &str = "bare-ggez";
const FRAMES: usize = 400;

struct Quads {
    count: usize,
    array: InstanceArray,
    frames: Vec<Instant>,
}

impl ggez::event::EventHandler for Quads {
    fn update(&mut self, ctx: &mut Context) -> GameResult {
        self.frames.push(Instant::now());
        if self.frames.len() == FRAMES {
            println!("{}", super::median(self.frames.windows(2).map(|pair| (pair[1] - pair[0]).as_secs_f64() * 1e3)));
            ctx.request_quit();
        }
        Ok(())
    }

    fn draw(&mut self, ctx: &mut Context) -> GameResult {
        let shift = (self.frames.len() % 12) as f32;
        let quad = |at: usize| {
            let size = if at.is_multiple_of(3) { [2.4, 2.4] } else { [4.8, 3.6] };
            DrawParam::new().dest([(at % 100) as f32 * 9.4 + shift, (at / 100) as f32 * 11.8]).scale(size)
        };
        self.array.set((0..self.count).map(quad));
        let mut canvas = Canvas::from_frame(ctx, Color::BLACK);
        canvas.draw(&self.array, DrawParam::new());
        canvas.finish(ctx)
    }
}

/// Prints the median frame, in milliseconds.
pub fn run(count: usize) {
    let builder = ContextBuilder::new(NAME, NAME).window_setup(WindowSetup::default().vsync(false));
    let (ctx, events) = builder.window_mode(WindowMode::default().dimensions(960.0, 720.0)).build().unwrap();
    let quads = Quads { count, array: InstanceArray::new(&ctx, None), frames: Vec::new() };
    ggez::event::run(ctx, events, quads).unwrap();
}
