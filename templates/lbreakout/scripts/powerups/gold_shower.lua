-- `g`: while it lasts, the `drops` rule gives 1,000 points to each brick without a bonus.
return Powerup { label = "$$", color = require("palette").yellow, duration = 20, stack = "extend" }
