-- A serpent winds in a figure of eight, between the paddle and its hoard.
local backdrops = require "stock.backdrops"
local light = require "stock.light"
local palette = require "palette"

local SEGMENTS, SPACING, SPEED = 24, 38, 120

---@param t number how far round the figure, in radians
---@return number x
---@return number y
local function place(t) return 400 + 340 * math.sin(t), 265 + 85 * math.sin(2 * t) end

---Goes on by pixels, not radians, so that the body neither stretches nor bunches in the bends.
---@param t number
---@param pixels number
---@return number
local function advance(t, pixels)
  return t + pixels / math.sqrt((340 * math.cos(t)) ^ 2 + (170 * math.cos(2 * t)) ^ 2)
end

return Level {
  name = "Serpent",
  background = palette.sky.forest,
  ball = { speed = 450 },
  data = { hint = "Its head is the hardest part" },
  key = {
    ["$"] = { color = palette.yellow, hp = 2, points = 20 },
    L = { color = palette.red, label = "↑↑", drops = "laser" },
  },
  grid = { top = 64 },
  map = [[
    ..$$....o$o....$$..
    .$oo$..o$L$o..$oo$.
    $o$$o$o$$$$$o$o$$o$
  ]],
  state = { body = {} },
  build = function(self)
    local t = 2.2
    for segment = 1, SEGMENTS do
      local x, y = place(t)
      local color = segment % 3 == 0 and palette.teal or palette.green
      self.body[segment] = bricks.add { x = x, y = y, w = 26, h = 26, hp = 2, points = 30, color = color }
      self.body[segment].state.t = t
      for _ = 1, SPACING do
        t = advance(t, -1)
      end
    end
    local head = self.body[1]
    head.max_hp, head.hp, head.points, head.color, head.label = 5, 5, 200, palette.red, "••"
  end,
  on_tick = function(self, dt)
    for _, segment in ipairs(self.body) do
      if segment.alive then
        local state = segment.state
        state.t = advance(state.t, SPEED * dt)
        segment.x, segment.y = place(state.t)
      end
    end
  end,
  on_start = backdrops.jungle,
  on_brick_break = light.flash,
  on_draw = light.draw,
}
