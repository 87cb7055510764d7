-- "pearls" lets some fall, and so does every sixth brick.
local targets = require "targets"

local BRICKS_PER_PEARL = 6

---@param spill table
local function drop(spill)
  for place = 1, spill.count do
    sprites.add { kind = "pearl", x = spill.x, y = spill.y, vx = 22 * (place - (spill.count + 1) / 2) }
  end
end

return Rule {
  state = { broken = 0 },
  on_brick_break = function(self, brick)
    self.broken = self.broken + 1
    if self.broken % BRICKS_PER_PEARL > 0 then return end
    local spill = targets.place(brick)
    spill.count = 1
    game.emit("pearls", spill)
  end,
  on_event = function(_, name, spill)
    if name ~= "pearls" then return end
    spill.count = spill.count or 4
    after(0, function() drop(spill) end)
  end,
}
