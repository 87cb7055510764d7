-- Rows of snow come down the field, and cost a life if they cross the line.
local backdrops = require "stock.backdrops"
local light = require "stock.light"
local palette = require "palette"
local props = require "stock.props"

local LINE, COLUMNS = 500, 14
local COLORS = { "white", palette.by_strength[1], palette.by_strength[2] }

---@param self table
local function add_row(self)
  self.rows_left = self.rows_left - 1
  for col = 1, COLUMNS do
    if (col + self.rows_left) % 5 > 0 then
      local is_bomb = math.random(12) == 1
      local color = not is_bomb and COLORS[self.rows_left % #COLORS + 1] or nil
      bricks.add { row = 1, col = col, kind = is_bomb and "bomb" or nil, color = color }
    end
  end
end

---Moves every brick down a row, and returns whether one has crossed the line.
---@return boolean
local function descend()
  local step, has_crossed = bricks.cell(2, 1).y - bricks.cell(1, 1).y, false
  for _, brick in ipairs(bricks.all()) do
    brick.y = brick.y + step
    has_crossed = has_crossed or brick.y > LINE
  end
  return has_crossed
end

return Level {
  name = "Avalanche",
  background = palette.sky.ice,
  ball = { speed = 430 },
  data = { hint = "Keep the snow above the line" },
  key = { i = { color = COLORS[2] } },
  map = [[
    wwwwwwwwwwwwww
    iwwi*iwwi*iwwi
    2ii22iiii22ii2
    .22.2.ii.2.22.
    .2....22....2.
  ]],
  state = { rows_left = 7 },
  interval = 5,
  on_interval = function(self)
    local ball = balls.all()[1]
    if not ball or ball.held then return end
    local has_crossed = descend()
    if self.rows_left > 0 then add_row(self) end
    fx.shake(3)
    sound.tone { freq = 200, to = 60, duration = 0.4, wave = "noise", volume = 0.3 }
    if not has_crossed then return end
    -- The lowest rows go too, or the next step would cost another life.
    for _, brick in ipairs(bricks.all()) do
      if brick.y > LINE - 130 then brick:remove() end
    end
    game.lose_life()
  end,
  on_start = function()
    backdrops.mountains()
    props.box(400, LINE, 800, 2, palette.red).alpha = 0.7
  end,
  on_brick_break = light.flash,
  on_draw = light.draw,
}
