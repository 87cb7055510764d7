-- A gift: it lights the pegs around it.
local center = require "stock.center"
local colors = require "colors"
local peg = require "peg"

local REACH = 85

return peg.kind({ color = colors.gift, label = "!", points = 20 }, function(self)
  local x, y = center(self)
  for _, near in ipairs(bricks.near(x, y, REACH)) do peg.light(near) end
  fx.ring { x = x, y = y, radius = REACH, color = colors.gift }
  fx.shake(5)
  game.emit("gift", "Blast!")
end)
