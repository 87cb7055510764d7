-- A board as a plain list, with one peg to a line.
local paint = require "paint"

local MAINSAIL = { { 405, 135 }, { 660, 395 }, { 405, 395 } }
local JIB = { { 392, 180 }, { 392, 395 }, { 180, 395 } }
local HULL = { { 180, 410 }, { 620, 410 }, { 530, 490 }, { 270, 490 } }
local SEA = { { 0, 470 }, { 800, 470 }, { 800, 600 }, { 0, 600 } }

return Level {
  name = "Sailboat",
  background = { top = "#0c2c54", bottom = "#0e1c3c" },
  bricks = {
    -- The mainsail
    { kind = "target", x = 432, y = 195 },
    { kind = "peg", x = 432, y = 240, color = "#aab8d8" },
    { kind = "peg", x = 476, y = 240, color = "#aab8d8" },
    { kind = "peg", x = 432, y = 285, color = "#aab8d8" },
    { kind = "target", x = 476, y = 285 },
    { kind = "peg", x = 520, y = 285, color = "#aab8d8" },
    { kind = "target", x = 432, y = 330 },
    { kind = "peg", x = 476, y = 330, color = "#aab8d8" },
    { kind = "twin", x = 520, y = 330 },
    { kind = "peg", x = 564, y = 330, color = "#aab8d8" },
    { kind = "peg", x = 432, y = 375, color = "#aab8d8" },
    { kind = "peg", x = 476, y = 375, color = "#aab8d8" },
    { kind = "target", x = 520, y = 375 },
    { kind = "peg", x = 564, y = 375, color = "#aab8d8" },
    { kind = "target", x = 608, y = 375 },
    -- The jib
    { kind = "peg", x = 363, y = 240, color = "#7fd0ff" },
    { kind = "target", x = 319, y = 285 },
    { kind = "peg", x = 363, y = 285, color = "#7fd0ff" },
    { kind = "peg", x = 275, y = 330, color = "#7fd0ff" },
    { kind = "sight", x = 319, y = 330 },
    { kind = "target", x = 363, y = 330 },
    { kind = "peg", x = 231, y = 375, color = "#7fd0ff" },
    { kind = "target", x = 275, y = 375 },
    { kind = "peg", x = 319, y = 375, color = "#7fd0ff" },
    { kind = "peg", x = 363, y = 375, color = "#7fd0ff" },
    -- The hull
    { kind = "peg", x = 210, y = 431, shape = "capsule", w = 49, h = 15, angle = 39, color = "#f06cc0" },
    { kind = "target", x = 250, y = 464, shape = "capsule", w = 49, h = 15, angle = 39 },
    { kind = "target", x = 550, y = 464, shape = "capsule", w = 49, h = 15, angle = -39 },
    { kind = "peg", x = 590, y = 431, shape = "capsule", w = 49, h = 15, angle = -39, color = "#f06cc0" },
    { kind = "peg", x = 300, y = 484, shape = "capsule", w = 47, h = 15, angle = 0, color = "#f06cc0" },
    { kind = "peg", x = 400, y = 484, shape = "capsule", w = 47, h = 15, angle = 0, color = "#f06cc0" },
    { kind = "peg", x = 500, y = 484, shape = "capsule", w = 47, h = 15, angle = 0, color = "#f06cc0" },
    { kind = "peg", x = 288, y = 432, color = "#9670ff" },
    { kind = "target", x = 344, y = 432 },
    { kind = "peg", x = 400, y = 432, color = "#9670ff" },
    { kind = "target", x = 456, y = 432 },
    { kind = "peg", x = 512, y = 432, color = "#9670ff" },
    -- Gulls
    { kind = "peg", x = 101, y = 261, shape = "capsule", w = 39, h = 15, angle = 25, color = "#aab8d8" },
    { kind = "target", x = 139, y = 261, shape = "capsule", w = 39, h = 15, angle = -25 },
    { kind = "peg", x = 196, y = 196, shape = "capsule", w = 39, h = 15, angle = 25, color = "#aab8d8" },
    { kind = "peg", x = 234, y = 196, shape = "capsule", w = 39, h = 15, angle = -25, color = "#aab8d8" },
    { kind = "target", x = 646, y = 241, shape = "capsule", w = 39, h = 15, angle = 25 },
    { kind = "peg", x = 684, y = 241, shape = "capsule", w = 39, h = 15, angle = -25, color = "#aab8d8" },
    -- The sea
    { kind = "peg", x = 62, y = 535 },
    { kind = "peg", x = 114, y = 523 },
    { kind = "peg", x = 166, y = 535 },
    { kind = "peg", x = 218, y = 523 },
    { kind = "peg", x = 270, y = 535 },
    { kind = "peg", x = 322, y = 523 },
    { kind = "peg", x = 374, y = 535 },
    { kind = "peg", x = 426, y = 523 },
    { kind = "peg", x = 478, y = 535 },
    { kind = "peg", x = 530, y = 523 },
    { kind = "peg", x = 582, y = 535 },
    { kind = "peg", x = 634, y = 523 },
    { kind = "peg", x = 686, y = 535 },
    { kind = "peg", x = 738, y = 523 },
    { kind = "peg", x = 85, y = 455, color = "#7fd0ff" },
    { kind = "peg", x = 135, y = 455, color = "#7fd0ff" },
    { kind = "peg", x = 665, y = 455, color = "#7fd0ff" },
    { kind = "peg", x = 715, y = 455, color = "#7fd0ff" },
  },
  on_draw = function()
    paint.fill(SEA, "dodgerblue")
    paint.fill(MAINSAIL, "white")
    paint.fill(JIB, "skyblue")
    paint.fill(HULL, "hotpink")
  end,
}
