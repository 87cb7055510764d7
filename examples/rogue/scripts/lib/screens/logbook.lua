-- What `game.saved` holds: the records, and the way to each unlock.
local cards = require "cards"
local colors = require "colors"
local phone = require "phone"
local ui = require "ui"
local upgrades = require "upgrades"
local zones = require "zones"

local RECORDS = {
  { stat = "dives", label = "Dives", icon = "dive", color = colors.force },
  { stat = "kraken", label = "Krakens slain", icon = "kraken", color = colors.danger },
  { stat = "deepest", label = "Fathoms reached", icon = "lead_core", color = colors.hull, shown = zones.fathoms },
  { stat = "best_score", label = "Best score", icon = "sunken_gold", color = colors.zap },
  { stat = "bricks", label = "Bricks broken", icon = "splinters", color = colors.darts },
  { stat = "pearls", label = "Pearls caught", icon = "pearls", color = colors.pearls },
  { stat = "blasts", label = "Blasts", icon = "blast", color = colors.blast },
  { stat = "best_combo", label = "Longest combo", icon = "frenzy", color = colors.minnow },
}

local function draw_records()
  for place, record in ipairs(RECORDS) do
    local box, value = cards.grid_box(place), game.saved[record.stat] or 0
    local left = box.x - box.w / 2 + 82
    ui.panel(box, record.color)
    ui.draw("image", { x = left - 41, y = box.y, w = 54, image = ui.icon(record.icon) })
    ui.text {
      x = left, y = box.y - 18, align = "left", text = record.shown and record.shown(value) or value, size = 32,
      color = record.color,
    }
    ui.text { x = left, y = box.y + 21, align = "left", text = record.label, size = phone.is_used() and 27 or 18 }
  end
end

---@return hb.Card[]
local function unlocks()
  local list = {}
  for _, kind in ipairs(upgrades.all()) do
    local feat = kind.data.unlock
    if feat then
      list[#list + 1] = upgrades.is_unlocked(kind) and upgrades.card(kind) or {
        label = kind.label, text = feat.text, color = colors.dim, image = ui.icon "locked",
        note = "{done} / {goal}", values = { done = game.saved[feat.stat] or 0, goal = feat.goal },
      }
    end
  end
  return list
end

---@param self table
return function(self)
  local shows_records = self.tab == "records"
  ui.dim(0.8)
  ui.text { x = 400, y = 44, text = shows_records and "Logbook: records" or "Logbook: unlocks", size = 38 }
  local buttons = {
    {
      text = shows_records and "Unlocks" or "Records",
      on_press = function() self.tab = shows_records and "unlocks" or "records" end,
    },
    { text = "Back", on_press = screen.back },
  }
  if shows_records then draw_records() else cards.page(unlocks(), self.pages, "logbook", buttons) end
  ui.row(ui.FOOTER, 760, buttons)
end
