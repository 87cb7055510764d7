-- Shows what is only for the eye: the painted playfield, the wire, the apron and the light show.
local ink = require "ink"
local layout = require "layout"
local paths = require "paths"

local SHOW_SECONDS = 2

---Floods of light that run up both sides of the table.
---@param color hb.Color
---@param alpha number
local function light_show(color, alpha)
  for band = 0, 2 do
    local y = game.height * (1 - (game.time * 0.9 + band / 3) % 1)
    for side = -1, 1, 2 do
      draw.circle { x = layout.middle + side * 180, y = y, radius = 220, glow = true, color = color, alpha = alpha }
    end
  end
end

return Rule {
  state = { show = 0, color = ink.gold },
  on_start = function()
    for index = 2, #layout.wire do
      local x, y, length, angle = paths.span(layout.wire[index - 1], layout.wire[index])
      sprites.add { x = x, y = y, w = length + 2, h = 22, angle = angle, image = "track", layer = ink.layer.wire }
    end
  end,
  on_event = function(self, name, color)
    if name ~= "celebrate" then return end
    self.show, self.color = 0.6, color
    tween(self, SHOW_SECONDS, { show = 0 }, "in_quad")
  end,
  on_draw = function(self)
    local width = layout.width
    draw.image { image = "playfield", x = width / 2, y = game.height / 2, w = width, layer = ink.layer.art }
    draw.image { image = "apron", x = 274, y = game.height - 70, w = 548, layer = ink.layer.apron }
    if self.show > 0 then light_show(self.color, self.show) end
  end,
}
