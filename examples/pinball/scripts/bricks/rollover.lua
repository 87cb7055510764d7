-- A wire switch in the floor of a lane. It is not solid: a ball passes over it, and it emits the event in `name`.
return Brick {
  w = 6, h = 28, image = "switch", solid = false, breakable = false,
  state = { name = "inlane", place = 1 },
  on_hit = function(self, ball)
    if not ball then return end
    sound.play("click", { volume = 0.5 })
    game.add_score(250)
    game.emit(self.state.name, { place = self.state.place, ball = ball })
  end,
}
