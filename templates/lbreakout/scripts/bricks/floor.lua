-- What the shield lays along the bottom row. It stays solid while it fades.
local bonuses = require "bonuses"

local FADE = 1

return Brick {
  breakable = false, points = 0, color = require("palette").teal,
  on_tick = function(self, dt)
    local alpha = bonuses.is_on("shield") and 1 or self.alpha - dt / FADE
    if alpha <= 0 then return self:remove() end
    if alpha ~= self.alpha then self.alpha = alpha end
  end,
}
