-- The lamps that are set into the playfield. Dark is not yet, blinking is "shoot here" and lit is done.
local ink = require "ink"

local lamps = {}

local LAYER, DARK = ink.layer.lamps, 0.35

---True for half of the time.
---@param rate? number Blinks a second.
---@return boolean
function lamps.blink(rate) return game.time * (rate or 2.5) % 1 < 0.5 end

---Much of the table is out of view at any time, and need not be drawn.
---@param y number
---@return boolean
local function is_in_view(y) return math.abs(y - camera.y) < camera.h / 2 + 80 end

---@param x number
---@param y number
---@param radius number
---@param color hb.Color
local function halo(x, y, radius, color)
  draw.circle { x = x, y = y, radius = radius, color = color, glow = true, alpha = 0.6, layer = LAYER + 1 }
end

---Words that are printed on the playfield.
---@param x number
---@param y number
---@param text string
---@param color? hb.Color
---@param angle? number
function lamps.caption(x, y, text, color, angle)
  draw.text { x = x, y = y, text = text, size = 12, color = color or ink.cream, angle = angle, layer = LAYER + 1 }
end

---A round lamp with a letter or two on it.
---@param x number
---@param y number
---@param text string
---@param color hb.Color
---@param lit boolean
---@param radius? number
function lamps.round(x, y, text, color, lit, radius)
  if not is_in_view(y) then return end
  radius = radius or 11
  local alpha = lit and 1 or DARK
  draw.image { x = x, y = y, image = "lens", w = 2 * radius + 4, color = color, alpha = alpha, layer = LAYER }
  if lit then halo(x, y, radius * 3, color) end
  draw.text { x = x, y = y, text = text, size = 13, color = lit and ink.night or color, layer = LAYER + 1 }
end

---An arrow that points at a shot, with its name behind it.
---@param x number
---@param y number
---@param angle number Clockwise from straight up.
---@param text string
---@param color hb.Color
---@param lit boolean
function lamps.arrow(x, y, angle, text, color, lit)
  local alpha = lit and 1 or DARK
  draw.image { x = x, y = y, image = "arrow", w = 40, angle = angle, color = color, alpha = alpha, layer = LAYER }
  if lit then halo(x, y, 52, color) end
  lamps.caption(x - 30 * math.sin(math.rad(angle)), y + 30 * math.cos(math.rad(angle)), text, color, angle)
end

return lamps
