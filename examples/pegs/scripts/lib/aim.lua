-- Where the cannon stands, and where its shots go.
local aim = { x = 400, y = 66, MIN = -10, MAX = 190 }

-- These are the `ball` setting's.
local SPEED, GRAVITY = 460, 520

---The angle at which a ball falls through a point, or comes closest to it.
---@param x number
---@param y number
---@return number
function aim.through(x, y)
  local dx, dy, square = x - aim.x, y - aim.y, SPEED * SPEED
  local root = math.sqrt(math.max(square * square - GRAVITY * (GRAVITY * dx * dx - 2 * dy * square), 0))
  -- Nothing above the cannon is in reach, so the shot is as high as it goes.
  if dy <= 0 then return dx < 0 and aim.MAX or aim.MIN end
  local dip = math.max(math.deg(math.atan(root - square, GRAVITY * math.abs(dx))), aim.MIN)
  return dx < 0 and 180 - dip or dip
end

---The path of a shot.
---@param angle number
---@param seconds number
---@return hb.Point[]
function aim.trace(angle, seconds) return balls.trace({ x = aim.x, y = aim.y, angle = angle }, seconds) end

return aim
