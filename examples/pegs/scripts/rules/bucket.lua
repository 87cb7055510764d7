-- A bucket slides along the bottom, and gives back a ball that falls into it.
local colors = require "colors"

local Y, HALF, SWING = 578, 52, 310
local BODY = { { -HALF, 0 }, { HALF, 0 }, { HALF - 7, 24 }, { 7 - HALF, 24 } }

---@return number
local function place() return 400 + SWING * math.sin(game.level.time * 0.75) end

return Rule {
  on_start = function(self)
    self.rims = {}
    for side = -1, 1, 2 do
      self.rims[side] = bricks.add {
        x = place() + side * HALF, y = Y, w = 12, h = 12, shape = "circle", breakable = false, color = colors.brass,
      }
    end
  end,
  on_tick = function(self)
    if rules.turn.cleared then return end
    local x = place()
    for side, rim in pairs(self.rims) do rim.x = x + side * HALF end
    for _, ball in ipairs(balls.all()) do
      if ball.y > Y + 8 and ball.y < Y + 18 and math.abs(ball.x - x) < HALF then
        ball:remove()
        game.lives = game.lives + 1
        fx.burst { x = x, y = Y, w = HALF, color = colors.brass, count = 24, speed = 260, glow = true }
        game.emit("gift", "Free ball!")
      end
    end
  end,
  on_event = function(self, name)
    if name ~= "cleared" then return end
    for _, rim in pairs(self.rims) do rim:remove() end
  end,
  on_draw = function(self)
    if rules.turn.cleared then return end
    local x, rim = place(), self.rims[1]
    draw.circle { x = x, y = Y, radius = 70, color = colors.brass, alpha = 0.25, glow = true, layer = -1, follow = rim }
    draw.polygon { x = x, y = Y + 2, vertices = BODY, color = colors.bronze, follow = rim }
    draw.rect { x = x, y = Y + 3, w = 2 * HALF, h = 5, color = colors.brass, follow = rim }
    draw.text { x = x, y = Y + 14, text = "+1", size = 13, color = colors.text, follow = rim }
  end,
}
