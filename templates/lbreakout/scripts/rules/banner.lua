-- Names the level and its author under the bricks, until the first ball is launched.
local palette = require "palette"

local FADE = 0.4

return Rule {
  order = 10,
  on_start = function(self) self.launched = nil end,
  on_launch = function(self) self.launched = self.launched or game.level.time end,
  on_draw = function(self)
    local time = game.level.time
    local alpha = math.min(time / FADE, 1 - (time - (self.launched or time)) / FADE)
    if alpha <= 0 then return end
    local x, author = game.width / 2, game.level.author
    local note = (author and "by " .. author .. "  ·  " or "") .. input.hint "fire" .. " to launch"
    draw.text { x = x, y = 394, text = game.level.name, size = 22, color = palette.text, alpha = alpha, layer = 20 }
    draw.text { x = x, y = 415, text = note, size = 12, color = palette.dim, alpha = alpha, layer = 20 }
  end,
}
