-- Where the slingshot stands, and how its shots fly. An elevation is in degrees above the horizon, and a power goes
-- from 0 to 1.
local animals = require "animals"

local shot = { x = 160, y = 480, GROUND = 580, PULL = 110, LOWEST = -20, HIGHEST = 72, WEAKEST = 0.2, SPEED = 900 }

---The fields of a ball, for `balls.add` and `balls.trace`.
---@param name string an animal
---@param elevation number
---@param power number
---@return hb.NewBall
function shot.ball(name, elevation, power)
  local animal = animals[name]
  return {
    x = shot.x, y = shot.y, angle = -elevation, speed = shot.SPEED * power,
    radius = animal.radius, mass = animal.mass, color = animal.color, state = { animal = name },
  }
end

---How far the pouch lies from its place of rest.
---@param elevation number
---@param power number
---@return number dx
---@return number dy
function shot.pull(elevation, power)
  local angle, length = math.rad(elevation), shot.PULL * power
  return -length * math.cos(angle), length * math.sin(angle)
end

return shot
