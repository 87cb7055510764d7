-- A ball on the wire, above all that it could hit. At the wire's end it drops off, and is a ball again.
local ink = require "ink"
local layout = require "layout"
local paths = require "paths"

local COASTING_SPEED = 420

return Sprite {
  w = 24, h = 24, image = "ball", scale = 1.15, layer = ink.layer.wire + 1,
  state = { distance = 0, speed = COASTING_SPEED },
  on_tick = function(self, dt)
    local state = self.state
    state.speed = state.speed + (COASTING_SPEED - state.speed) * 3 * dt
    state.distance = state.distance + state.speed * dt
    local x, y = paths.along(layout.wire, state.distance)
    if x and y then
      self.x, self.y = x, y
      return
    end
    balls.add { x = self.x, y = self.y, angle = 90, speed = 60 }
    sound.play("rubber", { volume = 0.6 })
    self:remove()
  end,
}
