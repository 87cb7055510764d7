//! Checks a Lua value against its declared type, and says in plain words what is wrong with it.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use mlua::{Table, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::api::{bricks, look};
use super::handle::Handle;
use super::map;
use super::schema::{Fields, Record, Ty, Val};
use crate::pack::{AssetKind, Role, Sources, text};
use crate::problem::{closest, shortened, suggestion};
use crate::world::{Color, Image, Written};

const LONGEST_TEXT: usize = 4096;
const LONGEST_LIST: usize = 10_000;
/// Of the texts that are longer than `SHORT_TEXT`, and that labels, drawings and the like hold on to.
const MOST_TEXT_BYTES: usize = 256 << 20;
const SHORT_TEXT: usize = 256;

/// What is wrong, and in which field of which field.
#[derive(Debug)]
pub struct Mistake {
    pub path: Vec<String>,
    /// Follows the name of the field.
    predicate: String,
}

impl Mistake {
    pub fn new(predicate: impl Into<String>) -> Self {
        Self { path: Vec::new(), predicate: predicate.into() }
    }

    pub fn within(mut self, name: impl Into<String>) -> Self {
        self.path.insert(0, name.into());
        self
    }

    /// `subject` names the whole value.
    pub fn sentence(&self, subject: &str) -> String {
        if self.path.is_empty() {
            return format!("{subject} {}", self.predicate);
        }
        format!("in {subject}, `{}` {}", self.path.join("."), self.predicate)
    }
}

/// A value as a message names it.
pub fn described(value: &Value) -> String {
    match value {
        Value::Nil => "nil".into(),
        Value::Boolean(truth) => truth.to_string(),
        Value::Integer(number) => number.to_string(),
        Value::Number(number) if number.is_nan() => "nan (the result of 0/0)".into(),
        Value::Number(number) if number.abs() >= 1e15 || number.abs() < 1e-6 && *number != 0.0 => format!("{number:e}"),
        Value::Number(number) => number.to_string(),
        Value::String(text) => {
            let bytes = text.as_bytes();
            format!("the string \"{}\"", shortened(&String::from_utf8_lossy(&bytes[..bytes.len().min(200)]), 40))
        }
        Value::Table(_) => "a table".into(),
        Value::Function(_) => "a function".into(),
        _ => Handle::of(value).map_or("an object".into(), |handle| format!("a {}", handle.type_name())),
    }
}

fn bound(number: f64) -> String {
    let digits = number.abs().to_string();
    if number.fract() != 0.0 {
        return number.to_string();
    }
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    format!("{}{}", if number < 0.0 { "-" } else { "" }, groups.join(","))
}

fn role_noun(role: Role) -> &'static str {
    match role {
        Role::Brick => "kind of brick",
        Role::Sprite => "kind of sprite",
        Role::Powerup => "power-up",
        _ => "rule",
    }
}

impl Ty {
    fn expectation(&self) -> String {
        match self {
            Self::Number(..) => "a number".into(),
            Self::Integer(..) => "a whole number".into(),
            Self::Bool => "true or false".into(),
            Self::Text | Self::Map | Self::Choice(_) => "a string".into(),
            Self::Color => "a colour, such as \"gold\", \"#ff8800\" or { 1, 0.5, 0 }".into(),
            Self::Image => "the name of an image".into(),
            Self::Background => "a colour or the name of an image".into(),
            Self::Asset(kind) => format!("the name of a {}", kind.noun()),
            Self::Name(role) => format!("the name of a {}", role_noun(*role)),
            Self::Table | Self::Record(_) | Self::Key => "a table in { }".into(),
            Self::List(_) => "a list in { }".into(),
            Self::Function => "a function".into(),
            Self::Object => "a ball, a brick, a sprite or the paddle".into(),
            Self::Either(first, second) => format!("{} or {}", first.expectation(), second.expectation()),
            Self::OrFalse(inner) => format!("{} or false", inner.expectation()),
            Self::OrNil(inner) => inner.expectation(),
            Self::Shown(name) => (*name).into(),
        }
    }
}

