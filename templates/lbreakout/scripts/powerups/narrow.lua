-- `-`: a narrower paddle, for this life and level.
local limits = require "limits"

return Powerup {
  label = "▶◀", color = require("palette").red, bad = true,
  on_start = function() paddle.w = math.max(paddle.w - 18, limits().narrowest) end,
}
