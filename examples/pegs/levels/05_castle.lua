-- A board as a map, which the level editor can paint.
local colors = require "colors"
local paint = require "paint"

local WALLS = {
  { 85, 600 }, { 85, 275 }, { 172, 190 }, { 259, 275 }, { 259, 370 }, { 315, 370 }, { 315, 235 }, { 400, 150 },
  { 485, 235 }, { 485, 370 }, { 541, 370 }, { 541, 275 }, { 628, 190 }, { 715, 275 }, { 715, 600 },
}

return Level {
  name = "Castle",
  background = { top = "#101a3c", bottom = "#22384a" },
  grid = { top = 155, w = 20, h = 20, gap = 18 },
  key = {
    o = { kind = "peg", color = colors.pearl },
    v = { kind = "peg", color = colors.violet },
    ["/"] = { kind = "peg", shape = "capsule", w = 46, h = 15, angle = -45, color = colors.pink },
    ["\\"] = { kind = "peg", shape = "capsule", w = 46, h = 15, angle = 45, color = colors.pink },
    ["!"] = "blast", [">"] = "sight",
  },
  map = [[
    ........T........
    ..T..../.\....T..
    ./.\../.>.\../.\.
    /.T.\.o.T.o./.T.\
    o...o.oT.To.o...o
    o.T.o.o.o.o.o.T.o
    o...oTo.!.oTo...o
    o.v.o../.\..o.v.o
    o...T.v.T.v.T...o
    o.T.o.v...v.o.T.o
  ]],
  on_start = paint.stars,
  on_draw = function()
    paint.glow(690, 115, 110, "white")
    paint.disc(690, 115, 32, "white")
    paint.fill(WALLS, colors.pearl)
  end,
}
