//! Measures, checks and decodes pictures. A small file can hold a huge picture, so no step keeps more than it needs.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

use crate::world::MAX_SIDE;

/// A picture with more pixels than this is decoded scaled down.
const MOST_KEPT: u64 = 4096 * 4096;
/// The most pixels that are decoded at once. Only a PNG may have more, since only a PNG can be decoded row by row.
const MOST_DECODED_WHOLE: u64 = 8192 * 8192;

fn damaged<E>(_: E) -> String {
    "this image is damaged, or is not a PNG, JPEG or WebP".into()
}

fn is_png(bytes: &[u8]) -> bool {
    image::guess_format(bytes).is_ok_and(|format| format == ImageFormat::Png)
}

fn png_rows(bytes: &[u8], form: png::Transformations) -> Result<png::Reader<Cursor<&[u8]>>, String> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(form);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    decoder.read_info().map_err(damaged)
}

/// Returns a decoder for a picture, and the EXIF orientation that a camera stored in it.
fn open(bytes: &[u8]) -> Result<(impl ImageDecoder, Orientation), String> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(damaged)?;
    let format = reader.format();
    let mut decoder = reader.into_decoder().map_err(|error| match (error, format) {
        (ImageError::Unsupported(_), Some(format)) if !format.reading_enabled() => {
            format!(
                "this image is in the format {}; save it as PNG, JPEG or WebP",
                format!("{format:?}").to_uppercase()
            )
        }
        (error, _) => damaged(error),
    })?;
    let orientation = decoder.orientation().ok().filter(|_| !is_png(bytes));
    Ok((decoder, orientation.unwrap_or(Orientation::NoTransforms)))
}

pub fn area([width, height]: [u32; 2]) -> u64 {
    u64::from(width) * u64::from(height)
}

/// Returns a picture's width and height, reading only its header.
pub fn measure(bytes: &[u8]) -> Result<[u32; 2], String> {
    let [width, height] = if is_png(bytes) {
        png_rows(bytes, png::Transformations::IDENTITY)?.info().size().into()
    } else {
        use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
        let (decoder, orientation) = open(bytes)?;
        let (width, height) = decoder.dimensions();
        let is_turned = matches!(orientation, Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH);
        if is_turned { [height, width] } else { [width, height] }
    };
    if f64::from(width.max(height)) > MAX_SIDE {
        Err(format!("this image is {width}×{height}, and the limit is 16,384 px a side"))
    } else if area([width, height]) > MOST_DECODED_WHOLE && !is_png(bytes) {
        Err(format!("this image is {width}×{height}, and the limit for JPEG and WebP is 67 million pixels"))
    } else {
        Ok([width, height])
    }
}

/// Returns a picture's width and height. A PNG is also read to its end, to detect damage.
pub fn check(bytes: &[u8]) -> Result<[u32; 2], String> {
    let size = measure(bytes)?;
    if is_png(bytes) {
        let mut rows = png_rows(bytes, png::Transformations::IDENTITY)?;
        while rows.next_row().map_err(damaged)?.is_some() {}
    }
    Ok(size)
}

/// Returns a picture's pixels. A picture with more than `MOST_KEPT` pixels is scaled down.
pub fn decode(bytes: &[u8]) -> Result<RgbaImage, String> {
    let size = measure(bytes)?;
    let step = (area(size) as f64 / MOST_KEPT as f64).sqrt().ceil().max(1.0) as u32;
    if area(size) > MOST_DECODED_WHOLE {
        return sample_png(bytes, size, step);
    }
    let (decoder, orientation) = open(bytes)?;
    let mut whole = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    whole.apply_orientation(orientation);
    Ok(if step > 1 { whole.thumbnail_exact(size[0] / step, size[1] / step) } else { whole }.into_rgba8())
}

/// Decodes a picture as a square icon with this side.
pub fn icon(bytes: &[u8], side: u32) -> Option<RgbaImage> {
    use image::imageops::FilterType::{Nearest, Triangle};
    let whole = decode(bytes).ok()?;
    let (width, height) = whole.dimensions();
    let least = width.min(height);
    let middle = image::imageops::crop_imm(&whole, (width - least) / 2, (height - least) / 2, least, least).to_image();
    // A small icon is pixel art.
    Some(image::imageops::resize(&middle, side, side, if least < side { Nearest } else { Triangle }))
}

