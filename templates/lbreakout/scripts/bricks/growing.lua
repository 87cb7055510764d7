-- `!`: when it breaks, bricks grow in the empty cells around it.
local bonuses = require "bonuses"
local cells = require "cells"
local colors = require "colors"

local COLUMNS = 14
local SHOOTS = { "f", "g", "h", "i", "j", "k" }

---@param cell hb.Cell
---@return boolean
local function is_free(cell)
  local first, last = bricks.cell(1, 1), bricks.cell(1, COLUMNS)
  if cell.x < first.x or cell.x > last.x or cell.y < first.y then return false end
  for _, ball in ipairs(balls.all()) do
    local gap = math.max(math.abs(ball.x - cell.x) - cell.w / 2, math.abs(ball.y - cell.y) - cell.h / 2)
    if gap <= ball.radius then return false end
  end
  return not bricks.at(cell.x, cell.y)
end

return Brick {
  label = "❀", points = 200, color = "#b6e04a",
  on_break = function(self, ball)
    if ball and bonuses.is_on("explosive_ball") then return end
    for _, cell in ipairs(cells.around(self)) do
      if is_free(cell) then
        local color = colors.plain[SHOOTS[math.random(#SHOOTS)]]
        bricks.add { kind = "grown", x = cell.x, y = cell.y, color = color, state = { score_factor = 1 } }
      end
    end
    sound.tone { freq = 400, to = 900, duration = 0.2, wave = "sine", volume = 0.3 }
  end,
}
