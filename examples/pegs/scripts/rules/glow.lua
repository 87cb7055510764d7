-- Lit pegs shine, and the last few targets pulse so that they are easy to find.
local center = require "stock.center"
local colors = require "colors"

return Rule {
  on_event = function(_, name, brick)
    if name ~= "lit" then return end
    local x, y = center(brick)
    fx.ring { x = x, y = y, radius = 24, color = brick.state.color }
  end,
  on_draw = function()
    for _, brick in ipairs(rules.turn.lit) do
      if brick.alive then
        local x, y = center(brick)
        draw.circle { x = x, y = y, radius = 36, color = brick.state.color, glow = true, layer = -1 }
      end
    end
    if bricks.remaining() > 3 then return end
    local pulse = game.time % 1
    for _, brick in ipairs(bricks.all()) do
      if brick.required then
        local x, y = center(brick)
        draw.circle { x = x, y = y, radius = 12 + 18 * pulse, outline = 2, color = colors.target, alpha = 1 - pulse }
      end
    end
  end,
}
