-- A planet, with two rings of pegs that circle it.
local colors = require "colors"
local curve = require "curve"
local lay = require "lay"
local paint = require "paint"

local X, Y, TILT = 400, 345, math.rad(-14)
local RINGS = {
  { rx = 335, ry = 165, pace = 0.08, count = 30, every = 6, color = colors.sky },
  { rx = 255, ry = 125, pace = -0.11, count = 24, every = 8, color = colors.pearl },
}

---@param ring table
---@param place integer
---@param time number
---@return number x
---@return number y
local function orbit(ring, place, time)
  local angle = 2 * math.pi * place / ring.count + ring.pace * time
  local x, y = ring.rx * math.cos(angle), ring.ry * math.sin(angle)
  return X + x * math.cos(TILT) - y * math.sin(TILT), Y + x * math.sin(TILT) + y * math.cos(TILT)
end

return Level {
  name = "Saturn",
  background = { top = "#05061a", bottom = "#181040" },
  build = function(self)
    lay(curve.arc(X, Y, 90, 90), { bars = true, pattern = "oTo ", color = colors.violet, step = 35 })
    lay(curve.arc(X, Y, 45, 45), { pattern = "T2oT!o", color = colors.pink, step = 47 })
    self.moons = {}
    for index, ring in ipairs(RINGS) do
      for place = 1, ring.count do
        local x, y = orbit(ring, place, 0)
        local fields = { kind = "peg", x = x, y = y, color = ring.color, state = { ring = index, place = place } }
        if place % ring.every == 0 then fields.kind, fields.color = "target", nil end
        table.insert(self.moons, bricks.add(fields))
      end
    end
  end,
  on_start = paint.stars,
  on_tick = function(self)
    local time = game.level.time
    for _, moon in ipairs(self.moons) do
      if moon.alive then moon.x, moon.y = orbit(RINGS[moon.state.ring], moon.state.place, time) end
    end
  end,
  on_draw = function()
    paint.glow(X, Y, 240, colors.violet)
    paint.disc(X, Y, 90, colors.pink)
  end,
}
