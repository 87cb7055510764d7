-- Makes a kind of item, which hops out of an enemy, lies for a while and blinks before it goes.
local physics = require "physics"

local LIFE, WARNING = 12, 3

---@param file string a sheet of four frames
---@param points integer
---@param on_collect fun(hero: hb.Sprite)
return function(file, points, on_collect)
  return Sprite {
    image = { file = file, frames = 4, fps = 6 }, w = 36, h = 36, vy = -420, gravity = physics.GRAVITY,
    state = { left = LIFE },
    on_tick = function(self, dt)
      physics.keep_inside(self)
      physics.land(self)
      self.state.left = self.state.left - dt
      self.visible = self.state.left > WARNING or self.state.left % 0.2 < 0.12
      if self.state.left <= 0 then self:remove() end
    end,
    on_touch = function(self, other)
      if other.kind ~= "hero" then return end
      on_collect(other --[[@as hb.Sprite]])
      fx.text { x = self.x, y = self.y - 30, text = game.add_score(points), size = 18, color = "gold" }
      fx.burst { x = self.x, y = self.y, color = "gold", glow = true }
      self:remove()
    end,
  }
end
