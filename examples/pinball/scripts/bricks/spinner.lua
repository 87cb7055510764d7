-- A plate across an orbit. A passing ball sets it spinning, and each half turn scores.
local ink = require "ink"

return Brick {
  w = 40, h = 4, solid = false, breakable = false, visible = false,
  state = { half_turns = 0, rate = 0 },
  on_hit = function(self, ball)
    if not ball then return end
    self.state.rate = ball.speed / 45
    tween(self.state, 1.8, { rate = 0 }, "out_quad")
    if ball.vy < 0 then game.emit("orbit") end
  end,
  on_tick = function(self, dt)
    local state = self.state
    state.half_turns = state.half_turns + state.rate * dt
    if state.half_turns < 1 then return end
    state.half_turns = state.half_turns - 1
    game.add_score(100)
    sound.play("click", { pitch = 1.5, volume = 0.4 })
  end,
  on_draw = function(self)
    local height = 3 + 17 * math.abs(math.cos(self.state.half_turns * math.pi))
    draw.rect { x = self.x, y = self.y, w = 52, h = 2, color = ink.chrome }
    draw.rect { x = self.x, y = self.y, w = 32, h = height, radius = 2, color = ink.chrome, fade_to = ink.pink }
  end,
}
