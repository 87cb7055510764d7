---The middle of a brick's shape, which is not its `x, y` if it has a `pivot`.
---@param brick hb.Brick
---@return number x
---@return number y
return function(brick)
  local x, y = table.unpack(brick.pivot)
  local cos, sin = math.cos(math.rad(brick.angle)), math.sin(math.rad(brick.angle))
  return brick.x - x * cos + y * sin, brick.y - x * sin - y * cos
end
