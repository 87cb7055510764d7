//! Tests that random Lua gives the same result with and without rewinds, however its tables are laid out.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{Folder, Rig};
use crate::play::setup::Setup;
use crate::world::Rng;

const TICKS: u64 = 400;
const TABLES: &[&str] = &["a", "b", "c", "self.list", "self.set", "self.inner.one", "self.inner.two"];
const KEYS: &[&str] = &[
    "math.random(12)",
    "math.random(12)",
    "math.random(-2, 40)",
    "math.random(4) / 2",
    "'k' .. math.random(9)",
    "math.random(2) == 1",
    "{ math.random(9) }",
    "function() return n end",
    "({ print, math.abs, type, string.len })[math.random(4)]",
    "bricks.all()[math.random(6)]",
    "bricks.all()[math.random(6)].state",
    "({ self.inner.one, self.inner.two, self.set })[math.random(3)]",
];
/// Templates of Lua statements, in which `T` stands for a table and `K` for a key.
const STATEMENTS: &[&str] = &[
    "T[K] = math.random(99)",
    "T[K] = math.random(99)",
    "T[K] = nil",
    "T[math.random(12)] = nil",
    "local t = T t[#t + 1] = n % 97",
    "local t = T for _ = 1, math.random(20) do table.insert(t, 1) end",
    "note(table.remove(T))",
    "note(#T)",
    "note(select('#', table.unpack(T)))",
    "for _, value in pairs(T) do note(value) end",
    "for _, value in next, T do note(value) end",
    "note(select(2, next(T)))",
    "local t = T local key = next(t) if key ~= nil then t[key] = nil end",
    "local t = T for key in pairs(t) do if math.random(3) == 1 then t[key] = nil end end",
    "local t = T for key in next, t do t[key] = nil if math.random(4) == 1 then break end end",
    "a = { 1, nil, 3, nil, math.random(9) }",
    "b = table.pack(nil, 2, nil)",
    "note(#tostring(T))",
    "local t = T after(math.random() / 4, function() note(#t) end)",
];

fn program(rng: &mut Rng) -> String {
    let mut statement = |_| {
        let [text, table, key] = [STATEMENTS, TABLES, KEYS].map(|all| *all.choose(rng).unwrap());
        let text = text.replacen('T', table, 1).replacen('K', key, 1);
        format!("if math.random({}) == 1 then {text} end\n", rng.random_range(1..8))
    };
    let body: String = (0..40).map(&mut statement).collect();
    format!(
        "local a, b, c, n = {{}}, {{ 1, 2, 3, 4 }}, {{}}, 0
        local function note(value) n = (n * 31 + (math.tointeger(value) or 7)) % 1000003 game.score = n end
        return Level {{ rules = {{}}, map = 'rrrrrr', advise_bot = function() end,
          state = {{ list = {{ 5, 6, 7 }}, set = {{}}, inner = {{ one = {{}}, two = {{}} }} }},
          on_tick = function(self)
            for _, t in ipairs {{ a, b, c, self.list, self.set, self.inner.one, self.inner.two }} do
              local count = 0
              for key in pairs(t) do count = count + 1 if count > 60 then t[key] = nil end end
            end
            {body}
          end }}"
    )
}

#[test]
fn random_lua_gives_one_hash_straight_and_with_rewinds() {
    for seed in 0..25 {
        let rng = &mut Rng::seed_from_u64(seed);
        let source = program(rng);
        let start = || {
            Rig::in_folder(Folder::with(&[("levels/1.lua", &source)]), Setup { seed, bot: true, ..Setup::default() })
        };
        let (mut straight, mut wound) = (start(), start());
        if seed % 2 == 1 {
            wound.session.game.go_unseen();
        }
        straight.run(TICKS);
        for _ in 0..4 {
            let now = wound.session.game.tick_count();
            wound.run(rng.random_range(0..=TICKS - now));
            wound.session.rewind_to(rng.random_range(0..=wound.session.game.tick_count())).unwrap();
            wound.session.end_rewind().unwrap();
            wound.session.game.vm.collect_garbage();
        }
        wound.run(TICKS - wound.session.game.tick_count());
        assert_eq!(straight.hash(), wound.hash(), "seed {seed}");
        assert!(straight.session.game.sim().score != 0, "seed {seed}");
        assert_eq!(wound.session.game.take_output().warnings, []);
    }
}

#[test]
fn next_begins_where_pairs_does_however_the_table_has_changed() {
    let mut rig = Rig::level("return Level { rules = {}, map = 'rrrrrr' }");
    let keys = KEYS[..11].join(", ");
    rig.eval(&format!(
        "local n for round = 1, 300 do local t = {{}} for _ = 1, 30 do
          local key = ({{ {keys} }})[math.random(1 + round % 9, 11)]
          if math.random(9) == 1 then rawset(t, key, 1) elseif math.random(4) > 1 then t[key] = 1 else t[next(t) or 1] = nil end
          local first for key in pairs(t) do first = key break end
          assert(rawequal(next(t), first))
        end end"
    ));
}

#[test]
fn lengths_orders_and_sizes_are_the_documented_ones() {
    let mut rig = Rig::level(super::STILL);
    assert_eq!(
        rig.eval("#{ 1, nil, 3 }, #{ nil, 2 }, #{ 1, 2, nil }, #table.pack(nil, nil, 3), #{ n = 1 }"),
        "3  2  2  3  0"
    );
    let by_age =
        "local all, set, order = {}, {}, '' for i = 1, 9 do all[i] = i % 2 == 0 and {} or function() return i end end
        for i = 9, 1, -1 do set[all[i]] = i end for _, i in pairs(set) do order = order .. i end return order";
    assert_eq!(rig.eval(by_age), "\"123456789\"");
    assert_eq!(rig.eval("string.packsize 'lLT', #string.pack('s', 'a'), #string.pack('s1', 'a')"), "24  9  2");
    assert_eq!(rig.eval("string.unpack('<sl', string.pack('<sl', 'ab', -5))"), "\"ab\"  -5  19");
}
