-- `<`: while it lasts, the `pace` rule keeps the balls at their starting speed.
return Powerup {
  label = "◀◀", color = require("palette").teal, duration = 20, stack = "extend",
  on_start = function() powerups.stop("fast") end,
}
