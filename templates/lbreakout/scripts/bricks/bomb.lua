-- `*`: takes its neighbours with it. Bombs that touch go off in a chain.
local cells = require "cells"

return Brick {
  label = "✹", points = 200, color = "#ff6a3d",
  on_break = function(self) cells.explode(self) end,
}
