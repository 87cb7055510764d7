-- The score, the level and the lives along the top, and the time left on each power-up along the bottom.
local palette = require "palette"

local LAYER, MARGIN, SLOT = 20, 14, 66

---@param active hb.PowerupInfo
---@param x number
---@param y number
local function draw_timer(active, x, y)
  local share = active.duration == math.huge and 1 or math.min(active.time_left / active.duration, 1)
  local seconds = active.duration == math.huge and "" or " " .. math.ceil(active.time_left)
  draw.text { x = x, y = y - 3, text = active.label .. seconds, size = 14, color = active.color, layer = LAYER }
  draw.rect { x = x, y = y + 7, w = (SLOT - 10) * share, h = 2, color = active.color, layer = LAYER }
end

return Rule {
  order = 10,
  on_draw = function()
    local width, lives = game.width, game.lives
    local right = width - MARGIN
    local hearts = lives > 6 and "♥ " .. lives or ("♥"):rep(lives)
    local title = game.level.index .. "  ·  " .. game.level.name
    draw.text { x = MARGIN, y = 22, text = game.score, size = 20, align = "left", color = palette.text, layer = LAYER }
    draw.text { x = width / 2, y = 22, text = title, size = 14, color = palette.dim, layer = LAYER }
    draw.text { x = right, y = 22, text = hearts, size = 18, align = "right", color = palette.red, layer = LAYER }
    for place, active in ipairs(powerups.all()) do
      draw_timer(active, MARGIN + (place - 0.5) * SLOT, game.height - 14)
    end
  end,
}
