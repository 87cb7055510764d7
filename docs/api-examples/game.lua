-- levels/02_sprint.lua
-- Every brick pays a bonus, and the tenth one earns a life and ends the level.
return Level {
  map = "rrrrrrrr\nyyyyyyyy",
  state = { broken = 0 },
  on_brick_break = function(self, brick)
    self.broken = self.broken + 1
    game.add_score(5, brick)
    if self.broken == 10 then
      game.lives = game.lives + 1
      game.next_level()
    end
  end,
}
