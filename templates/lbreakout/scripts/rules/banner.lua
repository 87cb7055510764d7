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
    local note, values, size = "{key} to launch", { key = input.hint "fire", author = author }, 12
    if input.device() == "touch" then
      size = 23 -- A phone needs larger letters, which leave no room for the author.
    elseif author then
      note = "by {author}  ·  {key} to launch"
    end
    local y, name, large = 421 - size / 2, game.level.name, size + 10
    draw.text { x = x, y = y + 1 - large, text = name, size = large, color = palette.text, alpha = alpha, layer = 20 }
    draw.text {
      x = x, y = y, text = note, values = values, size = size, color = palette.dim, alpha = alpha, layer = 20,
    }
  end,
}
