//! Checks a Lua value against its declared type, and says in plain words what is wrong with it.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use mlua::{Table, Value};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::handle::Handle;
use super::mistake::{ValidationError, role_noun, unknown_field, within};
use super::raw::RawTable;
use super::read_raw::Memos;
use super::text_pool::TextPool;
use crate::pack::{AssetKind, Role, Sources, text};
use crate::problem::{closest, shortened, suggestion};
use crate::sandbox::{Held, described};
use crate::schema::{Field, Fields, NOT_NEGATIVE, OFFSET, Record, Ty, Val};
use crate::sim::fields::brick::KEY_ENTRY;
use crate::sim::fields::look;
use crate::sim::fields::look::{Fade, Sheet};
use crate::sim::{WAIT_FOR, map};
use crate::world::{Color, Image, Object, Written};

pub(super) const LONGEST_TEXT: usize = 4096;
const LONGEST_LIST: usize = 10_000;
/// The length in bytes above which a text is interned. It also limits the names in a `Ty::Named` table.
pub const SHORT_TEXT: usize = 256;

/// A validator of Lua values, which knows the names of the pack's scripts and assets.
#[derive(Default)]
pub struct Reader {
    pub sources: Rc<Sources>,
    names: BTreeMap<Role, BTreeSet<Rc<str>>>,
    colors: RefCell<FxHashMap<Vec<u8>, Color>>,
    long_texts: RefCell<TextPool>,
    pub(super) memos: Memos,
}

impl Reader {
    pub fn new(sources: Sources) -> Self {
        let names = Role::IN_FOLDERS.map(|role| (role, sources.names(role).map(Rc::from).collect())).into();
        Self { sources: Rc::new(sources), names, ..Self::default() }
    }

    pub fn read(&self, ty: &Ty, value: Value) -> Result<Val, ValidationError> {
        self.try_read(ty, &value)?
            .ok_or_else(|| ValidationError::new(format!("must be {}, not {}", ty.expectation(), described(&value))))
    }

    /// Checks and converts a value. Returns `None` if the value has the wrong type altogether.
    fn try_read(&self, ty: &Ty, value: &Value) -> Result<Option<Val>, ValidationError> {
        Ok(Some(match (ty, value) {
            (Ty::OrNil(_), Value::Nil) => Val::Nil,
            (Ty::Any, _) | (Ty::ObjectOrTable, Value::Table(_)) | (Ty::Step, Value::Function(_)) => {
                Held::new(value.clone()).into()
            }
            (Ty::Step | Ty::Scalar, Value::String(_)) => return self.try_read(&Ty::Text, value),
            (Ty::Scalar, Value::Boolean(truth)) => Val::Bool(*truth),
            (Ty::Scalar, Value::Integer(number)) => Val::Integer(*number),
            (Ty::Scalar, Value::Number(number)) => Val::Number(*number),
            (Ty::Step, Value::Table(table)) => Val::Record(self.record(&WAIT_FOR, table)?),
            (Ty::Step, _) => return self.try_read(&NOT_NEGATIVE, value),
            (Ty::Named(item), Value::Table(table)) => self.named(item, table)?,
            (Ty::Bool, Value::Boolean(truth)) | (Ty::OrFalse(_), Value::Boolean(truth @ false)) => Val::Bool(*truth),
            (Ty::OrNil(inner) | Ty::OrFalse(inner), _) | (Ty::Either(inner, _), Value::String(_)) => {
                return self.try_read(inner, value);
            }
            (Ty::Either(_, inner), _) => return self.try_read(inner, value),
            (Ty::Number(low, high), Value::Integer(number)) => Val::Number(within(*number as f64, *low, *high, value)?),
            (Ty::Number(low, high), Value::Number(number)) => Val::Number(within(*number, *low, *high, value)?),
            (Ty::Integer(low, high), Value::Integer(number)) => {
                Val::Integer(within(*number as f64, *low as f64, *high as f64, value)? as i64)
            }
            (Ty::Integer(low, high), Value::Number(number)) if number.fract() == 0.0 => {
                Val::Integer(within(*number, *low as f64, *high as f64, value)? as i64)
            }
            (Ty::Text, Value::Integer(number)) => number.to_string().as_str().into(),
            (Ty::Text, Value::Number(number)) => format!("{number:?}").as_str().into(),
            (Ty::Map, Value::String(text)) => text.to_string_lossy().as_str().into(),
            (Ty::Color, Value::String(text)) => Val::Color(self.color(&text.as_bytes())?),
            (Ty::Color, Value::Table(table)) => Val::Color(color_of_channels(table)?),
            (Ty::Image, Value::Table(table)) => Val::Image(self.image(&self.record(&look::SHEET, table)?, true)?),
            (Ty::Background, Value::Table(table)) => self.background(table)?,
            (Ty::Record(record), Value::Table(table)) => Val::Record(self.record(record, table)?),
            (Ty::List(item), Value::Table(table)) => self.list(item, table)?,
            (Ty::Pair(names, part), Value::Table(table)) => self.pair(*names, part, table)?,
            (Ty::Outline { is_solid }, Value::Table(table)) => self.outline(*is_solid, table)?,
            (Ty::Paddle, _) => {
                let object = Handle::of(value).and_then(Handle::object);
                return Ok(object.filter(|object| matches!(object, Object::Paddle(_))).map(Val::Object));
            }
            (Ty::Brick, _) => {
                let object = Handle::of(value).and_then(Handle::object);
                return Ok(object.filter(|object| matches!(object, Object::Brick(_))).map(Val::Object));
            }
            (Ty::Key, Value::Table(table)) => self.key(table)?,
            (Ty::Table, Value::Table(_)) | (Ty::Function, Value::Function(_)) => Held::new(value.clone()).into(),
            (Ty::ObjectOrPoint, Value::Table(_)) => return self.try_read(&OFFSET, value),
            (Ty::Object | Ty::ObjectOrTable | Ty::ObjectOrPoint, _) => {
                return Ok(Handle::of(value).and_then(Handle::object).map(Val::Object));
            }
            (_, Value::String(text)) => {
                let bytes = text.as_bytes();
                if bytes.len() > LONGEST_TEXT && matches!(ty, Ty::Text) {
                    return Err(ValidationError::new("is longer than the limit for text, 4,096 bytes"));
                }
                return self.text(ty, &String::from_utf8_lossy(&bytes[..bytes.len().min(LONGEST_TEXT)]));
            }
            _ => return Ok(None),
        }))
    }

