//! Splits Lua source into tokens with byte positions. It takes any bytes and never fails, since it is used on files
//! that do not compile and on files in a legacy encoding.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TokenKind {
    /// A name, keyword or number.
    Word,
    /// A string in quotes.
    Quoted,
    /// A string in long brackets. The number is the length of each bracket, in bytes.
    Long(usize),
    Comment,
    /// Any other byte.
    Symbol,
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub range: Range<usize>,
    pub text: &'a [u8],
    pub line: u32,
}

impl Token<'_> {
    pub fn is(&self, text: &str) -> bool {
        self.text == text.as_bytes()
    }

    /// Returns a string token's text between its delimiters, with escapes as written.
    pub fn inner(&self) -> Option<&[u8]> {
        let delimiter = match self.kind {
            TokenKind::Quoted => 1,
            TokenKind::Long(length) => length,
            _ => return None,
        };
        self.text.get(delimiter..self.text.len().checked_sub(delimiter)?)
    }
}

/// If the text starts with a long bracket, returns the bracket's length and the total length through the closing one.
fn long_bracket(text: &[u8]) -> Option<(usize, usize)> {
    let level = text.strip_prefix(b"[")?.iter().take_while(|&&byte| byte == b'=').count();
    (text.get(level + 1) == Some(&b'[')).then(|| {
        let close = format!("]{}]", "=".repeat(level));
        let body = memchr::memmem::find(&text[level + 2..], close.as_bytes());
        (level + 2, body.map_or(text.len(), |body| body + 2 * (level + 2)))
    })
}

fn quoted_length(text: &[u8]) -> usize {
    let mut at = 1;
    while at < text.len() && text[at] != text[0] && text[at] != b'\n' {
        at += match &text[at..] {
            [b'\\', b'z', rest @ ..] => 2 + rest.iter().take_while(|byte| byte.is_ascii_whitespace()).count(),
            [b'\\', b'\r', b'\n', ..] => 3,
            [b'\\', ..] => 2,
            _ => 1,
        };
    }
    (at + 1).min(text.len())
}

pub fn count_line_ends(text: &[u8]) -> u32 {
    let ends_line = |&at: &usize| text[at] == b'\n' || text.get(at + 1) != Some(&b'\n');
    memchr::memchr2_iter(b'\n', b'\r', text).filter(ends_line).count() as u32
}

pub fn tokens(source: &[u8]) -> impl Iterator<Item = Token<'_>> {
    let (mut at, mut line) = (0, 1);
    std::iter::from_fn(move || {
        let start = at + source[at..].iter().position(|byte| !byte.is_ascii_whitespace())?;
        line += count_line_ends(&source[at..start]);
        let rest = &source[start..];
        let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
        let (kind, length) = if let Some(comment) = rest.strip_prefix(b"--") {
            let to_line_end = || memchr::memchr2(b'\n', b'\r', comment).unwrap_or(comment.len());
            (TokenKind::Comment, 2 + long_bracket(comment).map_or_else(to_line_end, |(_, length)| length))
        } else if let Some((bracket, length)) = long_bracket(rest) {
            (TokenKind::Long(bracket), length)
        } else if matches!(rest[0], b'"' | b'\'') {
            (TokenKind::Quoted, quoted_length(rest))
        } else if is_word(&rest[0]) {
            (TokenKind::Word, rest.iter().take_while(|byte| is_word(byte)).count())
        } else {
            (TokenKind::Symbol, 1)
        };
        at = start + length;
        let token = Token { kind, range: start..at, text: &source[start..at], line };
        line += count_line_ends(token.text);
        Some(token)
    })
}

/// Returns the tokens that are not comments.
pub fn code(source: &[u8]) -> Vec<Token<'_>> {
    tokens(source).filter(|token| token.kind != TokenKind::Comment).collect()
}

/// Returns the index of the field's value, if `name =` or `["name"] =` starts at token `at`.
pub fn field_value(tokens: &[Token], at: usize, name: &str) -> Option<usize> {
    let equals = match tokens.get(at..)? {
        [word, ..] if word.kind == TokenKind::Word && word.is(name) => at + 1,
        [open, key, close, ..]
            if open.is("[") && close.is("]") && key.inner().unwrap_or(key.text) == name.as_bytes() =>
        {
            at + 3
        }
        _ => return None,
    };
    (tokens.get(equals)?.is("=") && !tokens.get(equals + 1)?.is("=")).then_some(equals + 1)
}

/// Returns the indices of the tokens directly inside the table that opens at `open`, ending with its `}`.
pub fn table_members(tokens: &[Token], open: usize) -> Vec<usize> {
    let mut members = Vec::new();
    let mut depth = 0;
    for (at, token) in tokens.iter().enumerate().skip(open + 1) {
        if depth == 0 {
            members.push(at);
        }
        match token.text {
            b"{" | b"(" | b"function" | b"do" | b"if" | b"repeat" => depth += 1,
            b"}" | b")" | b"end" | b"until" if depth == 0 => break,
            b"}" | b")" | b"end" | b"until" => depth -= 1,
            _ => {}
        }
    }
    members
}

/// Returns the index of the value of a field directly inside the table that opens at `open`.
pub fn find_field(tokens: &[Token], open: usize, name: &str) -> Option<usize> {
    table_members(tokens, open).into_iter().filter_map(|at| field_value(tokens, at, name)).next_back()
}

/// Returns the index of the first token of each entry of the table that opens at `open`.
pub fn entries(tokens: &[Token], open: usize) -> Vec<usize> {
    let members = table_members(tokens, open);
    let is_first = |at: usize| {
        at == open + 1 || members.binary_search(&(at - 1)).is_ok() && matches!(tokens[at - 1].text, b"," | b";")
    };
    members.iter().copied().filter(|&at| is_first(at) && !tokens[at].is("}")).collect()
}

/// Returns the index of the `{` of the last `Constructor {` or `Constructor({`.
pub fn find_constructor(tokens: &[Token], constructor: &str) -> Option<usize> {
    (0..tokens.len()).rev().filter(|&at| tokens[at].is(constructor)).find_map(|at| {
        let open = at + 1 + usize::from(tokens.get(at + 1)?.is("("));
        tokens.get(open)?.is("{").then_some(open)
    })
}

/// Returns the index of the value at a path of fields in a definition. If the path is not written out in full, returns
/// the index of the deepest value that is.
pub fn find_path(tokens: &[Token], constructor: &str, path: &[String]) -> Option<usize> {
    let mut found = find_constructor(tokens, constructor);
    for name in path {
        let listed = |open| entries(tokens, open).get(name.parse::<usize>().ok()?.checked_sub(1)?).copied();
        let open = found.filter(|&at| tokens[at].is("{"));
        let inside = open.and_then(|open| find_field(tokens, open, name).or_else(|| listed(open)));
        // A table or a handler may also be made elsewhere in the file and only named here.
        let anywhere = || {
            let is_method = |at: usize| at > 2 && tokens[at].is(name) && tokens[at - 3].is("function");
            (0..tokens.len()).find_map(|at| field_value(tokens, at, name).or(is_method(at).then_some(at)))
        };
        found = inside.or_else(|| anywhere().filter(|_| open.is_none() || name.parse::<usize>().is_err())).or(found);
    }
    found
}
