-- What `powerups.drop` makes. It falls toward the paddle in `state.toward`, or else the first. Any can catch it.
local sides = require "stock.sides"

return Sprite {
  shape = "capsule", w = 40, h = 20, vy = 140,
  on_start = function(self)
    local toward = self.state.toward
    sides.turn_velocity(self, toward and toward.alive and toward or paddles.all()[1] or paddle)
  end,
  on_tick = function(self)
    if sides.has_left(self, self.h) then self:remove() end
  end,
  on_touch = function(self, other)
    if other.type ~= "paddle" or not self.powerup then return end
    sides.grant(self.powerup, other)
    fx.ring { x = self.x, y = self.y, color = self.color }
    fx.text { x = self.x, y = self.y - 24, text = (self.powerup:gsub("_", " ")), color = self.color }
    self:remove()
  end,
}
