-- `b`: one more ball, from the middle of the paddle.
local aim = require "aim"

return Powerup {
  label = "+●", color = require("palette").blue,
  on_start = function() balls.add({ held = true }):launch(aim.upward()) end,
}
