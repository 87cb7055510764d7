//! Tests the pixels of a game's resolution, filters, blending, clipping and particles.

use std::rc::Rc;

use image::RgbImage;

use super::gpu::Gpu;
use super::gpu_tests::gpu;
use crate::app::Launch;
use crate::app::host::{Platform, Scene, Storage, Watcher};
use crate::app::player::App;
use crate::app::stored::memory::Memory;
use crate::pack::Sources;
use crate::play::tests::Folder;
use crate::render::Painter;
use crate::world::Vec2;

const GREY: &str = "draw.rect { x = 400, y = 300, w = 800, h = 600, color = '#808080' }";
const SQUARE: &str = "draw.rect { x = 400, y = 300, w = 200, h = 200, color = 'white' }";

struct Unwatched;

impl Watcher for Unwatched {
    fn poll(&self) -> Option<Sources> {
        None
    }
}

struct Camera {
    gpu: Gpu,
    painter: Painter,
    storage: Rc<Memory>,
}

impl Camera {
    fn new() -> Self {
        Self { gpu: gpu(), painter: Painter::default(), storage: Rc::default() }
    }

    /// Returns a level after half a second, in a window of the view's size.
    fn shoot(&mut self, fields: &str, drawing: &str) -> RgbImage {
        let level = format!(
            "return Level {{ rules = {{}}, paddle = false, background = 'black', on_draw = function() {drawing} end, {fields} }}"
        );
        let (folder, window) = (Folder::with(&[("levels/1.lua", &level)]), Vec2::new(800.0, 600.0));
        let platform = Platform {
            storage: self.storage.clone(),
            audio: Default::default(),
            watch: |_, _| Box::new(Unwatched),
            network: None,
        };
        let mut app =
            App::new(Launch { pack: folder.pack(), skips_title: true, ..Launch::default() }, platform).unwrap();
        (0..60).for_each(|_| _ = app.update(1.0 / 120.0, window));
        assert_eq!(app.problems(), []);
        self.painter.frame(window, |painter| app.paint(painter));
        self.gpu.upload(&mut self.painter);
        self.gpu.picture(&self.painter).unwrap()
    }

    fn filtered(&mut self, filter: &str, drawing: &str) -> RgbImage {
        self.shoot(&format!("filter = {{ {filter} }}"), drawing)
    }
}

#[test]
fn blends_and_clips_give_the_colours_of_their_arithmetic() {
    let over = |blend, x| {
        format!(
            "draw.circle {{ x = 400, y = 300, radius = 900, color = '#ff4000', blend = '{blend}', clip = {{ x = {x}, y = 300, w = 100, h = 100 }} }}"
        )
    };
    let picture =
        Camera::new().shoot("", &[GREY.into(), over("add", 100), over("multiply", 300), over("alpha", 500)].join(" "));
    let colors = [(50, 250), (149, 349), (300, 300), (500, 300), (49, 300), (100, 350)].map(|at| picture[at].0);
    assert_eq!(colors, [[255, 192, 128], [255, 192, 128], [128, 32, 0], [255, 64, 0], [128; 3], [128; 3]]);
}

#[test]
fn a_resolution_gives_sharp_squares() {
    let picture = Camera::new()
        .shoot("resolution = { 80, 60 }", "draw.circle { x = 400, y = 300, radius = 123, color = 'white' }");
    assert!(picture.enumerate_pixels().all(|(x, y, pixel)| *pixel == picture[(x / 10 * 10, y / 10 * 10)]));
    assert_eq!([(400, 300), (400, 160)].map(|at| picture[at][0]), [255, 0]);
}

#[test]
fn each_filter_does_what_its_name_says() {
    let camera = &mut Camera::new();
    let bloom = camera.filtered("bloom = 1", SQUARE);
    assert!(bloom[(506, 300)][0] > 20 && bloom[(495, 300)][0] == 255 && bloom[(700, 300)][0] == 0);
    let blur = camera.filtered("blur = 1", SQUARE);
    assert!(blur[(506, 300)][0] > 20 && blur[(495, 300)][0] < 235 && blur[(400, 300)][0] > 250);
    let vignette = camera.filtered("vignette = 1", GREY);
    assert!(vignette[(400, 300)][0] > 125 && vignette[(2, 2)][0] < 50);
    let lines = camera.filtered("scanlines = 1", GREY);
    let column = || (300..312).map(|y| lines[(400, y)][0]);
    assert!(column().max().unwrap() - column().min().unwrap() > 50 && lines[(100, 301)] == lines[(700, 301)]);
    let curve = camera.filtered("curve = 1", GREY);
    assert_eq!([(400, 300), (2, 2)].map(|at| curve[at][0]), [128, 0]);
    assert!(camera.filtered("aberration = 1", SQUARE).pixels().any(|pixel| pixel[0].abs_diff(pixel[2]) > 100));
    let [red, green, blue] = camera.filtered("saturation = 0", &GREY.replace("#808080", "#ff0000"))[(9, 9)].0;
    assert!(red > 40 && red == green && green == blue);
    assert_eq!(camera.filtered("tint = '#ff8000'", GREY)[(9, 9)].0, [128, 64, 0]);
}

#[test]
fn an_unused_filter_adds_no_pass_and_reduced_motion_leaves_out_the_distortions() {
    let camera = &mut Camera::new();
    let plain = camera.filtered("bloom = 0, saturation = 1", SQUARE);
    assert_eq!(camera.painter.passes.len(), 1);
    camera.storage.write("settings", br#"{"version":1,"reduced_motion":true}"#).unwrap();
    assert!(camera.filtered("curve = 1, aberration = 1", SQUARE) == plain);
}

#[test]
fn particles_leave_in_their_cone_and_text_gets_its_outline() {
    let burst = "fx.burst { x = 400, y = 300, count = 200, angle = 0, spread = 40, speed = 400, gravity = 0, life = 9, color = '#00f' }";
    let text = "draw.text { x = 200, y = 300, size = 60, text = 'O', outline = '#f00', shadow = '#0f0' }";
    let picture = Camera::new().shoot(&format!("on_start = function() {burst} end"), text);
    let places = |channel: usize| {
        let is_pure = move |pixel: &[u8; 3]| {
            pixel[channel] > 150 && pixel[(channel + 1) % 3] < 100 && pixel[(channel + 2) % 3] < 100
        };
        picture
            .enumerate_pixels()
            .filter(move |(.., pixel)| is_pure(&pixel.0))
            .map(|(x, y, _)| (f64::from(x), f64::from(y)))
    };
    assert!([0, 1, 2].map(|channel| places(channel).count()).iter().all(|count| *count > 50));
    assert!(places(2).all(|(x, y)| (y - 300.0).abs() < 0.37 * (x - 400.0) + 8.0));
}
