-- The dock: a hole that swallows a ball, and kicks it out again toward the flippers.
local ink = require "ink"
local machine = require "machine"

return Brick {
  shape = "circle", w = 14, h = 14, solid = false, breakable = false, visible = false,
  state = { busy = false },
  sequences = {
    hold = {
      1.3,
      function(self)
        self.state.captive:remove()
        self.state.captive = nil
        machine.kick(balls.add { x = self.x, y = self.y, speed = 0 }, 73, 380)
        sound.play("coil", { pitch = 0.8 })
      end,
      0.3,
      function(self) self.state.busy = false end,
    },
  },
  on_hit = function(self, ball)
    if not ball or self.state.busy then return end
    local captive = sprites.add { kind = "docked", x = ball.x, y = ball.y }
    tween(captive, 0.25, { x = self.x, y = self.y, scale = 0.8 }, "out_back")
    self.state.busy, self.state.captive = true, captive
    ball:remove()
    sound.play("drop", { pitch = 0.6 })
    game.add_score(2500)
    game.emit("dock")
    sequence.start(self, "hold")
  end,
  on_draw = function(self)
    draw.circle { x = self.x, y = self.y, radius = 17, color = ink.steel, layer = ink.layer.parts }
    draw.circle { x = self.x, y = self.y, radius = 14, color = "black", layer = ink.layer.parts }
  end,
}
