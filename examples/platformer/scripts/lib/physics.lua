-- What the sprites share: one-way platforms and the side walls.
local physics = { GRAVITY = 2000 }

local GRACE = 15

---Puts a falling sprite on the lowest platform that it touches. Its centre may be GRACE beyond the edge.
---@param sprite hb.Sprite
---@return boolean is_standing
function physics.land(sprite)
  if sprite.vy < 0 then return false end
  local lowest
  for _, platform in ipairs(sprite:touching("platform")) do
    local is_over = math.abs(sprite.x - platform.x) <= platform.w / 2 + GRACE
    if is_over and (not lowest or platform.y > lowest.y) then lowest = platform end
  end
  -- A head that pokes into a platform from below is no landing.
  if not lowest or sprite.y + sprite.h / 2 > lowest.y + lowest.h / 2 then return false end
  sprite.y, sprite.vy = lowest.y - lowest.h / 2 - sprite.h / 2, 0
  return true
end

---@param sprite hb.Sprite
function physics.keep_inside(sprite)
  sprite.x = math.max(sprite.w / 2, math.min(sprite.x, game.width - sprite.w / 2))
end

return physics
