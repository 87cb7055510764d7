//! Calls the whole declared API with wrong and extreme values. Errors are fine; panics and broken worlds are not.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{Folder, Rig};
use crate::output::Figure;
use crate::pack::AssetKind;
use crate::render::scene::Scene;
use crate::render::{Looks, Painter};
use crate::schema::{OFFSET, Record, Ty};
use crate::script::api::{FUNCTIONS, classes};
use crate::sim::CONSTRUCTORS;
use crate::sim::fields::look::SHEET;
use crate::world::{Rng, Vec2};

const NUMBERS: &[&str] =
    &["0", "-0.0", "1", "-1", "0.5", "3", "90", "400", "1e-300", "0.001", "0.1", "16384", "1e5", "1e6", "1e9", "-1e9"];
#[rustfmt::skip]
const ANYTHING: &[&str] = &[
    "nil", "true", "false", "0/0", "math.huge", "-math.huge", "1e308", "math.maxinteger", "math.mininteger", "''", "'x'",
    "'\\255\\0'", "('가'):rep(3000)", "{}", "{ 1, 2, 3 }", "{ {}, x = {} }", "print", "game", "paddle", "ball", "brick",
    "sprite", "timer", "joint", "_G", "setmetatable({}, { __index = error, __len = error })",
];

fn table(record: &Record, rng: &mut Rng) -> String {
    let fields: Vec<_> =
        record.fields().filter(|field| field.required || field.name.len() == 1 || rng.random_bool(0.2)).collect();
    format!(
        "{{ {} }}",
        fields.iter().map(|field| format!("{} = {},", field.name, value(&field.ty, rng))).collect::<String>()
    )
}

/// Returns a random Lua value. It is usually of the right type, so that calls get past their checks.
fn value(ty: &Ty, rng: &mut Rng) -> String {
    let choices: &[&str] = match ty {
        _ if rng.random_bool(0.08) => ANYTHING,
        Ty::Record(record) => return table(record, rng),
        Ty::OrNil(inner) | Ty::OrFalse(inner) | Ty::Either(_, inner) => return value(inner, rng),
        Ty::List(item) => return format!("{{ {} }}", value(item, rng)),
        Ty::Choice(choices) => return format!("'{}'", choices.choose(rng).unwrap()),
        Ty::Number(..) | Ty::Integer(..) => NUMBERS,
        Ty::Pair(_, part) => return format!("{{ {}, {} }}", value(part, rng), value(part, rng)),
        Ty::Outline { .. } => {
            return format!(
                "{{ {} }}",
                (0..rng.random_range(3..5)).map(|_| value(&OFFSET, rng) + ",").collect::<String>()
            );
        }
        Ty::Paddle => &["paddle", "paddles.all()[2]"],
        Ty::Brick => &["brick", "bricks.all()[2]", "bricks.all()[3]"],
        Ty::Bool => &["true", "false"],
        Ty::Background if rng.random_bool(0.5) => return value(&Ty::Image, rng),
        Ty::Color | Ty::Background => &["'red'", "'#00000000'", "{ 1, 0, 0.5 }"],
        Ty::Name(_) => &[
            "'multiball'",
            "'laser'",
            "'big'",
            "'reverse'",
            "'bomb'",
            "'moving'",
            "'portal'",
            "'shot'",
            "'capsule'",
            "'serve'",
        ],
        Ty::Text => &["'left'", "'c4 - .'", "'brick'", "''"],
        Ty::Map => &["'r*#'", "'\\n9\\n\\n1'"],
        Ty::Key => &["{}"],
        Ty::Table => {
            &["{}", "{ x = 1e9, y = -3 }", "{ hp = 0, color = 'red' }", "{ w = 0.001, angle = 1e9 }", "{ zoom = 9 }"]
        }
        Ty::ObjectOrTable | Ty::ObjectOrPoint => &["ball", "brick", "sprite", "paddle", "camera", "{ x = 1, y = 2 }"],
        Ty::Named(item) => return format!("{{ start = {} }}", value(item, rng)),
        Ty::Step => &["0", "0.01", "'start'", "print", "{ wait_for = print }"],
        Ty::Image if rng.random_bool(0.5) => return table(&SHEET, rng).replace("file = ", "file = 'a.png' or "),
        Ty::Image => &["'a.png'", "'a'", "'b.jpg'"],
        Ty::Asset(AssetKind::Sound) => &["'a.ogg'"],
        Ty::Function => &["print", "game.lose_life", "function() game.next_level() end"],
        _ => ANYTHING,
    };
    choices.choose(rng).unwrap().to_string()
}