/// Checks values. It knows the names of the pack's scripts and assets.
pub struct Reader {
    pub sources: Sources,
    names: BTreeMap<Role, BTreeSet<Rc<str>>>,
    colors: RefCell<FxHashMap<Vec<u8>, Color>>,
    long_texts: RefCell<TextPool>,
}

/// Keeps one copy of each long text. They lie outside Lua's memory, so its limit does not count them.
#[derive(Default)]
struct TextPool {
    texts: FxHashSet<Rc<str>>,
    bytes: usize,
    /// When to drop those that nothing else holds.
    sweep_at: usize,
}

impl TextPool {
    fn share(&mut self, text: &str) -> Result<Rc<str>, Mistake> {
        if let Some(known) = self.texts.get(text) {
            return Ok(known.clone());
        }
        if self.bytes > self.sweep_at {
            self.texts.retain(|text| Rc::strong_count(text) > 1);
            self.bytes = self.texts.iter().map(|text| text.len()).sum();
            if self.bytes > MOST_TEXT_BYTES {
                return Err(Mistake::new("would make labels and drawings hold more text than the limit, 256 MiB"));
            }
            self.sweep_at = self.bytes + self.bytes / 8 + (1 << 20);
        }
        let text: Rc<str> = text.into();
        self.bytes += text.len();
        self.texts.insert(text.clone());
        Ok(text)
    }
}

impl Reader {
    pub fn new(sources: Sources) -> Self {
        let names = Role::IN_FOLDERS.map(|role| (role, sources.names(role).map(Rc::from).collect())).into();
        Self { sources, names, colors: RefCell::default(), long_texts: RefCell::default() }
    }

    pub fn read(&self, ty: &Ty, value: Value) -> Result<Val, Mistake> {
        self.try_read(ty, &value)?
            .ok_or_else(|| Mistake::new(format!("must be {}, not {}", ty.expectation(), described(&value))))
    }

    /// `None` for a value of the wrong type altogether.
    fn try_read(&self, ty: &Ty, value: &Value) -> Result<Option<Val>, Mistake> {
        Ok(Some(match (ty, value) {
            (Ty::OrNil(_), Value::Nil) => Val::Nil,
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
            (Ty::Key, Value::Table(table)) => self.key(table)?,
            (Ty::Table, Value::Table(_)) | (Ty::Function, Value::Function(_)) => Val::Lua(value.clone()),
            (Ty::Object, _) => return Ok(Handle::of(value).and_then(Handle::object).map(Val::Object)),
            (_, Value::String(text)) => {
                let bytes = text.as_bytes();
                if bytes.len() > LONGEST_TEXT && matches!(ty, Ty::Text) {
                    return Err(Mistake::new("is longer than the limit for text, 4,096 bytes"));
                }
                return self.text(ty, &String::from_utf8_lossy(&bytes[..bytes.len().min(LONGEST_TEXT)]));
            }
            _ => return Ok(None),
        }))
    }

