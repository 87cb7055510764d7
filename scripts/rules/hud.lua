-- The score, the level and the lives along the top, and the time left on each power-up along the bottom.
local legible = require "stock.legible"
local palette = require "palette"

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
  local share = active.duration == math.huge and 1 or math.min(active.time_left / active.duration, 1)
  local seconds = active.duration == math.huge and "" or " " .. math.ceil(active.time_left)
  local player = active.paddle and active.paddle.player
  local length = (SLOT - 10) * scale * share
  write { x = x, y = y + 4 - 7 * scale, text = active.label .. seconds, size = 14 * scale, color = active.color }
  draw.rect { x = x, y = y + 7, w = length, h = 2, color = active.color, layer = LAYER, fixed = true }
  if player then
    local owner = player == "bot" and "bot" or "P" .. player
    write { x = x, y = y - 3 - 14 * scale, text = owner, size = 10, color = palette.dim }
  end
end

---The timers grow for a phone only as far as they all fit in one row.
local function draw_timers()
  local all = powerups.all()
  local scale = math.max(1, math.min(legible(14) / 14, (camera.w - 2 * MARGIN) / (SLOT * math.max(#all, 1))))
  for place, active in ipairs(all) do
    draw_timer(active, MARGIN + (place - 0.5) * SLOT * scale, camera.h - 14, scale)
  end
end

---Tells the players which paddle is theirs.
local function draw_owners()
  for _, each in ipairs(game.players > 1 and paddles.all() or {}) do
    if type(each.player) == "number" then
      draw.text { x = each.x, y = each.y, text = each.player or "", size = 11, color = palette.night, follow = each }
    end
  end
end

return Rule {
  order = 10,
  on_draw = function()
    local width, lives = camera.w, game.lives
    local hearts = lives > 6 and "♥ " .. lives or ("♥"):rep(lives)
    local title = game.level.index .. "  ·  " .. game.level.name
    write { x = MARGIN, y = 22, text = game.score, size = legible(20), align = "left", color = palette.text }
    write { x = width / 2, y = 22, text = title, size = legible(14), color = palette.dim }
    write { x = width - MARGIN, y = 22, text = hearts, size = legible(18), align = "right", color = palette.red }
    draw_timers()
    draw_owners()
  end,
}
