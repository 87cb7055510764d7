-- 10,000 sprites that each steer themselves from a Lua `on_tick`, with benches/scenes/scripts/sprites/mote.lua.
return Level {
  width = 960, height = 720, rules = {}, paddle = false, floor = true,
  build = function()
    for i = 0, 9999 do sprites.add { kind = "mote", x = 10 + i % 125 * 7.5, y = 10 + i // 125 * 8.7 } end
  end,
}
