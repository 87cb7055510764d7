-- A flower built in code: each seed lies one golden angle on from the last.
local backdrops = require "stock.backdrops"
local light = require "stock.light"
local palette = require "palette"

local GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
local COLORS = { palette.brown, palette.red, palette.orange, palette.yellow, palette.yellow }
local SEEDS = 84

return Level {
  name = "Sunflower",
  background = palette.sky.forest,
  data = { hint = "The ends of the paddle send the ball wide" },
  build = function()
    for seed = 1, SEEDS do
      local angle, radius = seed * GOLDEN_ANGLE, 18.5 * math.sqrt(seed)
      bricks.add {
        x = 400 + 1.7 * radius * math.cos(angle), y = 235 + radius * math.sin(angle), w = 36, h = 21,
        color = COLORS[math.ceil(#COLORS * seed / SEEDS)],
        hp = seed <= 33 and 2 or 1,
      }
    end
  end,
  on_start = backdrops.meadow,
  on_brick_break = light.flash,
  on_draw = light.draw,
}
