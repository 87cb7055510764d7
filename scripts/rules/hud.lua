-- The score, the level and the lives along the top, and the time left on each power-up along the bottom.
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
local function draw_timer(active, x, y)
  local share = active.duration == math.huge and 1 or math.min(active.time_left / active.duration, 1)
  local seconds = active.duration == math.huge and "" or " " .. math.ceil(active.time_left)
  local player = active.paddle and active.paddle.player
  write { x = x, y = y - 3, text = active.label .. seconds, size = 14, color = active.color }
  draw.rect { x = x, y = y + 7, w = (SLOT - 10) * share, h = 2, color = active.color, layer = LAYER, fixed = true }
  if player then
    write { x = x, y = y - 17, text = player == "bot" and "bot" or "P" .. player, size = 10, color = palette.dim }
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
    write { x = MARGIN, y = 22, text = game.score, size = 20, align = "left", color = palette.text }
    write { x = width / 2, y = 22, text = title, size = 14, color = palette.dim }
    write { x = width - MARGIN, y = 22, text = hearts, size = 18, align = "right", color = palette.red }
    for place, active in ipairs(powerups.all()) do
      draw_timer(active, MARGIN + (place - 0.5) * SLOT, camera.h - 14)
    end
    draw_owners()
  end,
}
