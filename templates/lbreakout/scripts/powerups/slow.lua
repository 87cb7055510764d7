-- `<`: while it lasts, the `pace` rule keeps the balls at their starting speed.
local rivals = require "stock.rivals"

return Powerup {
  label = "◀◀", color = require("palette").teal, duration = 20, stack = "extend",
  on_start = function() rivals.replace("slow", "fast") end,
}