/// Decodes a PNG row by row, keeping one pixel in each square of `step` by `step` pixels.
fn sample_png(bytes: &[u8], [width, height]: [u32; 2], step: u32) -> Result<RgbaImage, String> {
    let mut rows = png_rows(bytes, png::Transformations::normalize_to_color8())?;
    // An interlaced PNG begins with every eighth pixel of every eighth row.
    let (step, stride) = if rows.info().interlaced { (8, 1) } else { (step, step as usize) };
    let (channels, mut pixels) = (rows.output_color_type().0.samples(), Vec::new());
    for y in 0..(height.div_ceil(step) as usize - 1) * stride + 1 {
        let row = rows.next_row().map_err(damaged)?.ok_or_else(|| damaged(()))?;
        if y % stride == 0 {
            pixels.extend(row.data().chunks(channels).step_by(stride).flat_map(|pixel| match *pixel {
                [grey] => [grey, grey, grey, 255],
                [grey, alpha] => [grey, grey, grey, alpha],
                [red, green, blue] => [red, green, blue, 255],
                _ => [pixel[0], pixel[1], pixel[2], pixel[3]],
            }));
        }
    }
    RgbaImage::from_raw(width.div_ceil(step), height.div_ceil(step), pixels).ok_or_else(|| damaged(()))
}

#[cfg(test)]
pub mod tests {
    use std::io::Write;

    use image::Rgb;

    use super::*;

    /// Returns a square PNG that is white above and black below, and takes only a few kilobytes.
    pub fn vast_png(side: u32) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, side, side);
        encoder.set_depth(png::BitDepth::One);
        let mut writer = encoder.write_header().unwrap();
        let mut rows = writer.stream_writer().unwrap();
        (0..side).for_each(|y| rows.write_all(&vec![if y < side / 2 { 255 } else { 0 }; side as usize / 8]).unwrap());
        rows.finish().unwrap();
        writer.finish().unwrap();
        bytes
    }

    /// Returns a picture of 32 by 16 pixels, red on the left and blue on the right.
    pub fn two_colors(format: ImageFormat) -> Vec<u8> {
        let mut bytes = Cursor::new(Vec::new());
        let picture = image::RgbImage::from_fn(32, 16, |x, _| Rgb(if x < 16 { [255, 0, 0] } else { [0, 0, 255] }));
        picture.write_to(&mut bytes, format).unwrap();
        bytes.into_inner()
    }

    #[test]
    fn each_format_gives_its_pixels() {
        for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
            let (bytes, pixels) = (two_colors(format), decode(&two_colors(format)).unwrap());
            assert_eq!(check(&bytes), Ok([32, 16]));
            assert!(matches!(
                [pixels[(4, 8)].0, pixels[(28, 8)].0],
                [[250..=255, ..5, ..5, 255], [..5, ..5, 250..=255, 255]]
            ));
        }
        assert!(check(b"GIF89a....").unwrap_err().contains("format GIF"));
    }

    #[test]
    fn a_photo_is_turned_the_way_its_camera_noted() {
        let turned_right = b"\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
        let plain = two_colors(ImageFormat::Jpeg);
        let photo = [&plain[..2], turned_right, &plain[2..]].concat();
        assert_eq!(check(&photo), Ok([16, 32]));
        assert!(matches!(decode(&photo).unwrap()[(8, 28)].0, [..5, ..5, 250..=255, 255]));
    }

    #[test]
    fn a_vast_picture_keeps_its_size_and_is_decoded_smaller() {
        let bytes = vast_png(8400);
        assert_eq!(check(&bytes), Ok([8400; 2]));
        let pixels = decode(&bytes).unwrap();
        assert_eq!(
            (pixels.dimensions(), pixels[(9, 1399)].0, pixels[(9, 1400)].0),
            ((2800, 2800), [255; 4], [0, 0, 0, 255])
        );
        assert!(check(&bytes[..bytes.len() / 2]).unwrap_err().contains("damaged"));
    }
}
