//! Tests that rewriting a level changes nothing but what was edited.

use super::*;

fn edited(source: &[u8], rows: &str, entries: &[(&str, &str)]) -> Vec<u8> {
    let entries = entries.iter().map(|(cell, kind)| (cell.to_string(), kind.to_string())).collect();
    rewrite(source, &Map::parse(&rows.replace(' ', "\n")).unwrap(), &entries).unwrap()
}

#[test]
fn only_the_changed_rows_change() {
    let cases = [
        (
            "-- map = [[x]]\nreturn Level {\n\tmap = [[\n\n\t\tr r  \n\t\tggg\n\t]], -- end\n}",
            "r.r g.g bbb",
            "\t\tggg\n",
            "\t\tg.g\n\t\tbbb\n",
        ),
        ("return Level {\r\n  map = [[\r\n    rr\r\n    gg\r\n  ]],\r\n}\r\n", "rb gg", "rr", "rb"),
        ("return Level {\r  map = [[\r    rr\r  ]],\r}\r", "rr bb", "rr\r", "rr\r    bb\r"),
        ("local rows = [==[rr\ngg]==]\nreturn Level { map = rows }", "rr gb", "gg", "gb"),
        ("return Level { map = [[rr]] }", "r]", "[[rr]]", "[=[r]]=]"),
        ("return Level { data = { map = 1 }, map = 'rr' }", "r가", "'rr'", "\"r가\""),
        ("return Level { map = \"rr\" }", "rr gg", "\"rr\"", "[[\n    rr\n    gg\n  ]]"),
    ];
    for (source, rows, old, new) in cases {
        assert_eq!(String::from_utf8(edited(source.as_bytes(), rows, &[])).unwrap(), source.replace(old, new));
    }
}

#[test]
fn only_the_changed_entries_of_a_list_change() {
    let entry = |x: &str| vec![("x".to_owned(), x.to_owned())];
    let lines =
        "Level {\r\n\tbricks = { -- all\r\n\t\t{x=1;}, -- first\r\n\t\t{ x = f(2, 3) },\r\n\t\t{ x = 4 }\r\n\t},\r\n}";
    for (source, wanted, old, new) in [
        (lines, vec![(Some(0), "1"), (Some(2), "5")], "\t\t{ x = f(2, 3) },\r\n\t\t{ x = 4 }", "\t\t{ x = 5 }"),
        (
            lines,
            vec![(Some(0), "1"), (Some(1), "f(2, 3)"), (Some(2), "4"), (None, "6")],
            "4 }\r\n",
            "4 },\r\n\t  { x = 6 },\r\n",
        ),
        ("Level { bricks = { { x = 1 } } }", vec![(None, "2")], "{ x = 1 } }", "\n    { x = 2 },\n  }"),
        ("Level { bricks = {} }", vec![(None, "2")], "{}", "{\n    { x = 2 },\n  }"),
        (
            "Level {\n  map = 'r' -- end\n}",
            vec![(None, "2")],
            "'r' -- end\n",
            "'r', -- end\n  bricks = {\n    { x = 2 },\n  },\n",
        ),
        ("Level {}", vec![(None, "2")], "{}", "{\n  bricks = {\n    { x = 2 },\n  },\n}"),
    ] {
        let wanted: Vec<ListEntry> = wanted.into_iter().map(|(place, x)| (place, entry(x))).collect();
        assert_eq!(
            String::from_utf8(rewrite_list(source.as_bytes(), "bricks", &wanted).unwrap()).unwrap(),
            source.replace(old, new)
        );
    }
    for made in ["list", "ring(3)", "{ peg(1) }", "{ { x = 1 } or a }", "{ { 1 } }", "{} or a"] {
        assert_eq!(read_list(format!("return Level {{ bricks = {made} }}").as_bytes(), "bricks"), None, "{made}");
    }
}

#[test]
fn encodings_stay() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let source = "\u{feff}-- 가\nreturn Level { map = [[rr]] }";
    assert_eq!(edited(&utf16(source), "gg", &[]), utf16(&source.replace("rr", "gg")));
    assert_eq!(edited(source.as_bytes(), "gg", &[]), source.replace("rr", "gg").as_bytes());
    assert_eq!(
        edited(b"-- caf\xe9\nreturn Level { map = [[rr]] }", "gg", &[]),
        b"-- caf\xe9\nreturn Level { map = [[gg]] }"
    );
}

#[test]
fn a_new_kind_is_added_to_the_key() {
    let with_kind = |source: &str| String::from_utf8(edited(source.as_bytes(), "P", &[("P", "por\"tal")])).unwrap();
    assert_eq!(
        with_kind("return Level { key = { x = 'steel' }, map = [[x]] }"),
        r#"return Level { key = { ["P"] = "por\"tal", x = 'steel' }, map = [[P]] }"#
    );
    assert_eq!(
        with_kind("return Level { -- note\n  map = [[x]],\n}"),
        "return Level { -- note\n  key = { [\"P\"] = \"por\\\"tal\" },\n  map = [[P]],\n}"
    );
}

#[test]
fn a_map_made_in_code_is_not_touched() {
    for map in ["('r'):rep(3)", "[[r]] .. [[g]]", "rows", "[[r]] or x"] {
        assert_eq!(
            read_map(format!("local rows = 'r'\nrows = rows .. 'g'\nreturn Level {{ map = {map} }}").as_bytes()),
            None
        );
    }
}
