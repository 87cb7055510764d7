-- `+`: a wider paddle, for this life and level.
local limits = require "limits"

return Powerup {
  label = "◀ ▶", color = require("palette").green,
  on_start = function() paddle.w = math.min(paddle.w + 18, limits().widest) end,
}
