-- Finding and hitting bricks, for the effects.
local center = require "stock.center"

local LARGEST_BRICK = 70 -- from its centre to its edge

local targets = {}

---The breakable bricks that reach into a circle, nearest first.
---@param x number
---@param y number
---@param radius number
---@return hb.Brick[]
function targets.within(x, y, radius)
  local found = {}
  for _, brick in ipairs(bricks.near(x, y, math.min(radius + LARGEST_BRICK, 2000))) do
    local bx, by = center(brick)
    local gap = math.sqrt((bx - x) ^ 2 + (by - y) ^ 2) - math.min(brick.w, brick.h) / 2
    if brick.breakable and gap <= radius then found[#found + 1] = { brick = brick, gap = gap } end
  end
  table.sort(found, function(a, b) return a.gap < b.gap end)
  for place, entry in ipairs(found) do
    found[place] = entry.brick
  end
  return found
end

---Damages a brick, and tells which effect did it.
---@param brick hb.Brick
---@param damage number
---@param by "blast"|"zap"|"darts"|"venom"
function targets.strike(brick, damage, by)
  local x, y = center(brick)
  brick:damage(damage)
  game.emit("struck", { by = by, brick = brick, x = x, y = y, broke = not brick.alive })
end

---A brick's middle, as the data of an event.
---@param brick hb.Brick
---@return table
function targets.place(brick)
  local x, y = center(brick)
  return { x = x, y = y }
end

return targets
