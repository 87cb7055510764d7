-- The parts that the screens share. Buttons lie 98 apart, which is 44 pixels on a phone that is 360 wide.
local colors = require "colors"

local ui = { LAYER = 30, FOOTER = 548 }

local RADIUS, BUTTON_HEIGHT, GAP = 16, 84, 14

---@param name string
---@return hb.Image
function ui.icon(name) return { file = "icons/" .. name, smooth = true } end

---Draws over the HUD, as all of a screen must.
---@param figure "rect"|"circle"|"image"|"text"|"polygon"
---@param fields table
function ui.draw(figure, fields)
  fields.layer = ui.LAYER
  draw[figure](fields)
end

---@param fields table those of `draw.text`
function ui.text(fields)
  fields.color = fields.color or colors.text
  ui.draw("text", fields)
end

---Blurs and darkens the game behind a screen.
---@param alpha number
function ui.dim(alpha)
  fx.filter { blur = 0.7 }
  ui.draw("rect", { x = 400, y = 300, w = 800, h = 600, color = colors.ink, alpha = alpha })
end

---@param box { x: number, y: number, w: number, h: number }
---@param edge hb.Color
---@param has_focus? boolean
function ui.panel(box, edge, has_focus)
  local x, y, w, h = box.x, box.y, box.w, box.h
  ui.draw("rect", {
    x = x, y = y, w = w, h = h, radius = RADIUS, color = has_focus and "#1b5075" or colors.panel, fade_to = "#081c2e",
    alpha = 0.94,
  })
  ui.draw("rect", {
    x = x, y = y, w = w, h = h, radius = RADIUS, color = has_focus and colors.accent or edge,
    outline = has_focus and 5 or 2, alpha = has_focus and 1 or 0.45,
  })
end

---@param fields table those of `screen.button`
---@return boolean is_pressed
function ui.button(fields)
  fields.h, fields.bare = BUTTON_HEIGHT, true
  local is_pressed, has_focus = screen.button(fields)
  local x, y, w = fields.x, fields.y, fields.w
  if has_focus then
    ui.draw("rect", {
      x = x, y = y, w = w, h = BUTTON_HEIGHT, radius = RADIUS, color = "#ffdf70", fade_to = "#f0a81c",
    })
  else
    ui.panel(fields, colors.dim)
  end
  ui.text {
    x = x, y = y, width = w - 12, text = fields.text, values = fields.values, size = 28,
    color = has_focus and colors.ink or colors.text,
  }
  return is_pressed
end

---@class RowButton
---@field text string
---@field values? table
---@field on_press function

---Places buttons side by side in the middle of the view.
---@param y number
---@param width number of the whole row
---@param buttons RowButton[]
function ui.row(y, width, buttons)
  local step = (width + GAP) / #buttons
  for place, button in ipairs(buttons) do
    local x = 400 + step * (place - (#buttons + 1) / 2)
    if ui.button { x = x, y = y, w = step - GAP, text = button.text, values = button.values } then button.on_press() end
  end
end

---@param name string
---@return function
function ui.opens(name)
  return function() screen.open(name) end
end

return ui
