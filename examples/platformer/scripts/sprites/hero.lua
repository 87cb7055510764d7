-- The fox: left and right run, up jumps, fire shoots.
local physics = require "physics"

local RUN, JUMP, SHORT_JUMP, FASTEST_FALL, RELOAD, BOLT_SPEED = 270, 780, 380, 900, 0.28, 720
local POSES = {
  stand = { file = "hero.png", frames = 8, first = 1, last = 2, fps = 3 },
  run = { file = "hero.png", frames = 8, first = 3, last = 6, fps = 12 },
  rise = { file = "hero.png", frames = 8, first = 7 },
  fall = { file = "hero.png", frames = 8, first = 8 },
}

---@param self hb.Sprite
local function shoot(self)
  local way = self.flip and -1 or 1
  sprites.add { kind = "bolt", x = self.x + way * 24, y = self.y + 8, vx = way * BOLT_SPEED, flip = self.flip }
  sound.tone { freq = 1100, to = 420, duration = 0.08, wave = "square", volume = 0.08 }
  self.state.reload = RELOAD
end

return Sprite {
  image = POSES.stand, w = 48, h = 48, gravity = physics.GRAVITY, layer = 2,
  state = { trophies = 0, reload = 0 },
  on_tick = function(self, dt)
    local way = (input.down("right") and 1 or 0) - (input.down("left") and 1 or 0)
    self.vx = way * RUN
    if way ~= 0 then self.flip = way < 0 end
    physics.keep_inside(self)

    local is_standing = physics.land(self)
    if is_standing and input.down("up") then
      self.vy = -JUMP
      fx.burst { x = self.x, y = self.y + 24, color = "wheat", count = 5, speed = 80, life = 0.3 }
      sound.tone { freq = 260, to = 560, duration = 0.12, volume = 0.3 }
    end
    -- Letting go of the key cuts the jump short.
    self.vy = math.max(input.down("up") and -JUMP or -SHORT_JUMP, math.min(self.vy, FASTEST_FALL))

    self.state.reload = self.state.reload - dt
    if input.down("fire") and self.state.reload <= 0 then shoot(self) end

    if is_standing then
      self.image = way == 0 and POSES.stand or POSES.run
    else
      self.image = self.vy < 0 and POSES.rise or POSES.fall
    end
  end,
}
