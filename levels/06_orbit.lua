-- Two rings of moons turn against each other around a planet.
local backdrops = require "stock.backdrops"
local light = require "stock.light"
local palette = require "palette"
local ring = require "ring"

local X, Y = 400, 235

return Level {
  name = "Orbit",
  background = palette.sky.space,
  ball = { speed = 415 },
  data = { hint = "Aim where the gap will be" },
  key = { M = { color = "white", drops = "multiball" } },
  grid = { top = 171, w = 24, h = 24, gap = 2 },
  map = [[
    .bgb.
    bggbb
    bbMbg
    gbbgg
    .bbb.
  ]],
  build = function()
    ring { x = X, y = Y, radius = 108, count = 14, speed = 32, color = palette.orange, hp = 2 }
    ring { x = X, y = Y, radius = 160, count = 22, speed = -18, color = palette.purple }
  end,
  on_start = backdrops.orbit,
  on_brick_break = light.flash,
  on_draw = light.draw,
}
