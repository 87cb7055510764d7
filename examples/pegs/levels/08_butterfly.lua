-- A butterfly whose wings open and close.
local colors = require "colors"
local curve = require "curve"
local lay = require "lay"
local paint = require "paint"

local WINGS = {
  curve.of(function(share)
    local angle = 2 * math.pi * share
    return 235 + 135 * math.cos(angle), 275 + 80 * math.sin(angle) + 35 * math.cos(angle)
  end),
  curve.of(function(share)
    local angle = 2 * math.pi * share
    return 270 + 100 * math.cos(angle), 458 + 58 * math.sin(angle) - 24 * math.cos(angle)
  end),
}
local FEELER = { { 380, 238 }, { 335, 160 } }

---How far open the wings are, from 0.8 to 1.
---@return number
local function spread() return 0.9 + 0.1 * math.cos(game.level.time * 0.8) end

return Level {
  name = "Butterfly",
  background = { top = "#0a2a2c", bottom = "#141238" },
  build = function(self)
    self.wings = {}
    lay({ { 400, 255 }, { 400, 480 } }, { bars = true, pattern = "o2o!o", color = colors.pearl, step = 45 })
    for _, side in ipairs { function(points) return points end, curve.mirror } do
      lay(side(FEELER), { bars = true, color = colors.pearl, step = 45 })
      lay(side(WINGS[1]), { pattern = "ooooT", color = colors.violet, step = 46 }, self.wings)
      lay(side(WINGS[2]), { pattern = "oooooooToooo", color = colors.pink, step = 46 }, self.wings)
      lay(side(curve.arc(225, 272, 48, 36)), { pattern = "oT", color = colors.sky, step = 44 }, self.wings)
      lay(side { { 310, 448 }, { 225, 468 } }, { pattern = "oT", color = colors.sky }, self.wings)
    end
  end,
  on_tick = function(self)
    local open = spread()
    for _, peg in ipairs(self.wings) do
      if peg.alive then peg.x = 400 + (peg.state.home_x - 400) * open end
    end
  end,
  on_draw = function()
    local open = spread()
    for side = -1, 1, 2 do
      paint.glow(400 + side * 165 * open, 275, 190, colors.violet)
      paint.glow(400 + side * 130 * open, 458, 140, colors.pink)
    end
  end,
}
