-- What all dynamic bricks share: they take damage by the speed of an impact, and by the mass of what they meet.

---@class Material
---@field density number the mass of 100 square pixels
---@field safe_speed number an impact up to this speed does no damage

-- An impact by this mass deals 1 damage for each 100 px/s above the safe speed. The ground counts as this mass.
local USUAL_MASS = 24

---Makes a kind of brick.
---@param material Material
---@param fields table those of a brick
---@return table
return function(material, fields)
  fields.dynamic, fields.required = true, fields.required or false
  fields.on_start = function(self) self.mass = material.density * self.w * self.h / 100 end
  -- A ball's own point of damage would let a gentle touch break glass.
  fields.adjust_damage = function(_, amount, _, ball) return ball and 0 or amount end
  fields.on_impact = function(self, other, speed)
    if speed <= material.safe_speed then return end
    local moves = other and (other.type == "ball" or other.dynamic)
    local weight = moves and math.sqrt(other.mass / USUAL_MASS) or 1
    self:damage(weight * (speed - material.safe_speed) / 100)
  end
  return Brick(fields)
end