    fn text(&self, ty: &Ty, text: &str) -> Result<Option<Val>, Mistake> {
        Ok(Some(match ty {
            Ty::Text if text.len() > SHORT_TEXT => self.long_texts.borrow_mut().share(text)?.into(),
            Ty::Text => text.into(),
            Ty::Choice(choices) if choices.contains(&text) => text.into(),
            Ty::Choice(choices) => {
                return Err(Mistake::new(format!(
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

    pub fn record(&self, record: &Record, table: &Table) -> Result<Fields, Mistake> {
        let mut found = Vec::with_capacity(8);
        let mut first_mistake: Option<Mistake> = None;
        let mut mistakes = 0;
        _ = table.for_each(|key: Value, value: Value| {
            let known = key.as_string().and_then(|name| {
                let name = name.as_bytes();
                record.fields().find(|field| field.name.as_bytes() == &*name)
            });
            let read = match known {
                Some(field) => self
                    .read(&field.ty, value)
                    .map(|value| (field.name, value))
                    .map_err(|mistake| mistake.within(field.name)),
                None => Err(unknown_field(record, &key, &value)),
            };
            match read {
                Ok(entry) => found.push(entry),
                // Lua's order differs from run to run, and the message must not.
                Err(mistake) => {
                    mistakes += 1;
                    first_mistake =
                        first_mistake.take().into_iter().chain([mistake]).min_by(|a, b| a.path.cmp(&b.path));
                }
            }
            if mistakes > 100 { Err(mlua::Error::runtime("enough")) } else { Ok(()) }
        });
        let fields = Fields(found);
        let missing = || record.fields().find(|field| field.required && !fields.has(field.name));
        match first_mistake.or_else(|| missing().map(|field| Mistake::new("is missing").within(field.name))) {
            Some(mistake) => Err(mistake),
            None => Ok(fields),
        }
    }

    fn list(&self, item: &Ty, table: &Table) -> Result<Val, Mistake> {
        let length = table.raw_len();
        if length > LONGEST_LIST || table.pairs::<Value, Value>().take(length + 1).count() != length {
            return Err(Mistake::new("must be a plain list of up to 10,000 entries, such as { \"a\", \"b\" }"));
        }
        let items = (1..=length).map(|index| self.read(item, table.raw_get(index).unwrap_or_default()));
        items.collect::<Result<_, _>>().map(Val::List)
    }

    fn key(&self, table: &Table) -> Result<Val, Mistake> {
        const BRICK: Ty = Ty::OrFalse(&Ty::Either(&Ty::Name(Role::Brick), &Ty::Record(&bricks::KEY_ENTRY)));
        let mut written = BTreeMap::new();
        for (cell, brick) in table.pairs::<Value, Value>().flatten().take(LONGEST_LIST) {
            let cell = match cell {
                Value::String(_) | Value::Integer(_) => self.read(&Ty::Text, cell)?,
                _ => return Err(Mistake::new(format!("takes map characters, not {}", described(&cell)))),
            };
            written.insert(cell.str().to_owned(), brick);
        }
        let entries = written.into_iter().map(|(cell, brick)| {
            let entry =
                map::key_cell(&cell).map_err(Mistake::new).and_then(|plain| match self.read(&BRICK, brick)? {
                    Val::Text(kind) => Ok((plain, Val::Record(Fields(vec![("kind", Val::Text(kind))])))),
                    fields => Ok((plain, fields)),
                });
            entry.map_err(|mistake| mistake.within(cell))
        });
        Ok(Val::Key(Rc::new(entries.collect::<Result<_, _>>()?)))
    }

    fn name(&self, role: Role, name: &str) -> Result<Rc<str>, Mistake> {
        let names = &self.names[&role];
        names.get(name).or_else(|| names.get(&*text::composed(name))).cloned().ok_or_else(|| {
            let help = suggestion(name, names.iter().map(|name| &**name));
            Mistake::new(format!(
                "is \"{}\", but there is no such {} in {}{help}",
                shortened(name, 40),
                role_noun(role),
                role.folder()
            ))
        })
    }

    /// Of the pictures, only a PNG wins over a colour of its name.
    fn means_color(&self, text: &str) -> bool {
        let loses = |key: &str| !AssetKind::is_primary(key) && self.color(text.as_bytes()).is_ok();
        text.starts_with('#')
            || !text.contains('.') && self.sources.find_asset(text, AssetKind::Image).is_none_or(loses)
    }

    fn asset(&self, kind: AssetKind, name: &str) -> Result<&str, Mistake> {
        let refusal = |reason: String| Mistake::new(format!("is \"{}\", but {reason}", shortened(name, 80)));
        let key = self.sources.find_asset(name, kind).ok_or_else(|| {
            let missing =
                || format!("there is no such {} in assets/{}", kind.noun(), self.sources.asset_suggestion(name, kind));
            refusal(self.sources.wrong_format(name, kind).unwrap_or_else(missing))
        })?;
        let checked = self.sources.files[key].asset(kind);
        checked.map(|_| key).map_err(|problem| refusal(format!("{key} cannot be used: {}", problem.message)))
    }

    fn image(&self, sheet: &Fields, is_sheet: bool) -> Result<Rc<Image>, Mistake> {
        let file = sheet.get("file").str();
        let path = self.asset(AssetKind::Image, file)?.to_owned();
        let count = |name, default: u32| sheet.number(name, default.into()) as u32;
        let (frames, first) = (count("frames", 1), count("first", 1));
        let last = count("last", frames);
        if first > last || last > frames {
            return Err(Mistake::new(format!(
                "plays frames {first} to {last}, but the sheet has frames 1 to {frames}"
            )));
        }
        let (rows, fps) = (count("rows", 1).min(frames), sheet.number("fps", 0.0));
        let (loops, smooth) =
            (*sheet.get("loop") != Val::Bool(false), sheet.has("smooth").then(|| sheet.get("smooth").is_true()));
        Ok(Rc::new(Image { file: file.to_owned(), path, is_sheet, frames, rows, fps, first, last, loops, smooth }))
    }

    fn background(&self, table: &Table) -> Result<Val, Mistake> {
        let has = |name| table.raw_get::<Value>(name).is_ok_and(|value| !value.is_nil());
        if has("top") || has("bottom") {
            let fade = self.record(&look::FADE, table)?;
            return Ok(Val::List([fade.get("top").clone(), fade.get("bottom").clone()].into()));
        }
        self.read(if has("file") { &Ty::Image } else { &Ty::Color }, Value::Table(table.clone()))
    }

    fn color(&self, bytes: &[u8]) -> Result<Color, Mistake> {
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
                Mistake::new(format!("is \"{text}\", which is not a colour; {help}"))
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

fn within(number: f64, low: f64, high: f64, value: &Value) -> Result<f64, Mistake> {
    if (low..=high).contains(&number) {
        return Ok(number);
    }
    let wanted = match () {
        () if !number.is_finite() => "a finite number".into(),
        () if number > high => format!("at most {}", bound(high)),
        () if number <= 0.0 && low > 0.0 && low < 1.0 || low == f64::MIN_POSITIVE => "above 0".into(),
        () => format!("at least {}", bound(low)),
    };
    Err(Mistake::new(format!("must be {wanted}, not {}", described(value))))
}

fn color_of_channels(table: &Table) -> Result<Color, Mistake> {
    let length = table.raw_len();
    if !(3..=4).contains(&length) {
        return Err(Mistake::new("must have three or four numbers, such as { 1, 0.5, 0 }"));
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
            Mistake::new(format!("takes numbers from 0 to 1, not {}; divide 0-255 values by 255", described(&value)))
        })?;
        *byte = (channel * 255.0).round() as u8;
        channels.push(channel);
    }
    Ok(Color::new(rgba, Written::Channels(channels)))
}

fn unknown_field(record: &Record, key: &Value, value: &Value) -> Mistake {
    let Some(name) = key.as_string() else {
        return Mistake::new(format!("has {} without a name; write `name = value`", described(value)));
    };
    let name = name.as_bytes();
    let name = String::from_utf8_lossy(&name[..name.len().min(64)]);
    let is_handler = name.starts_with("on_");
    let known = record.fields().map(|field| field.name).filter(|known| !is_handler || known.starts_with("on_"));
    let what = if is_handler { "one of its handlers" } else { "one of its fields" };
    Mistake::new(format!("is not {what}{}", suggestion(&name, known))).within(name)
}
