-- The dot-matrix display: the score, or for a moment whatever was announced.
local ink = require "ink"
local machine = require "machine"

local X, Y, SECONDS, GLOW = 780, 214, 2.2, "#ffa51f"

---@param self table
---@return string headline, string? detail
local function lines(self)
  if rules.nudge.tilted then return "TILT" end
  if self.message and game.time < self.ends then return self.message.headline, self.message.detail end
  return machine.commas(game.score), "BALL " .. rules.turns.number
end

return Rule {
  state = { ends = 0 },
  on_event = function(self, name, message)
    if name == "announce" then self.message, self.ends = message, game.time + SECONDS end
  end,
  on_draw = function(self)
    local headline, detail = lines(self)
    local layer, y = ink.layer.glass + 1, detail and Y - 17 or Y
    draw.text { x = X, y = y, text = headline, size = 42, color = GLOW, layer = layer, fixed = true }
    if detail then
      draw.text { x = X, y = Y + 27, text = detail, size = 26, color = GLOW, layer = layer, fixed = true }
    end
    draw.image { x = X, y = Y, w = 320, image = "dots", layer = layer + 1, fixed = true }
  end,
}
