-- "minnow" frees another ball.
local colors = require "colors"

local MOST_BALLS = 8

---@param spawn table
local function hatch(spawn)
  if balls.count() == 0 or balls.count() >= MOST_BALLS then return end
  balls.add { x = spawn.x, y = spawn.y, angle = -90 + math.random(-50, 50), color = colors.minnow }
  fx.ring { x = spawn.x, y = spawn.y, radius = 30, color = colors.minnow }
  sound.tone { freq = 400, to = 1100, duration = 0.12, wave = "sine", volume = 0.3 }
end

return Rule {
  on_event = function(_, name, spawn)
    if name == "minnow" then after(0, function() hatch(spawn) end) end
  end,
}
