-- What the two magnets share.
local palette = require "palette"

local SPEED = 50
local NEVER_PULLED = { reset = true, more_time = true, surprise = true }

local magnet = {}

--- Moves the good or the bad capsules toward the paddle.
---@param is_bad table<string, boolean> by name
---@param pulls_bad boolean
---@param dt number
function magnet.pull(is_bad, pulls_bad, dt)
  for _, capsule in ipairs(sprites.all("capsule")) do
    local name = capsule.powerup
    if is_bad[name] == pulls_bad and not NEVER_PULLED[name] then
      capsule.x = capsule.x + math.max(-SPEED * dt, math.min(SPEED * dt, paddle.x - capsule.x))
    end
  end
end

---@param pulls_bad boolean
function magnet.draw(pulls_bad)
  local color = pulls_bad and palette.red or palette.green
  draw.circle { x = paddle.x, y = paddle.y, radius = paddle.w * 0.7, glow = true, color = color, follow = paddle }
end

return magnet
