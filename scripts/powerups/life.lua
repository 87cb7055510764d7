-- One more life.
return Powerup {
  label = "♥", color = require("palette").pink, weight = 0.5,
  on_start = function() game.lives = game.lives + 1 end,
}
