-- Every `game.choose`: the kind of dive, a reward, the shop and the cabin. Up to three options with a picture are
-- cards, and those without one are buttons below them.
local cards = require "cards"
local colors = require "colors"
local phone = require "phone"
local ui = require "ui"

---@param card hb.Card
---@param place integer
---@param count integer
---@return boolean is_pressed
local function place_card(card, place, count)
  local box = phone.is_used() and cards.phone_box(place + (3 - count) // 2)
    or { x = 400 + 254 * (place - (count + 1) / 2), y = 300, w = 238, h = 372 }
  local is_pressed, has_focus = screen.button {
    x = box.x, y = box.y, w = box.w, h = box.h, text = card.label, disabled = card.disabled, bare = true,
  }
  local draw_card = phone.is_used() and cards.wide or cards.upright
  draw_card(card, box, has_focus)
  return is_pressed
end

return function()
  local choice = screen.choice
  if not choice then return end
  ui.dim(0.7)
  ui.text {
    x = 400, y = phone.is_used() and 44 or 64, text = choice.title, values = choice.values, size = 38,
    shadow = colors.ink,
  }
  local pictured, buttons = {}, {}
  for index, card in ipairs(choice.options) do
    if card.image then
      pictured[#pictured + 1] = index
    else
      buttons[#buttons + 1] = { text = card.label, on_press = function() screen.pick(index) end }
    end
  end
  if #rules.run.taken > 0 then buttons[#buttons + 1] = { text = "Your upgrades", on_press = ui.opens "upgrades" } end
  -- The first control has the focus, and the cabin begins with Back.
  local has_buttons_first = pictured[1] ~= 1
  if has_buttons_first then ui.row(ui.FOOTER, 300 * #buttons, buttons) end
  for place, index in ipairs(pictured) do
    if place_card(choice.options[index], place, #pictured) then screen.pick(index) end
  end
  if not has_buttons_first then ui.row(ui.FOOTER, 300 * #buttons, buttons) end
end
