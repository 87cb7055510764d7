-- A powder keg. Its blast pushes and damages the bricks around it, and the nearer ones more.
local Pen = require "pen"
local colors = require "colors"
local material = require "material"

local REACH, IMPULSE, DAMAGE = 150, 11000, 6
local FLAME = { { 0, -9 }, { 6, 2 }, { 4, 7 }, { -4, 7 }, { -6, 2 }, { -3, -3 }, { -1, 0 } }

return material({ density = 1, safe_speed = 130 }, {
  w = 32, h = 38, hp = 1, points = 100, color = "#54382e",
  on_break = function(self)
    for _, brick in ipairs(bricks.near(self.x, self.y, REACH)) do
      if brick.dynamic then
        local dx, dy = brick.x - self.x, brick.y - self.y
        local angle, share = math.atan(dy, dx), 1 - math.sqrt(dx * dx + dy * dy) / REACH
        brick:push(IMPULSE * share * math.cos(angle), IMPULSE * share * math.sin(angle))
        brick:damage(DAMAGE * math.max(share, 0))
      end
    end
    game.emit("blast", { x = self.x, y = self.y, radius = REACH })
  end,
  on_draw = function(self)
    local pen = Pen.on(self)
    for y = -13, 13, 26 do pen:rect(0, y, self.w + 2, 4, colors.gold) end
    pen:polygon(FLAME, "#ff8a2a")
  end,
})
