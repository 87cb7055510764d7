-- Bank shots pay: each wall that a ball has met since the paddle adds a brick's points once more.
-- The file has the name of the stock scoring rule, and so replaces it, with its combo and its bonus.
local palette = require "palette"

local MOST = 5

---@param ball hb.Ball? nil when a bomb or a laser did the breaking
---@return integer
local function factor(ball) return ball and ball.state.bank or 1 end

return Rule {
  on_wall_hit = function(_, ball) ball.state.bank = math.min(factor(ball) + 1, MOST) end,
  on_paddle_hit = function(_, ball) ball.state.bank = 1 end,
  on_brick_break = function(_, brick, ball)
    local points = game.add_score(brick.points * factor(ball))
    fx.text { x = brick.x, y = brick.y, text = points, color = factor(ball) > 1 and palette.yellow or palette.text }
  end,
  on_draw = function()
    for _, ball in ipairs(balls.all()) do
      if factor(ball) > 1 then
        draw.text { x = ball.x, y = ball.y + 20, text = "×" .. factor(ball), color = palette.yellow, follow = ball }
      end
    end
  end,
}
