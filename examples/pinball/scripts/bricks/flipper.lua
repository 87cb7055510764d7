-- A flipper. The script sets its `spin`, the engine turns it about its pivot, and that throws the ball.
local audio = require "audio"
local machine = require "machine"
local paths = require "paths"

local LENGTH, HEEL_RADIUS, TIP_RADIUS = 78, 11, 6
-- `across` is the way to the table's other side.
local SIDES = { left = { down = 30, up = -26, across = 1 }, right = { down = 150, up = 206, across = -1 } }
local COIL, TOP_SPIN, FALL_SPIN = 42000, 1650, 700

-- Rubber yields, which friction alone does not imitate, so that is scripted in two ways. A ball that lands on a raised
-- flipper keeps only this share of its speed, and can be cradled.
local CATCH = 0.62
-- And a shot is mostly turned toward a heading that depends on where the ball lay: from the heel it goes backhand,
-- and from the tip across the table. Without that, nearly all shots would slide off the same way.
local GRIP, HEEL_AIM, TIP_AIM = 0.8, -38, 32

---@return Path
local function outline()
  local tip, heel = {}, {}
  for degrees = -80, 80, 20 do
    local cos, sin = math.cos(math.rad(degrees)), math.sin(math.rad(degrees))
    tip[#tip + 1] = { LENGTH / 2 + TIP_RADIUS * cos, TIP_RADIUS * sin }
    heel[#heel + 1] = { -LENGTH / 2 - HEEL_RADIUS * cos, -HEEL_RADIUS * sin }
  end
  return paths.join(tip, heel)
end

---Notes where each ball first touches the rising flipper, from 0 at the heel to 1 at the tip.
---@param self hb.Brick
local function feel_for_balls(self)
  for _, ball in ipairs(balls.all()) do
    local along, above = paths.seen_from(self, ball.x, ball.y)
    above = above * SIDES[self.state.side].across
    if along > 0 and along < LENGTH and above > 0 and above < ball.radius + HEEL_RADIUS + 1 then
      self.state.struck[ball] = self.state.struck[ball] or along / LENGTH
    end
  end
end

---@param self hb.Brick
local function aim_shots(self)
  for ball, spot in pairs(self.state.struck) do
    if ball.alive and ball.vy < -300 then
      -- A rolling ball gathers speed, so the root gives each heading about the same time.
      local aim = -90 + SIDES[self.state.side].across * (HEEL_AIM + (TIP_AIM - HEEL_AIM) * math.sqrt(spot))
      ball.angle = ball.angle + (aim - ball.angle) * GRIP
    end
  end
  self.state.struck = {}
end

return Brick {
  vertices = outline(), pivot = { -LENGTH / 2, 0 }, image = "flipper", breakable = false, bounciness = 0.25,
  -- Rubber grips better than steel, so a ball rolls down it where it would slide down a rail.
  friction = 3,
  state = { side = "left", raised = false, speed = 0, struck = {} },
  on_tick = function(self, dt)
    local state = self.state
    local raised = machine.is_live() and machine.button_down(state.side)
    if raised ~= state.raised then
      state.raised, state.speed = raised, 0
      sound.play(raised and "flipper_up" or "flipper_down", { volume = 0.7 })
      if raised then game.emit("flip", state.side) end
    end
    state.speed = math.min(state.speed + COIL * dt, raised and TOP_SPIN or FALL_SPIN)
    local to_go = SIDES[state.side][raised and "up" or "down"] - self.angle
    self.spin = math.abs(to_go) < 0.001 and 0 or math.max(-state.speed, math.min(to_go / dt, state.speed))
    if raised and self.spin ~= 0 then
      feel_for_balls(self)
    elseif next(state.struck) then
      aim_shots(self)
    end
  end,
  on_hit = function(self, ball)
    if not ball or self.spin ~= 0 then return end
    audio.knock("rubber", ball.speed)
    if self.state.raised and paths.seen_from(self, ball.x, ball.y) < LENGTH then ball.speed = ball.speed * CATCH end
  end,
}
