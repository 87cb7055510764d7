-- A target that stays standing, and reports each hit.
local ink = require "ink"

return Brick {
  shape = "capsule", w = 32, h = 8, color = ink.green, breakable = false, bounciness = 0.5,
  state = { place = 1 },
  on_hit = function(self)
    sound.play("click")
    game.add_score(750)
    game.emit("standup", self.state.place)
    self.color = "white"
    tween(self, 0.3, { color = ink.green })
  end,
}
