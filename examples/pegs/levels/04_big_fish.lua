-- A fish that swims to and fro. The script places its pegs in each tick, and they push the ball.
local colors = require "colors"
local curve = require "curve"
local lay = require "lay"
local paint = require "paint"

local BODY = curve.arc(370, 325, 175, 110)
local TAIL = { { 565, 305 }, { 665, 235 }, { 640, 325 }, { 665, 415 }, { 565, 345 } }

---@return number x
---@return number y
local function drift() return 70 * math.sin(game.level.time * 0.3), 14 * math.sin(game.level.time * 0.8) end

return Level {
  name = "Big Fish",
  background = { top = "#0a4060", bottom = "#04122c" },
  build = function(self)
    self.fish = lay(BODY, { bars = true, pattern = "oTo ", color = colors.sky, step = 38 })
    lay(TAIL, { pattern = "oTo", color = colors.pink, step = 36 }, self.fish)
    for scales, pattern in ipairs { "oToo", "o!To", "To2" } do
      local arc = curve.arc(230 + 62 * scales, 325, 55, 92 - 8 * scales, -75, 75)
      lay(arc, { pattern = pattern, color = colors.violet, step = 46 }, self.fish)
    end
    lay({ { 250, 300 }, { 270, 300 } }, { pattern = "T" }, self.fish)
    lay(curve.wave(515, 16, 3), { pattern = "oooT", color = colors.teal, step = 52 })
    lay({ { 70, 440 }, { 45, 340 }, { 80, 220 } }, { color = colors.pearl, step = 55 })
  end,
  on_tick = function(self)
    local x, y = drift()
    for _, peg in ipairs(self.fish) do
      if peg.alive then peg.x, peg.y = peg.state.home_x + x, peg.state.home_y + y end
    end
  end,
  on_draw = function()
    paint.glow(400, 0, 450, colors.teal)
    paint.fill(BODY, colors.sky, drift())
    paint.fill(TAIL, colors.pink, drift())
    local x, y = drift()
    draw.circle { x = 260 + x, y = 300 + y, radius = 22, alpha = 0.6, layer = -1 }
  end,
}
