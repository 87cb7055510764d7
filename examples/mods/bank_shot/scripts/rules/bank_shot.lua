-- Bank shots pay: each wall that a ball has met since the paddle adds a brick's points once more.
local palette = require "palette"

local MOST = 5

---@param ball hb.Ball? nil when a bomb or a laser did the breaking
---@return integer
local function factor(ball) return ball and ball.state.bank or 1 end

return Rule {
  on_wall_hit = function(_, ball) ball.state.bank = math.min(factor(ball) + 1, MOST) end,
  on_paddle_hit = function(_, ball) ball.state.bank = 1 end,
  on_brick_hit = function(self, brick, ball) self.brick, self.factor = brick, factor(ball) end,
  adjust_score = function(self, points, source)
    if source and source == self.brick then return points * self.factor end
  end,
  on_draw = function()
    for _, ball in ipairs(balls.all()) do
      if factor(ball) > 1 then
        draw.text { x = ball.x, y = ball.y + 20, text = "×" .. factor(ball), color = palette.yellow, follow = ball }
      end
    end
  end,
}
