-- A ball that has met neither the paddle nor a breakable brick for a while is turned, and then fetched back.
local palette = require "palette"
local sides = require "stock.sides"

local TURN_AFTER, FETCH_AFTER = 5, 9

return Rule {
  interval = 1,
  on_paddle_hit = function(_, ball) ball.state.idle = 0 end,
  on_brick_hit = function(_, brick, ball)
    if ball and brick.breakable then ball.state.idle = 0 end
  end,
  on_interval = function()
    for _, ball in ipairs(paddles.count() > 0 and balls.all() or {}) do
      local home = ball.paddle or paddles.all()[1]
      local x, y, ahead = sides.away(home)
      local depth = (ball.x / game.width - 0.5) * x + (ball.y / game.height - 0.5) * y + 0.5
      local idle = (ball.held or ball.speed == 0) and 0 or (ball.state.idle or 0) + 1
      ball.state.idle = idle
      if idle >= TURN_AFTER and depth > 0.3 then
        fx.ring { x = ball.x, y = ball.y, radius = 26, color = palette.teal }
        if idle < FETCH_AFTER then
          ball.angle = ball.angle + math.random(-35, 35)
        else
          ball.x, ball.y, ball.angle, ball.state.idle = home.x, home.y, ahead + 15, 0
          ball.held = true
          game.emit("rescued", { ball = ball })
          sound.tone { freq = 900, to = 300, duration = 0.25, wave = "sine", volume = 0.3 }
        end
      end
    end
  end,
}
