-- `*`: a ball breaks a brick in one hit, and the brick explodes.
local cells = require "cells"
local halo = require "halo"
local palette = require "palette"
local rivals = require "stock.rivals"

return Powerup {
  label = "✹", color = palette.orange, duration = 10, stack = "extend",
  modify = { damage = 1000 },
  on_start = function()
    rivals.replace("explosive_ball", "energy_ball", "weak_ball")
  end,
  on_brick_break = function(_, brick, ball)
    -- A bomb explodes by itself.
    if ball and brick.kind ~= "bomb" then cells.explode(brick) end
  end,
  on_draw = function() halo(palette.orange) end,
}
