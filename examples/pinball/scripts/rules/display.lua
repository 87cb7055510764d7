-- The dot-matrix display: the score, or for a moment whatever was announced.
local ink = require "ink"
local machine = require "machine"

local SECONDS, GLOW = 2.2, "#ffa51f"

---@param self table
---@return string headline, string? detail
local function lines(self)
  if rules.nudge.tilted then return "TILT" end
  if self.message and game.time < self.ends then return self.message.headline, self.message.detail end
  return machine.commas(game.score), "BALL " .. rules.turns.number
end

---Without the backglass, the display lies on the apron, where it hides nothing that is in play.
---@param self table
local function draw_on_apron(self)
  local headline, detail = lines(self)
  local x, y, layer = 280, 1139, ink.layer.glass
  draw.rect { x = x, y = y, w = 440, h = 76, radius = 10, color = "#05061a", layer = layer }
  draw.text { x = x, y = detail and y - 15 or y, text = headline, size = 38, color = GLOW, layer = layer }
  if detail then draw.text { x = x, y = y + 21, text = detail, size = 26, color = GLOW, layer = layer } end
end

---@param self table
local function draw_on_backglass(self)
  local headline, detail = lines(self)
  local x, y, layer = 780, 214, ink.layer.glass + 1
  draw.text { x = x, y = detail and y - 17 or y, text = headline, size = 42, color = GLOW, layer = layer, fixed = true }
  if detail then
    draw.text { x = x, y = y + 27, text = detail, size = 26, color = GLOW, layer = layer, fixed = true }
  end
  draw.image { x = x, y = y, w = 320, image = "dots", layer = layer + 1, fixed = true }
end

return Rule {
  state = { ends = 0 },
  on_event = function(self, name, message)
    if name == "announce" then self.message, self.ends = message, game.time + SECONDS end
  end,
  on_draw = function(self)
    if machine.is_upright() then draw_on_apron(self) else draw_on_backglass(self) end
  end,
}
