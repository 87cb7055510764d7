-- The score, the level and the lives on the top wall, and the time left on each bonus on the left one.
local palette = require "palette"

local LAYER, LONGEST_CAPTION = 20, 60

---@return string
local function caption()
  local level = game.level
  local author = level.author
  local text = ("%d/%d  %s%s"):format(level.index, level.count, level.name, author and "  ·  " .. author or "")
  local cut = #text > LONGEST_CAPTION and utf8.offset(text, LONGEST_CAPTION + 1)
  return cut and cut <= #text and text:sub(1, cut - 1) .. "…" or text
end

return Rule {
  order = 10,
  on_draw = function()
    local width, lives = game.width, "♥ " .. game.lives
    local size = input.device() == "touch" and 23 or 14 -- A phone shows the field at 0.6 of its size.
    draw.text { x = 42, y = 10, text = game.score, size = size, align = "left", color = palette.text, layer = LAYER }
    draw.text { x = width / 2, y = 10, text = caption(), size = 11, color = palette.dim, layer = LAYER }
    draw.text { x = width - 42, y = 10, text = lives, size = size, align = "right", color = palette.red, layer = LAYER }
    for place, active in ipairs(powerups.all()) do
      local text = ("%s\n%.0f"):format(active.label, math.ceil(active.time_left))
      draw.text { x = 20, y = 10 + 34 * place, text = text, size = 12, color = active.color, layer = LAYER }
    end
  end,
}