    pub(super) fn text(&self, ty: &Ty, text: &str) -> Result<Option<Val>, ValidationError> {
        Ok(Some(match ty {
            Ty::Text if text.len() > SHORT_TEXT => {
                self.long_texts.borrow_mut().share(text).map_err(ValidationError::new)?.into()
            }
            Ty::Text => text.into(),
            Ty::Choice(choices) if choices.contains(&text) => text.into(),
            Ty::Choice(choices) => {
                return Err(ValidationError::new(format!(
                    "cannot be \"{}\"{}",
                    shortened(text, 40),
                    suggestion(text, choices.iter().copied())
                )));
            }
            Ty::Name(role) => Val::Text(self.name(*role, text)?),
            Ty::Asset(kind) => self.asset(*kind, text)?.into(),
            Ty::Background if self.means_color(text) => Val::Color(self.color(text.as_bytes())?),
            Ty::Image | Ty::Background => Val::Image(self.image(&Fields(vec![("file", text.into())]), false)?),
            _ => return Ok(None),
        }))
    }

    #[allow(unsafe_code)]
    pub fn record(&self, record: &'static Record, table: &Table) -> Result<Fields, ValidationError> {
        let otherwise = |field: &Field| self.try_read(&field.ty, &table.raw_get(field.name).ok()?).ok()?;
        // SAFETY: A reader changes no table, and runs no script.
        if let Some(fields) = self.raw_record(record, unsafe { RawTable::of(table) }, otherwise) {
            return Ok(fields);
        }
        let fields = self.fields(record, table)?;
        match record.fields().find(|field| field.required && !fields.has(field.name)) {
            Some(missing) => Err(ValidationError::new("is missing").within(missing.name)),
            None => Ok(fields),
        }
    }

    fn fields(&self, record: &Record, table: &Table) -> Result<Fields, ValidationError> {
        let mut found = Vec::with_capacity(8);
        let mut first_mistake: Option<ValidationError> = None;
        let mut mistakes = 0;
        _ = table.for_each(|key: Value, value: Value| {
            let known = key.as_string().and_then(|name| record.field(&name.as_bytes()));
            let read = match known {
                Some(field) => self
                    .read(&field.ty, value)
                    .map(|value| (field.name, value))
                    .map_err(|mistake| mistake.within(field.name)),
                None => Err(unknown_field(record, &key, &value)),
            };
            match read {
                Ok(entry) => found.push(entry),
                // Lua's iteration order differs from run to run, and the error message must not.
                Err(mistake) => {
                    mistakes += 1;
                    first_mistake =
                        first_mistake.take().into_iter().chain([mistake]).min_by(|a, b| a.path.cmp(&b.path));
                }
            }
            if mistakes > 100 { Err(mlua::Error::runtime("enough")) } else { Ok(()) }
        });
        first_mistake.map_or(Ok(Fields(found)), Err)
    }

