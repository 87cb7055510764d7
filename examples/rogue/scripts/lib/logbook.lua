-- Shows what `game.saved` holds, as pages of cards.
local colors = require "colors"
local phone = require "phone"
local upgrades = require "upgrades"
local zones = require "zones"

local logbook = {}

---@param name string
---@return hb.Image
function logbook.icon(name) return { file = "icons/" .. name, smooth = true } end

---@param stat string
---@return integer
local function count(stat) return game.saved[stat] or 0 end

---@return string
function logbook.daily_text()
  local daily = game.saved.daily
  local best = daily and daily.date == game.date and "\nYour best: " .. daily.score or ""
  return game.date .. "\nThe same dive for everyone." .. best
end

---@return hb.Card[]
local function records()
  local cards = {}
  for place, record in ipairs {
    { count "dives", "dives", "dive", colors.force },
    { count "kraken", "Krakens slain", "kraken", colors.danger },
    { zones.fathoms(count "deepest"), "deepest", "lead_core", colors.hull },
    { count "best_score", "best score", "sunken_gold", colors.zap },
    { count "bricks", "bricks broken", "splinters", colors.darts },
    { count "pearls", "pearls caught", "pearls", colors.pearls },
    { count "blasts", "blasts", "blast", colors.blast },
    { count "best_combo", "longest combo", "frenzy", colors.minnow },
  } do
    cards[place] = { label = tostring(record[1]), text = record[2], image = logbook.icon(record[3]), color = record[4] }
  end
  return cards
end

---@return hb.Card[]
local function unlocks()
  local cards = {}
  for _, kind in ipairs(upgrades.all()) do
    local feat = kind.data.unlock
    if feat and #cards < 12 then
      cards[#cards + 1] = upgrades.is_unlocked(kind) and upgrades.card(kind) or {
        label = kind.label, text = ("%s\n%d / %d"):format(feat.text, count(feat.stat), feat.goal),
        color = colors.rock, image = logbook.icon "locked",
      }
    end
  end
  return cards
end

---@param on_close function
function logbook.show(on_close)
  game.choose { title = "Logbook: records", options = records(), on_pick = function() end }
  phone.show_pages("Logbook: unlocks", unlocks(), 12, on_close)
end

return logbook
