-- `x`, `y` and `z`: heals a hit point whenever it is left alone for some seconds.
local limits = require "limits"

local NEXT_HEAL = 4

--- Starts the wait afresh. A timer costs nothing until it is due, and a level may have hundreds of these bricks.
---@param self hb.Brick
---@param seconds number
local function heal_after(self, seconds)
  local state = self.state
  local wait = state.wait + 1
  state.wait, state.hp = wait, self.hp
  if self.hp >= self.max_hp then return end
  after(seconds, function()
    if not self.alive or self.state.wait ~= wait then return end
    self.hp = math.min(self.hp + 1, self.max_hp)
    fx.ring { x = self.x, y = self.y, radius = 14, color = self.color }
    heal_after(self, NEXT_HEAL)
  end)
end

return Brick {
  label = "✚", hp = 3, max_hp = 3, points = 600, color = "#8fe0b0",
  state = { wait = 0 },
  on_start = function(self) heal_after(self, limits().first_heal) end,
  on_hit = function(self)
    -- A weak ball may have done no damage.
    if self.alive and self.hp ~= self.state.hp then heal_after(self, limits().first_heal) end
  end,
}
