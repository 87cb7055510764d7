std = "lua54"
max_line_length = 120
self = false
-- The type checker knows the API's fields; here only its names matter.
read_globals = { "Level", "Game", "Brick", "Powerup", "Rule", "Sprite", "after", "tween", "sequence" }
for _, noun in ipairs { "balls", "bricks", "sprites", "joints", "paddles", "powerups", "input", "draw", "fx", "sound" } do
  read_globals[#read_globals + 1] = noun
end
globals = { "game", "paddle", "camera", "screen", "rules" }
exclude_files = { "target" }

files["types"] = { unused = false, max_line_length = false, allow_defined_top = true, new_read_globals = {} }
files["types"].ignore = { "13", "24" }
files["src/tools/testing/definitions.lua"] = files["types"]
for _, tests in ipairs { "tests/scripted", "**/tests/*.lua" } do
  files[tests] = { globals = { "start", "test", "equal", "near" } }
end
files["benches/love_*"] = { std = "luajit+love" }