    fn list(&self, item: &Ty, table: &Table) -> Result<Val, ValidationError> {
        let length = table.raw_len();
        if length > LONGEST_LIST || table.pairs::<Value, Value>().take(length + 1).count() != length {
            return Err(ValidationError::new("must be a plain list of up to 10,000 entries, such as { \"a\", \"b\" }"));
        }
        // The error for a wrong name quotes the name. Any other entry is identified by its index.
        let is_name = matches!(item, Ty::Name(_) | Ty::Choice(_));
        let read = |index: usize| {
            let read = self.read(item, table.raw_get(index).unwrap_or_default());
            read.map_err(|mistake| if is_name { mistake } else { mistake.within(index.to_string()) })
        };
        (1..=length).map(read).collect::<Result<_, _>>().map(Val::List)
    }

    fn named(&self, item: &Ty, table: &Table) -> Result<Val, ValidationError> {
        let mut written: SmallVec<[(String, Value); 4]> = SmallVec::new();
        let listed = table.for_each(|name: Value, value: Value| {
            let name = name.as_string().map(|name| name.as_bytes());
            let name = name.filter(|name| name.len() <= SHORT_TEXT && written.len() < LONGEST_LIST);
            written
                .push((String::from_utf8_lossy(&name.ok_or_else(|| mlua::Error::runtime("unnamed"))?).into(), value));
            Ok(())
        });
        listed.map_err(|_| ValidationError::new("must give each entry a short name, as in `start = { ... }`"))?;
        written.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        let read = |(name, value): (String, Value)| match self.read(item, value) {
            Ok(value) => Ok((name, value)),
            Err(mistake) => Err(mistake.within(name)),
        };
        Ok(Val::Named(Rc::new(written.into_iter().map(read).collect::<Result<_, _>>()?)))
    }

    fn key(&self, table: &Table) -> Result<Val, ValidationError> {
        const BRICK: Ty = Ty::OrFalse(&Ty::Either(&Ty::Name(Role::Brick), &Ty::Record(&KEY_ENTRY)));
        let mut written = BTreeMap::new();
        for (cell, brick) in table.pairs::<Value, Value>().flatten().take(LONGEST_LIST) {
            let cell = match cell {
                Value::String(_) | Value::Integer(_) => self.read(&Ty::Text, cell)?,
                _ => return Err(ValidationError::new(format!("takes map characters, not {}", described(&cell)))),
            };
            written.insert(cell.str().to_owned(), brick);
        }
        let entries = written.into_iter().map(|(cell, brick)| {
            let entry = map::key_cell(&cell).map_err(ValidationError::new).and_then(|plain| {
                match self.read(&BRICK, brick)? {
                    Val::Text(kind) => Ok((plain, Val::Record(Fields(vec![("kind", Val::Text(kind))])))),
                    fields => Ok((plain, fields)),
                }
            });
            entry.map_err(|mistake| mistake.within(cell))
        });
        Ok(Val::Named(Rc::new(entries.collect::<Result<_, _>>()?)))
    }

    fn name(&self, role: Role, name: &str) -> Result<Rc<str>, ValidationError> {
        let names = &self.names[&role];
        names.get(name).or_else(|| names.get(&*text::composed(name))).cloned().ok_or_else(|| {
            let help = suggestion(name, names.iter().map(|name| &**name));
            ValidationError::new(format!(
                "is \"{}\", but there is no such {} in {}{help}",
                shortened(name, 40),
                role_noun(role),
                role.folder()
            ))
        })
    }

    /// Returns whether a background's text names a colour. If an image has the same name, only a PNG takes precedence.
    fn means_color(&self, text: &str) -> bool {
        let loses = |key: &str| !AssetKind::is_primary(key) && self.color(text.as_bytes()).is_ok();
        text.starts_with('#')
            || !text.contains('.') && self.sources.find_asset(text, AssetKind::Image).is_none_or(loses)
    }

