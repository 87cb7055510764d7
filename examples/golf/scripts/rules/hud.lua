-- The bar along the top, the hints, and the name of a hole's result.
local colors = require "colors"
local pars = require "pars"

local RESULTS = { [-3] = "Albatross!", [-2] = "Eagle!", [-1] = "Birdie!", [0] = "Par", "Bogey", "Double bogey" }

---@param fields hb.DrawText
local function write(fields)
  fields.layer, fields.color, fields.size = 20, fields.color or colors.text, fields.size or 22
  -- A phone shows the course at half its size.
  if input.device() == "touch" then fields.size = math.max(fields.size, 29) end
  draw.text(fields)
end

local function draw_bar()
  local level, over = game.level, rules.card.over
  local values = {
    hole = level.index, name = level.name, par = pars[level.index], strokes = rules.round.strokes,
    total = over == 0 and "E" or ("%+d"):format(over),
  }
  draw.rect { x = 400, y = 22, w = 800, h = 44, color = colors.ink, alpha = 0.85, layer = 19 }
  write { x = 14, y = 22, align = "left", text = "{hole}  {name}", values = values }
  write { x = 370, y = 22, text = "Par {par}", values = values }
  write { x = 525, y = 22, text = "Strokes {strokes}", values = values, color = colors.gold }
  write { x = 786, y = 22, align = "right", text = "Total {total}", values = values }
end

---@param text string
local function hint(text)
  local values = { left = input.hint("left", input.device() == "gamepad" and "gamepad" or "keyboard") }
  values.right = input.hint("right", input.device() == "gamepad" and "gamepad" or "keyboard")
  values.fire = input.hint("fire", input.device() == "mouse" and "keyboard" or input.device())
  write { x = 400, y = 556, text = text, values = values, outline = colors.ink }
end

---@return string
local function controls()
  local device = input.device()
  if device == "touch" then return "Drag ahead of the ball to aim, further\nfor more power. Then press {fire}." end
  if device == "gamepad" then return "Aim with {left} {right}, hold {fire} and let go." end
  return "Drag back with the mouse and let go.\nOr aim with {left} {right}, hold {fire} and let go."
end

---@param text string
---@param count? integer
local function announce(text, count)
  local values = { count = count }
  write { x = 400, y = 150, size = 56, text = text, values = values, color = colors.gold, outline = colors.ink }
end

local function draw_result()
  local round = assert(rules.round)
  local over = round.strokes - pars[game.level.index]
  if not round.holed then return announce "Out of strokes" end
  announce(round.strokes == 1 and "Hole in one!" or RESULTS[over] or "{count} over par", over)
end

return Rule {
  order = 10,
  state = { strokes_seen = 0 },
  on_event = function(self, name)
    if name == "stroke" then self.strokes_seen = self.strokes_seen + 1 end
  end,
  on_draw = function(self)
    if game.status ~= "playing" then return end
    local phase = sequence.name(rules.round)
    draw_bar()
    if phase == "play" and self.strokes_seen < 2 then hint(controls()) end
    if phase == "penalty" then announce "Water: one stroke more" end
    if phase == "result" then draw_result() end
    if phase == "card" then hint "Press {fire} to go on." end
  end,
}
