-- The upgrades that the run has taken.
local cards = require "cards"
local colors = require "colors"
local ui = require "ui"
local upgrades = require "upgrades"

---@param self table
return function(self)
  ui.dim(0.8)
  ui.text { x = 400, y = 44, text = "Your upgrades", size = 38 }
  local list, buttons = {}, { { text = "Back", on_press = screen.back } }
  for place, name in ipairs(rules.run.taken) do
    list[place] = upgrades.card(powerups.kind(name))
  end
  if #list == 0 then
    ui.text { x = 400, y = 290, text = "Clear a level to earn your first.", size = 29, color = colors.dim }
  end
  cards.page(list, self.pages, "upgrades", buttons)
  ui.row(ui.FOOTER, 300 * #buttons, buttons)
end
