-- The cells around a brick, and the blast that empties them.
local palette = require "palette"

local FUSE = 0.15

local cells = {}

---@param brick hb.Brick
---@return hb.Cell[] cells the eight next to it
function cells.around(brick)
  local found, x, y, w, h = {}, brick.x, brick.y, brick.w, brick.h
  for row = -1, 1 do
    for col = -1, 1 do
      if row ~= 0 or col ~= 0 then found[#found + 1] = { x = x + col * w, y = y + row * h, w = w, h = h } end
    end
  end
  return found
end

--- After a moment, breaks the bricks around this one that must be cleared, whatever their hit points.
---@param brick hb.Brick
function cells.explode(brick)
  local around = cells.around(brick)
  after(FUSE, function()
    for _, cell in ipairs(around) do
      local victim = bricks.at(cell.x, cell.y)
      if victim and victim.required then victim:destroy() end
    end
  end)
  fx.ring { x = brick.x, y = brick.y, radius = 60, color = palette.orange }
  fx.burst { x = brick.x, y = brick.y, color = palette.orange, count = 16, speed = 260, size = 7, glow = true }
  fx.shake(3)
  sound.tone { freq = 900, to = 60, duration = 0.3, wave = "noise", volume = 0.3 }
end

return cells
