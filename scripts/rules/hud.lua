-- The score, the level and the lives along the top, and the time left on each power-up along the bottom.
local legible = require "stock.legible"
local palette = require "palette"

local ceil, huge, max, min = math.ceil, math.huge, math.max, math.min

local LAYER, MARGIN, SLOT = 20, 14, 66

---@param fields hb.DrawText
local function write(fields)
  fields.layer, fields.fixed = LAYER, true
  draw.text(fields)
end

---@param active hb.PowerupInfo
---@param x number
---@param y number
---@param scale number
local function draw_timer(active, x, y, scale)
  local share = active.duration == huge and 1 or min(active.time_left / active.duration, 1)
  local seconds = active.duration == huge and "" or " " .. ceil(active.time_left)
  local player = active.paddle and active.paddle.player
  local length = (SLOT - 10) * scale * share
  write { x = x, y = y + 4 - 7 * scale, text = active.label .. seconds, size = 14 * scale, color = active.color }
  draw.rect { x = x, y = y + 7, w = length, h = 2, color = active.color, layer = LAYER, fixed = true }
  if player then
    local owner, values = player == "bot" and "bot" or "P{number}", { number = player }
    write { x = x, y = y - 3 - 14 * scale, text = owner, values = values, size = 10, color = palette.dim }
  end
end

---The timers grow for a phone only as far as they all fit in one row.
---@param width number The view's width.
---@param least number The smallest legible size.
local function draw_timers(width, least)
  local all = powerups.all()
  if #all == 0 then return end
  local scale, y = max(1, min(least / 14, (width - 2 * MARGIN) / (SLOT * #all))), camera.h - 14
  for place, active in ipairs(all) do
    draw_timer(active, MARGIN + (place - 0.5) * SLOT * scale, y, scale)
  end
end

---Tells the players which paddle is theirs.
local function draw_owners()
  if game.players == 1 then return end
  for _, each in ipairs(paddles.all()) do
    if type(each.player) == "number" then
      draw.text { x = each.x, y = each.y, text = each.player or "", size = 11, color = palette.night, follow = each }
    end
  end
end

return Rule {
  order = 10,
  on_draw = function()
    local width, lives, level, least = camera.w, game.lives, game.level, legible(0)
    local hearts = lives > 6 and "♥ " .. lives or ("♥"):rep(lives)
    local title, values = "{number}  ·  {name}", { number = level.index, name = level.name }
    write { x = MARGIN, y = 22, text = game.score, size = max(20, least), align = "left", color = palette.text }
    write { x = width / 2, y = 22, text = title, values = values, size = max(14, least), color = palette.dim }
    write { x = width - MARGIN, y = 22, text = hearts, size = max(18, least), align = "right", color = palette.red }
    draw_timers(width, least)
    draw_owners()
  end,
}
