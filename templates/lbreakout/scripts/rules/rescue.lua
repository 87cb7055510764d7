-- A ball that has met neither the paddle nor a breakable brick for a while returns to the paddle.
local aim = require "aim"
local palette = require "palette"

local PATIENCE = 10

---@param ball hb.Ball
local function touch(ball) ball.state.touched_at = game.time end

---@param ball hb.Ball
local function fetch(ball)
  fx.ring { x = ball.x, y = ball.y, radius = 26, color = palette.teal }
  ball.x, ball.angle, ball.held = paddle.x, aim.upward(), true
  fx.ring { x = ball.x, y = ball.y, radius = 26, color = palette.teal }
  sound.tone { freq = 900, to = 300, duration = 0.25, wave = "sine", volume = 0.3 }
end

return Rule {
  interval = 0.25,
  on_launch = function(_, ball) touch(ball) end,
  on_paddle_hit = function(_, ball) touch(ball) end,
  on_brick_hit = function(_, brick, ball)
    if ball and (brick.breakable or not brick.solid) then touch(ball) end
  end,
  on_interval = function()
    for _, ball in ipairs(balls.all()) do
      if ball.held or not ball.state.touched_at then
        touch(ball)
      elseif game.time - ball.state.touched_at >= PATIENCE then
        fetch(ball)
      end
    end
  end,
}
