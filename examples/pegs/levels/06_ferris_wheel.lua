-- A wheel that the engine turns: each peg has a `pivot` at the hub, and a `spin`.
local colors = require "colors"
local curve = require "curve"
local lay = require "lay"
local paint = require "paint"

local X, Y, SPIN = 400, 325, 8
local HUB = { X, Y }
local TENT = { { 45, 500 }, { 115, 390 }, { 185, 500 } }
local TENTS = { TENT, curve.mirror(TENT) }

return Level {
  name = "Ferris Wheel",
  background = { top = "#0c1236", bottom = "#33184e" },
  build = function()
    local rim = { bars = true, pattern = "oT ", color = colors.pink, step = 34.5, around = HUB, spin = SPIN }
    lay(curve.arc(X, Y, 165, 165), rim)
    for spoke, pattern in ipairs { "ooo", "oTo", "o2o", "oTo", "ooo", "oTo", "o>o", "oTo" } do
      local style = { pattern = pattern, color = colors.sky, step = 34, around = HUB, spin = SPIN }
      lay(curve.ray(X, Y, 45 * spoke, 40, 142), style)
    end
    for _, tent in ipairs(TENTS) do lay(tent, { bars = true, pattern = "ooTooo", color = colors.violet, step = 43 }) end
    lay({ { 200, 535 }, { 600, 535 } }, { color = colors.teal, step = 50 })
  end,
  on_start = paint.stars,
  on_draw = function()
    paint.glow(X, Y, 280, colors.violet)
    paint.fill({ { X, Y }, { X + 110, 600 }, { X - 110, 600 } }, colors.pearl)
    for spoke = 1, 4 do paint.line(curve.ray(X, Y, 45 * spoke + SPIN * game.level.time, -165, 165), colors.sky) end
    for _, tent in ipairs(TENTS) do paint.fill(tent, colors.pink) end
  end,
}
