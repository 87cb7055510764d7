-- A one-way gate. It lets balls through from below, which at angle 0 is the bottom, and is a wall from above.
local audio = require "audio"
local ink = require "ink"
local paths = require "paths"

---@param self hb.Brick
---@param ball hb.Ball
---@return boolean
local function is_pushed_open(self, ball)
  local along, above = paths.seen_from(self, ball.x, ball.y)
  return above < ball.radius and above > -45 and math.abs(along) < self.w / 2 + ball.radius
end

return Brick {
  shape = "capsule", breakable = false, visible = false, bounciness = 0.3,
  on_tick = function(self)
    local open = false
    for _, ball in ipairs(balls.all()) do open = open or is_pushed_open(self, ball) end
    self.solid = not open
  end,
  on_hit = function(_, ball)
    if ball then audio.knock("click", ball.speed) end
  end,
  on_draw = function(self)
    local angle = self.angle - (self.solid and 0 or 35)
    draw.rect { x = self.x, y = self.y, w = self.w, h = 3, angle = angle, color = ink.gold }
  end,
}
