-- Places and directions as a paddle sees them, whichever edge it guards.
local AWAY = { bottom = { 0, -1, -90 }, top = { 0, 1, 90 }, left = { 1, 0, 0 }, right = { -1, 0, 180 } }

local sides = {}

---Straight away from a paddle's edge.
---@param from hb.Paddle
---@return number x
---@return number y
---@return number degrees
function sides.away(from)
  local away = AWAY[from.side]
  return away[1], away[2], away[3]
end

---@param from hb.Paddle
---@param along number pixels from its centre, along its edge
---@param ahead number pixels into the field
---@return number x
---@return number y
function sides.point(from, along, ahead)
  local x, y = sides.away(from)
  return from.x + along * math.abs(y) + ahead * x, from.y + along * math.abs(x) + ahead * y
end

---Turns a sprite that was made for a paddle at the bottom.
---@param sprite hb.Sprite
---@param owner hb.Paddle
function sides.turn_velocity(sprite, owner)
  if owner.side == "bottom" then return end
  local x, y = sides.away(owner)
  sprite.vx, sprite.vy = -sprite.vy * x, -sprite.vy * y
end

---Whether a sprite has left the field for good.
---@param sprite hb.Sprite
---@param margin number
---@return boolean
function sides.has_left(sprite, margin)
  local x, y, vx, vy = sprite.x, sprite.y, sprite.vx, sprite.vy
  if y > game.height + margin then return vy >= 0 end
  local is_gone = y < -margin and vy < 0 or vy == 0 and (x > game.width + margin and vx > 0 or x < -margin and vx < 0)
  return is_gone and sprite.gravity == 0
end

---The paddles that a power-up acts on.
---@param powerup table the `self` of its handlers
---@return hb.Paddle[]
function sides.paddles_of(powerup)
  local own = powerups.paddle(powerup)
  if own then return own.alive and { own } or {} end
  return paddles.count() > 0 and paddles.all() or { paddle }
end

---Starts a power-up that a paddle has caught. Among several paddles it is the catcher's own.
---@param name string
---@param catcher hb.Paddle
function sides.grant(name, catcher) powerups.grant(name, paddles.count() > 1 and catcher or nil) end

---Whether a player's fire is meant for a paddle.
---@param owner hb.Paddle
---@param player integer
---@return boolean
function sides.obeys(owner, player) return not owner.player or owner.player == player end

return sides
