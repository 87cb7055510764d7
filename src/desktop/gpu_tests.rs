//! Tests the pixels that the GPU draws. No optimization may change any of them.

use image::RgbImage;

use super::gpu::Gpu;
use crate::render::{Painter, Style};
use crate::world::{Rect, Vec2};

/// The test picture's size. Its rows are not a multiple of the GPU's row alignment, so reading them back needs padding.
const SIZE: Vec2 = Vec2::new(150.0, 100.0);

pub(super) fn gpu() -> Gpu {
    Gpu::headless().unwrap()
}

fn picture(gpu: &mut Gpu, painter: &mut Painter, size: Vec2, mut paint: impl FnMut(&mut Painter)) -> RgbImage {
    painter.frame(size, |painter| {
        painter.backdrop(Rect::new(size / 2.0, size), [0, 0, 60, 255], [0, 0, 60, 255]);
        paint(painter);
    });
    gpu.upload(painter);
    gpu.picture(painter).unwrap()
}

#[test]
fn colours_come_out_as_written() {
    let drawn = picture(&mut gpu(), &mut Painter::default(), SIZE, |painter| {
        painter.rect(Rect::around(Vec2::new(140.0, 90.0), 10.0), Style::flat([200, 100, 10, 255]));
    });
    assert_eq!(drawn.dimensions(), (150, 100));
    assert_eq!([(149, 99), (129, 99)].map(|(x, y)| drawn[(x, y)].0), [[200, 100, 10], [0, 0, 60]]);
}

#[test]
fn a_long_run_of_flat_shapes_looks_as_it_does_in_pieces() {
    let gpu = &mut gpu();
    let [whole, pieces] = [false, true].map(|is_broken| {
        picture(gpu, &mut Painter::default(), SIZE, |painter| {
            for index in 0..300 {
                let (at, style) = (
                    Vec2::new(f64::from(index % 20) * 7.3, f64::from(index / 20) * 6.1),
                    Style::flat([255, index as u8, 40, 200]),
                );
                painter.rect(
                    Rect::around(at, 3.0),
                    [style, style.round(), style.outline(1.0).angle(20.0)][index as usize % 3],
                );
                if is_broken {
                    painter.circle(at, 3.0, Style::glow([0; 4]));
                }
            }
        })
    });
    assert!(whole == pieces && whole.pixels().filter(|pixel| pixel[0] > 100).count() > 3000);
}

#[test]
fn a_frame_over_the_kept_underlay_is_the_one_drawn_afresh() {
    let (cached_gpu, painter, mut calls) = (&mut gpu(), &mut Painter::default(), Vec::new());
    let device = (cached_gpu.device.clone(), cached_gpu.queue.clone());
    for (under, size) in [(20.0, SIZE), (50.0, SIZE), (50.0, SIZE * 1.5)] {
        for over in [10.0, 30.0, 50.0] {
            let paint = |painter: &mut Painter| {
                painter.circle(Vec2::splat(under), 15.0, Style::shaded([220, 40, 40, 255], 0));
                painter.bricks_at = Some(painter.quads.len());
                painter.circle(Vec2::splat(over), 8.0, Style::flat([255, 255, 255, 128]));
            };
            let fresh = &mut Gpu::new(device.0.clone(), device.1.clone());
            assert!(picture(cached_gpu, painter, size, paint) == picture(fresh, &mut Painter::default(), size, paint));
            calls.push(cached_gpu.draw_calls);
        }
    }
    assert_eq!(calls, [3, 1, 1, 3, 1, 1, 3, 1, 1]);
}
