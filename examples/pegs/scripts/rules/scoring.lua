-- The nth peg of a shot pays n times its points. A long shot earns a ball, and spare balls pay at the end.
local center = require "stock.center"

local LONG_SHOT, SPARE_BALL = 20, 1000

return Rule {
  state = { streak = 0, bonus = 0 },
  on_event = function(self, name, brick)
    if name == "fired" then
      self.streak = 0
    elseif name == "lit" then
      self.streak = self.streak + 1
      local x, y = center(brick)
      local points = game.add_score(brick.points * self.streak, brick)
      fx.text { x = x, y = y - 16, text = points, size = 11, color = brick.state.color }
      if self.streak == LONG_SHOT then
        game.lives = game.lives + 1
        game.emit("gift", LONG_SHOT .. " pegs: free ball!")
      end
    elseif name == "board_done" then
      self.bonus = game.add_score(game.lives * SPARE_BALL)
    end
  end,
}
