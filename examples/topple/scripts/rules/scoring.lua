-- Each broken brick pays its points, and each spare animal pays at the end. A failed try pays nothing.
local colors = require "colors"

local SPARE_ANIMAL = 1500

return Rule {
  state = { at_start = 0, bonus = 0 },
  on_start = function(self) self.at_start = game.score end,
  on_brick_break = function(_, brick)
    local points = game.add_score(brick.points, brick)
    local size, color = brick.required and 28 or 15, brick.required and colors.gold or colors.cream
    fx.text { x = brick.x, y = brick.y - 20, text = points, size = size, color = color }
  end,
  on_event = function(self, name)
    if name == "cleared" then self.bonus = game.add_score(#rules.turn.queue * SPARE_ANIMAL) end
  end,
  on_life_lost = function(self)
    if game.lives > 0 then game.score = self.at_start end
  end,
}
