-- `>`: while it lasts, the `pace` rule keeps the balls at top speed.
local rivals = require "stock.rivals"

return Powerup {
  label = "⚡", color = require("palette").red, bad = true, duration = 20, stack = "extend",
  on_start = function() rivals.replace("fast", "slow") end,
}
