-- `w`: a floor along the bottom row. It removes itself: see bricks/floor.lua.
return Powerup {
  label = "▂▂", color = require("palette").teal, duration = 10, stack = "extend",
  on_start = function()
    local x, y = game.width / 2, game.height - 10
    if not bricks.at(x, y) then bricks.add { kind = "floor", x = x, y = y, w = game.width - 80, h = 20 } end
  end,
}
