-- Balls that are coming to the paddle curve toward it.
local palette = require "palette"
local sides = require "stock.sides"

local DEGREES_PER_SECOND = 70

---@param ball hb.Ball
---@param owner hb.Paddle
---@param most number degrees
local function pull(ball, owner, most)
  local x, y = sides.away(owner)
  local is_in_its_half = (ball.x - game.width / 2) * x + (ball.y - game.height / 2) * y < 0
  local is_ahead = (ball.x - owner.x) * x + (ball.y - owner.y) * y > 30
  if ball.vx * x + ball.vy * y < 0 and is_in_its_half and is_ahead then
    local turn = math.deg(math.atan(owner.y - ball.y, owner.x - ball.x)) - ball.angle
    if math.abs(turn) > 180 then turn = (turn + 180) % 360 - 180 end
    ball.angle = ball.angle + math.max(-most, math.min(most, turn))
  end
end

return Powerup {
  label = "∪", color = palette.purple, weight = 1.5, duration = 12,
  on_tick = function(self, dt)
    for _, owner in ipairs(sides.paddles_of(self)) do
      for _, ball in ipairs(balls.all()) do
        pull(ball, owner, DEGREES_PER_SECOND * dt)
      end
    end
  end,
  on_draw = function(self)
    for _, owner in ipairs(sides.paddles_of(self)) do
      draw.circle {
        x = owner.x, y = owner.y, radius = owner.length, glow = true,
        color = palette.purple, alpha = 0.5, layer = -1, follow = owner,
      }
    end
  end,
}
