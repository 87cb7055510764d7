-- Lays `orbiting` bricks out in a circle.

---@class Ring
---@field x number the centre
---@field y number
---@field radius number
---@field count integer
---@field speed number degrees a second, clockwise
---@field color hb.Color
---@field hp? integer
---@field required? boolean

---@param ring Ring
return function(ring)
  for place = 1, ring.count do
    local angle = 360 * place / ring.count
    bricks.add {
      kind = "orbiting", w = 26, h = 26, color = ring.color, hp = ring.hp, required = ring.required,
      x = ring.x + ring.radius * math.cos(math.rad(angle)),
      y = ring.y + ring.radius * math.sin(math.rad(angle)),
      state = { x = ring.x, y = ring.y, speed = ring.speed },
    }
  end
end
