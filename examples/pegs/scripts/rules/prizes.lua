-- Once a board is cleared, fireworks go up and five pockets open for the ball to fall into.
local center = require "stock.center"
local colors = require "colors"

local POCKETS = { 1000, 2500, 5000, 2500, 1000 }
local TINTS = { colors.sky, colors.pink, colors.target, colors.pink, colors.sky }
local WIDTH = 160

return Rule {
  interval = 0.22,
  on_interval = function()
    if not rules.turn.cleared then return end
    local x, y, color = math.random(80, 720), math.random(90, 380), TINTS[math.random(#TINTS)]
    fx.burst { x = x, y = y, color = color, count = 40, speed = 200, life = 1, gravity = 120, glow = true }
  end,
  on_event = function(_, name, brick)
    if name ~= "cleared" then return end
    local x, y = center(brick)
    fx.burst { x = x, y = y, color = colors.target, count = 90, speed = 170, life = 1.4, gravity = 40, glow = true }
    fx.ring { x = x, y = y, radius = 120, color = colors.brass }
    for place = 1, #POCKETS - 1 do
      local post = bricks.add {
        x = place * WIDTH, y = 630, w = 44, h = 44, shape = "circle", breakable = false, color = colors.brass,
      }
      tween(post, 0.4, { y = 594 }, "out_back")
    end
  end,
  on_ball_lost = function(_, ball)
    if not rules.turn.cleared then return end
    local place = math.max(1, math.min(math.ceil(ball.x / WIDTH), #POCKETS))
    fx.text { x = (place - 0.5) * WIDTH, y = 550, text = "+" .. game.add_score(POCKETS[place]), size = 28 }
    fx.burst { x = ball.x, y = 595, color = TINTS[place], count = 60, speed = 420, glow = true }
  end,
  on_draw = function()
    if not rules.turn.cleared then return end
    for place, prize in ipairs(POCKETS) do
      local x, tint = (place - 0.5) * WIDTH, TINTS[place]
      draw.rect { x = x, y = 565, w = WIDTH, h = 70, color = tint .. "00", fade_to = tint, alpha = 0.6, layer = -1 }
      draw.text { x = x, y = 582, text = prize, size = 20, color = colors.text }
    end
  end,
}
