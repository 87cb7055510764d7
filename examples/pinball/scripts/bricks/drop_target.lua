-- A drop target. A hit sinks it into the table, where it stays until the event "raise_targets".
local ink = require "ink"

---@param self hb.Brick
---@return boolean
local function is_clear(self)
  for _, ball in ipairs(balls.all()) do
    if math.abs(ball.x - self.x) < 30 and math.abs(ball.y - self.y) < 30 then return false end
  end
  return true
end

return Brick {
  w = 22, h = 12, breakable = false, visible = false, bounciness = 0.3,
  state = { place = 1 },
  sequences = {
    rise = { { wait_for = is_clear }, function(self) self.solid = true end },
  },
  on_hit = function(self)
    if not self.solid then return end
    self.solid = false
    sound.play("drop")
    game.add_score(1000)
    game.emit("target_dropped", self.state.place)
  end,
  on_event = function(self, name)
    if name == "raise_targets" then sequence.start(self, "rise") end
  end,
  on_draw = function(self)
    local x, y = self.x, self.y
    draw.rect { x = x, y = y, w = self.w, h = 8, color = "black", layer = ink.layer.parts }
    if not self.solid then return end
    draw.rect { x = x, y = y - 1, w = 20, h = 15, radius = 3, color = ink.gold, fade_to = ink.amber }
  end,
}
