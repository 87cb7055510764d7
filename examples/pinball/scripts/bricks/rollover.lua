-- A wire switch in the floor of a lane. It is not solid: a ball passes over it, and it emits the event in `name`.
local ink = require "ink"

return Brick {
  w = 4, h = 24, solid = false, breakable = false, visible = false,
  state = { name = "inlane", place = 1 },
  on_hit = function(self, ball)
    if not ball then return end
    sound.play("click", { volume = 0.5 })
    game.add_score(250)
    game.emit(self.state.name, { place = self.state.place, ball = ball })
  end,
  on_draw = function(self)
    draw.rect { x = self.x, y = self.y, w = 7, h = 32, radius = 3, color = "black", layer = ink.layer.parts }
    draw.rect { x = self.x, y = self.y, w = 2, h = 26, color = ink.chrome, layer = ink.layer.parts }
  end,
}
