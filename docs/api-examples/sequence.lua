-- levels/08_alarm.lua
-- The paddle is calm until three bricks are left, and then it flashes.
local function paint(color) return function() paddle.color = color end end
return Level {
  map = "rrrrrrrr",
  sequences = {
    start = { paint "skyblue" },
    alarm = { paint "red", 0.25, paint "white", 0.25, "alarm" },
  },
  on_brick_break = function(self)
    if bricks.remaining() <= 3 and sequence.name(self) ~= "alarm" then sequence.start(self, "alarm") end
  end,
}
