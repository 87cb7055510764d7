-- "venom" poisons the bricks in a circle. A brick's `state.venom` is the bites that it has yet to take.
local center = require "stock.center"
local colors = require "colors"
local targets = require "targets"

local BITES = 3

---@param self table
---@param cloud table
local function spread(self, cloud)
  for _, brick in ipairs(targets.within(cloud.x, cloud.y, cloud.radius)) do
    if not brick.state.venom then self.sick[#self.sick + 1] = brick end
    brick.state.venom = BITES
  end
  fx.burst { x = cloud.x, y = cloud.y, color = colors.venom, count = 8, speed = 90, gravity = -120, glow = true }
end

return Rule {
  state = { sick = {} },
  interval = 1.5,
  on_stop = function(self) self.sick = {} end,
  on_event = function(self, name, cloud)
    if name ~= "venom" then return end
    cloud.radius = cloud.radius or 42
    after(0, function() spread(self, cloud) end)
  end,
  on_interval = function(self)
    local still_sick = {}
    for _, brick in ipairs(self.sick) do
      if brick.alive and brick.state.venom > 0 then
        brick.state.venom, still_sick[#still_sick + 1] = brick.state.venom - 1, brick
        targets.strike(brick, 1, "venom")
      elseif brick.alive then
        brick.state.venom = nil
      end
    end
    self.sick = still_sick
  end,
  on_draw = function(self)
    for _, brick in ipairs(self.sick) do
      if brick.alive then
        local x, y = center(brick)
        draw.circle { x = x, y = y, radius = 32, color = colors.venom, glow = true }
        draw.circle { x = x, y = y - game.time * 14 % 12, radius = 4, color = colors.venom, outline = 1.5 }
      end
    end
  end,
}