    fn asset(&self, kind: AssetKind, name: &str) -> Result<&str, ValidationError> {
        let refusal = |reason: String| ValidationError::new(format!("is \"{}\", but {reason}", shortened(name, 80)));
        let key = self.sources.find_asset(name, kind).ok_or_else(|| {
            let missing =
                || format!("there is no such {} in assets/{}", kind.noun(), self.sources.asset_suggestion(name, kind));
            refusal(self.sources.wrong_format(name, kind).unwrap_or_else(missing))
        })?;
        let checked = self.sources.files[key].asset(kind);
        checked.map(|_| key).map_err(|problem| refusal(format!("{key} cannot be used: {}", problem.message)))
    }

    fn image(&self, sheet: &Fields, is_sheet: bool) -> Result<Rc<Image>, ValidationError> {
        let sheet = Sheet::of(sheet);
        let path = self.asset(AssetKind::Image, &sheet.file)?.to_owned();
        let [frames, rows, first, last] =
            [sheet.frames, sheet.rows, sheet.first, sheet.last.unwrap_or(sheet.frames)].map(|count| count as u32);
        if first > last || last > frames {
            return Err(ValidationError::new(format!(
                "plays frames {first} to {last}, but the sheet has frames 1 to {frames}"
            )));
        }
        let (file, rows, Sheet { fps, r#loop: loops, smooth, .. }) = (sheet.file.to_string(), rows.min(frames), sheet);
        Ok(Rc::new(Image { file, path, is_sheet, frames, rows, fps, first, last, loops, smooth }))
    }

    fn background(&self, table: &Table) -> Result<Val, ValidationError> {
        let has = |name| table.raw_get::<Value>(name).is_ok_and(|value| !value.is_nil());
        if has("top") || has("bottom") {
            let Fade { top, bottom } = Fade::of(&self.record(&look::FADE, table)?);
            return Ok(Val::List([top.into(), bottom.into()].into()));
        }
        self.read(if has("file") { &Ty::Image } else { &Ty::Color }, Value::Table(table.clone()))
    }

    pub(super) fn color(&self, bytes: &[u8]) -> Result<Color, ValidationError> {
        if let Some(known) = self.colors.borrow().get(bytes) {
            return Ok(known.clone());
        }
        let text = String::from_utf8_lossy(&bytes[..bytes.len().min(64)]);
        let is_name =
            || text.eq_ignore_ascii_case("transparent") || color_names().any(|name| name.eq_ignore_ascii_case(&text));
        let parsed = csscolorparser::parse(&text).ok().filter(|_| text.starts_with('#') || is_name());
        let color =
            parsed.map(|color| Color::new(color.to_rgba8(), Written::Text(text.to_string()))).ok_or_else(|| {
                let help = closest(&text, color_names()).map(|name| format!("did you mean `{name}`?"));
                let help = help.unwrap_or("write a CSS name, \"#rrggbb\" or \"#rrggbbaa\"".into());
                ValidationError::new(format!("is \"{text}\", which is not a colour; {help}"))
            })?;
        let mut known = self.colors.borrow_mut();
        if known.len() > LONGEST_LIST {
            known.clear();
        }
        known.insert(bytes.to_vec(), color.clone());
        Ok(color)
    }
}

fn color_names<'a>() -> impl Iterator<Item = &'a str> {
    csscolorparser::NAMED_COLORS.keys().map(|name| name.as_str())
}

fn color_of_channels(table: &Table) -> Result<Color, ValidationError> {
    let length = table.raw_len();
    if !(3..=4).contains(&length) {
        return Err(ValidationError::new("must have three or four numbers, such as { 1, 0.5, 0 }"));
    }
    let mut rgba = [255; 4];
    let mut channels = Vec::with_capacity(length);
    for (index, byte) in rgba.iter_mut().enumerate().take(length) {
        let value: Value = table.raw_get(index + 1).unwrap_or_default();
        let channel = value
            .as_f64()
            .or(value.as_i64().map(|whole| whole as f64))
            .filter(|part| (-1e-9..=1.0 + 1e-9).contains(part));
        let channel = channel.ok_or_else(|| {
            ValidationError::new(format!(
                "takes numbers from 0 to 1, not {}; divide 0-255 values by 255",
                described(&value)
            ))
        })?;
        *byte = (channel * 255.0).round() as u8;
        channels.push(channel);
    }
    Ok(Color::new(rgba, Written::Channels(channels)))
}
