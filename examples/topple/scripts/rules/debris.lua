-- Splinters, dust and flames.
local colors = require "colors"

return Rule {
  on_brick_break = function(_, brick)
    fx.burst { x = brick.x, y = brick.y, w = 24, h = 24, color = brick.color, count = 16, size = 9, life = 0.9 }
    if brick.required then fx.ring { x = brick.x, y = brick.y, radius = 50, color = colors.gold } end
  end,
  on_brick_impact = function(_, brick, _, speed)
    if speed > 300 and brick.mass > 60 then fx.shake(3) end
  end,
  on_joint_break = function(_, joint) fx.burst { x = joint.x, y = joint.y, color = colors.gold, glow = true } end,
  on_event = function(_, name, blast)
    if name ~= "blast" then return end
    fx.ring { x = blast.x, y = blast.y, radius = blast.radius, color = colors.cream }
    fx.burst {
      x = blast.x, y = blast.y, color = colors.gold, fade_to = "#c03018", count = 50, speed = 380, size = 20,
      gravity = -100,
    }
    fx.shake(9)
  end,
}
