-- `l`: one more life, up to the difficulty's limit.
local limits = require "limits"

return Powerup {
  label = "♥", color = require("palette").pink,
  on_start = function()
    if game.lives < limits().most_lives then game.lives = game.lives + 1 end
  end,
}
