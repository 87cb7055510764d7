local limits = require "limits"
local palette = require "palette"

--- Makes a bonus that pays points.
---@param points integer
---@param label string
return function(points, label)
  return Powerup {
    label = label, color = palette.yellow,
    on_start = function() game.add_score(points * limits().score) end,
  }
end
