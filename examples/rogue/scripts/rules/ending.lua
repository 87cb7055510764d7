-- The screen at the end of a run: how deep it went, what it carried, and what it unlocked.
local colors = require "colors"
local phone = require "phone"
local zones = require "zones"

local PER_ROW = 7

---@param y number
---@param text string
---@param size number
---@param color hb.Color
local function write(y, text, size, color)
  draw.text { x = 400, y = y, text = text, size = phone.text_size(size), color = color, width = 700, layer = 31 }
end

---@param time number they appear one by one
local function draw_upgrades(time)
  -- A phone could not show the names large enough, so it gets only the pictures, in closer rows.
  local taken, has_names = rules.run.taken, not phone.is_used()
  for place = 1, math.min(#taken, math.floor(time * 12) + 1) do
    local kind, row = powerups.kind(taken[place]), (place - 1) // PER_ROW
    local in_row = math.min(PER_ROW, #taken - row * PER_ROW)
    local x, y = 400 + 102 * ((place - 1) % PER_ROW - (in_row - 1) / 2), 268 + (has_names and 88 or 60) * row
    if kind.image then draw.image { x = x, y = y, w = 48, image = kind.image, layer = 31 } end
    if has_names then draw.text { x = x, y = y + 38, text = kind.label, size = 12, color = kind.color, layer = 31 } end
  end
end

return Rule {
  on_screen = function(_, name, time)
    if name == "title" then return end
    local run, has_won, unlocked = assert(rules.run), name == "won", {}
    draw.rect { x = 400, y = 300, w = 800, h = 600, color = colors.ink, alpha = math.min(3 * time, 0.9), layer = 30 }
    local headline = has_won and "The Kraken is slain" or "Lost at " .. zones.fathoms(game.level.index)
    write(110, headline, 44, has_won and colors.zap or colors.danger)
    write(166, game.score .. " points", 26, colors.text)
    local best = "Your best: " .. (game.saved.best_score or 0)
    write(202, run.mode == "daily" and "Daily dive of " .. run.seed or best, 15, colors.dim)
    draw_upgrades(time)
    for place, upgrade in ipairs(rules.records.unlocked) do
      unlocked[place] = powerups.kind(upgrade).label
    end
    if #unlocked > 0 then write(445, "Unlocked: " .. table.concat(unlocked, ", "), 17, colors.venom) end
    write(540, input.hint "fire" .. " to dive again", 17, colors.text)
  end,
}
