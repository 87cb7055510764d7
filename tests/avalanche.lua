-- Enough bodies that the desktop shares their steps among threads, with every kind of shape, joint and contact.
local SHAPES = {
  { w = 14, h = 10 },
  { shape = "circle", w = 13, h = 13 },
  { vertices = { { -7, -6 }, { 0, -1 }, { 7, -6 }, { 0, 7 } } },
}
local JOINTS = { "hinge", "weld", "rod", "rope", "spring" }

return Level {
  width = 2000, height = 700, rules = {}, floor = true, state = { impacts = 0 },
  ball = { gravity = 800, bounciness = 0.3, friction = 0.5, collides = true, radius = 6 },
  build = function()
    bricks.add { x = 1000, y = 650, w = 90, h = 10, spin = 120, breakable = false }
    local last
    for index = 0, 2999 do
      local x, y = 20 + index % 120 * 16.4 + math.random(), 590 - index // 120 * 16
      if index % 10 == 9 then
        balls.add { x = x, y = y, speed = 0 }
      else
        local spec = { x = x, y = y, dynamic = true, breakable = false }
        for key, value in pairs(SHAPES[math.random(#SHAPES)]) do spec[key] = value end
        local brick = bricks.add(spec)
        if index % 5 == 1 then
          joints.add { type = JOINTS[math.random(#JOINTS)], a = brick, b = last, breaks_at = 300000 }
        end
        last = brick
      end
    end
  end,
  on_tick = function()
    if game.tick % 40 ~= 0 then return end
    for index, brick in ipairs(bricks.all()) do
      if index % 97 == 0 then brick:remove() elseif index % 23 == 0 then brick.vy = -math.random(3000) end
    end
  end,
  -- The order of the impacts goes into the hash too.
  on_brick_impact = function(self, brick, _, speed)
    self.impacts = self.impacts * 0.999 + brick.x + speed
  end,
}
