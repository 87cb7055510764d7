-- `W`: some of a ball's hits do no damage.
local halo = require "halo"
local palette = require "palette"
local rivals = require "stock.rivals"

local DUD_CHANCE = 0.4

return Powerup {
  label = "○", color = palette.red, bad = true, duration = 10, stack = "extend",
  modify = { damage = 0 },
  on_start = function()
    rivals.replace("weak_ball", "energy_ball", "explosive_ball")
  end,
  on_brick_hit = function(_, brick, ball)
    if ball and brick.breakable and math.random() >= DUD_CHANCE then brick:damage(1) end
  end,
  on_draw = function() halo(palette.steel) end,
}