/// Returns Lua statements that use each member of the API.
fn statements(rng: &mut Rng) -> Vec<String> {
    let mut all = Vec::new();
    let mut functions: Vec<_> = FUNCTIONS.iter().map(|function| (String::new(), function)).collect();
    for class in classes() {
        functions.extend(class.functions.iter().map(|function| (class.call_prefix(), function)));
        for (field, _) in class.fields() {
            all.push(format!("local _ = {0}.{1} {0}.{1} = {2}", class.name, field.name, value(&field.ty, rng)));
        }
    }
    for (owner, function) in functions {
        let args: Vec<String> = function.params.iter().map(|param| value(&param.ty, rng)).collect();
        all.push(format!("{owner}{}({})", function.name, args.join(", ")));
    }
    rand::seq::SliceRandom::shuffle(&mut all[..], rng);
    all
}

/// Returns a rig whose pack has the assets that `value` names.
fn rig_with(level: &str) -> Rig {
    let folder = Folder::with(&[("levels/1.lua", level)]);
    folder.write("assets/a.png", crate::pack::picture::tests::two_colors(image::ImageFormat::Png));
    folder.write("assets/b.jpg", crate::pack::picture::tests::two_colors(image::ImageFormat::Jpeg));
    folder.write("assets/a.ogg", include_bytes!("../../../tests/sounds/mono.ogg"));
    Rig::in_folder(folder, Default::default())
}

/// Paints the game, and returns how many objects and drawings have an image.
fn paint(rig: &Rig, painter: &mut Painter) -> usize {
    let (sim, drawings) = (rig.session.game.sim(), rig.session.game.drawings());
    let looks = Looks { sources: sim.program.sources(), seconds: sim.seconds(), has_patterns: true };
    let scene = Scene { sim: &sim, looks, lag: 0.5 };
    painter.frame(Vec2::new(800.0, 600.0), |painter| scene.paint(painter, drawings.iter(), &Default::default()));
    let drawn = drawings.iter().filter(|drawing| matches!(drawing.figure, Figure::Image { .. })).count();
    drawn
        + sim.world.sprites.arena().iter().filter(|(_, sprite)| sprite.image.is_some()).count()
        + usize::from(sim.world.own_paddle().image.is_some())
}

#[test]
fn no_call_panics_or_breaks_the_world_or_its_picture() {
    let (mut accepted, mut images, mut painter) = (0, 0, Painter::default());
    for seed in 0..150 {
        let all = statements(&mut Rng::seed_from_u64(seed));
        let calls: String = all.iter().map(|statement| format!("function() {statement} end,\n")).collect();
        let mut rig = rig_with(&format!(
            "local ball, brick, sprite, timer, joint 
             local calls = {{ {calls} }}
             local function some()
               ball, brick, sprite = balls.all()[1] or ball, bricks.all()[1] or brick, sprites.all()[1] or sprite
               for _ = 1, 12 do if pcall(calls[math.random(#calls)]) then print() end end
             end
             return Level {{ map = 'r*2#\\n*r9r', on_tick = some, on_draw = some, on_brick_break = some,
               on_start = function() sprite, timer = sprites.add {{}}, after(0.1, some) bricks.all()[1].dynamic = {seed} % 2 == 0
               joint = joints.add {{ type = ({{ 'hinge', 'spring', 'rope' }})[{seed} % 3 + 1], a = bricks.all()[1], x = 400, y = 9 }} end }}"
        ));
        _ = rig.try_run(40);
        accepted += rig.printed().len();
        images += paint(&rig, &mut painter);
        let sim = rig.session.game.sim();
        assert!(
            sim.world.balls.iter().all(|(_, ball)| ball.position().is_finite() && ball.heading().is_finite()),
            "seed {seed}"
        );
        assert!(
            sim.world.bricks.arena().iter().all(|(_, it)| (it.rect.center + it.velocity).is_finite()),
            "seed {seed}"
        );
        assert!(sim.world.own_paddle().position.is_finite(), "seed {seed}");
    }
    assert!(accepted > 2000, "only {accepted} calls got past their checks");
    assert!(images > 20, "only {images} images were painted");
}

#[test]
fn no_definition_panics() {
    let (mut rig, mut painter) = (rig_with("return Level { map = 'rr' }"), Painter::default());
    let (rng, mut accepted) = (&mut Rng::seed_from_u64(0), 0);
    for definition in CONSTRUCTORS.iter().cycle().take(360) {
        let key = definition.role.key(if definition.name == "Game" { "game" } else { "1" });
        let former = std::fs::read(rig.folder.path(&key)).unwrap_or(b"return false".to_vec());
        rig.folder.write(&key, format!("return {} {}", definition.name, table(&definition.record, rng)));
        if rig.try_reload().is_empty() {
            accepted += 1;
        } else {
            rig.folder.write(&key, former);
        }
        _ = rig
            .session
            .evaluate("powerups.grant('1') bricks.add { kind = '1', x = 9, y = 9 } sprites.add { kind = '1' }");
        _ = rig.try_run(3);
        paint(&rig, &mut painter);
        _ = rig.session.go_to(0);
    }
    assert!(accepted > 30, "only {accepted} definitions loaded");
}
