//! Checks and opens a pack's sounds.

use std::io::Cursor;

use bytes::Bytes;
use rodio::{ChannelCount, Decoder, SampleRate, Source};

const OPUS: &str = "this sound is Opus, which is not read; save it as Ogg Vorbis, WAV, MP3 or FLAC";

/// A sound's samples, with the channels interleaved.
pub struct Samples {
    pub channels: ChannelCount,
    pub rate: SampleRate,
    pub all: std::iter::Take<Decoder<Cursor<Bytes>>>,
}

/// Returns the length in frames that the last page of an Ogg file states.
fn ogg_length(bytes: &[u8]) -> Option<usize> {
    let serial = bytes.strip_prefix(b"OggS")?.get(10..14)?;
    let pages = memchr::memmem::rfind_iter(bytes, b"OggS\0").filter_map(|at| bytes[at..].first_chunk::<18>());
    let last = pages.into_iter().find(|page| page[14..] == *serial)?;
    usize::try_from(i64::from_le_bytes(*last[6..].first_chunk()?)).ok()
}

/// Decodes a sound without the encoder's end padding, which would be a gap in a loop. Symphonia trims the padding of an
/// MP3 but mistakes it for a delay in a short Ogg file, so an Ogg file is cut to its stated length here.
pub fn decode(bytes: Bytes) -> Option<Samples> {
    let frames = ogg_length(&bytes);
    let decoder = Decoder::builder().with_data(Cursor::new(bytes)).with_gapless(frames.is_none()).build().ok()?;
    let (channels, rate) = (decoder.channels(), decoder.sample_rate());
    Some(Samples {
        channels,
        rate,
        all: decoder.take(frames.unwrap_or(usize::MAX).saturating_mul(channels.get().into())),
    })
}

/// Returns the bytes to decode, or `None` for a damaged file.
pub(super) fn check(bytes: &Bytes) -> Result<Option<Bytes>, String> {
    let rate_if_it_plays = |bytes: &Bytes| {
        let first_sample = || decode(bytes.clone()).and_then(|mut it| it.all.next().map(|_| it.rate.get()));
        // The decoders assert on some impossible headers, such as a sample rate of 0.
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(first_sample)).ok().flatten()
    };
    let mut forms = std::iter::once(bytes.clone()).chain(std::iter::once_with(|| plain_wav(bytes)).flatten());
    match forms.find_map(|bytes| Some((rate_if_it_plays(&bytes)?, bytes))) {
        Some((..=768_000, bytes)) => Ok(Some(bytes)),
        Some(_) => Err("this sound has more samples a second than the limit, 768,000".into()),
        None if bytes.starts_with(b"OggS") && memchr::memmem::find(bytes, b"OpusHead").is_some() => Err(OPUS.into()),
        None => Ok(None),
    }
}

/// Rewrites a WAV file with only its format and data chunks, and with correct sizes. Many programs pad the format chunk
/// or write a wrong total size, and Symphonia refuses both.
fn plain_wav(bytes: &[u8]) -> Option<Bytes> {
    let mut rest = bytes.strip_prefix(b"RIFF")?.get(4..)?.strip_prefix(b"WAVE")?;
    let chunks = std::iter::from_fn(move || {
        let (name, tail) = rest.split_first_chunk::<4>()?;
        let (size, tail) = tail.split_first_chunk::<4>()?;
        rest = tail;
        let body = &rest[..rest.len().min(u32::from_le_bytes(*size) as usize)];
        rest = rest.get(body.len().next_multiple_of(2)..).unwrap_or_default();
        Some((name, body))
    });
    let find = |wanted: &[u8; 4]| chunks.clone().find(|(name, _)| *name == wanted).map(|(_, body)| body);
    let (format, samples) = (find(b"fmt ")?, find(b"data")?);
    // Formats 1 and 3 are integer and floating-point PCM, whose format chunk needs no more than 16 bytes.
    let format = if matches!(format, [1 | 3, 0, ..]) { format.get(..16)? } else { format };
    let size = |length: usize| (length as u32).to_le_bytes();
    let whole = size(20 + format.len() + samples.len());
    Some(
        [&b"RIFF"[..], &whole, b"WAVEfmt ", &size(format.len()), format, b"data", &size(samples.len()), samples]
            .concat()
            .into(),
    )
}
