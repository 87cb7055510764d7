-- Additive light from the ball and from breaking bricks. A level asks for it with `flash` and `draw`.
local light = {}

local BALL_RADIUS, BALL_COLOR = 120, "#423e34"
local FLASH_SECONDS, MOST_FLASHES = 0.3, 6

---Lights up the place of a broken brick. It is a level's `on_brick_break`.
---@param self table
---@param brick hb.Brick
function light.flash(self, brick)
  local x, y, color = brick.x, brick.y, brick.color
  self.flashes = self.flashes or {}
  table.insert(self.flashes, 1, { x = x, y = y, color = color, ends = game.time + FLASH_SECONDS })
  -- A chain of bombs would otherwise add up to white.
  self.flashes[MOST_FLASHES + 1] = nil
  fx.burst { x = x, y = y, w = brick.w, color = color, count = 6, size = 3, speed = 130, gravity = 60, glow = true }
end

---@param self table
function light.draw_flashes(self)
  if not self.flashes then return end
  local now = game.time
  for _, flash in ipairs(self.flashes) do
    local left = (flash.ends - now) / FLASH_SECONDS
    if left <= 0 then return end
    -- A flash lies behind the ball, which it would otherwise hide.
    draw.circle {
      x = flash.x, y = flash.y, radius = 140 - 40 * left, color = flash.color, alpha = 0.6 * left, glow = true,
      layer = -1,
    }
  end
end

---Draws the flashes and the light of the oldest ball. It is a level's `on_draw`, or a part of it.
---@param self table
function light.draw(self)
  -- The other balls keep the engine's small glow, so that a multiball neither washes out the bricks nor costs more.
  local ball = balls.all()[1]
  if ball then
    draw.circle { x = ball.x, y = ball.y, radius = BALL_RADIUS, color = BALL_COLOR, glow = true, follow = ball }
  end
  light.draw_flashes(self)
end

return light
