-- `}`: good bonuses drift toward the paddle.
local bonuses = require "bonuses"
local magnet = require "magnet"
local rivals = require "stock.rivals"

return Powerup {
  label = "∪+", color = require("palette").green, duration = 20, stack = "extend",
  on_start = function(self)
    self.is_bad = bonuses.bad()
    rivals.replace("good_magnet", "bad_magnet")
  end,
  on_tick = function(self, dt) magnet.pull(self.is_bad, false, dt) end,
  on_draw = function() magnet.draw(false) end,
}
