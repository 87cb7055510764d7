-- `{`: bad bonuses drift toward the paddle.
local bonuses = require "bonuses"
local magnet = require "magnet"
local rivals = require "stock.rivals"

return Powerup {
  label = "∪−", color = require("palette").red, bad = true, duration = 20, stack = "extend",
  on_start = function(self)
    self.is_bad = bonuses.bad()
    rivals.replace("bad_magnet", "good_magnet")
  end,
  on_tick = function(self, dt) magnet.pull(self.is_bad, true, dt) end,
  on_draw = function() magnet.draw(true) end,
}
