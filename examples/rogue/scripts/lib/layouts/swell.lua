-- Bands of tiles that follow a wave, and heave.
local Plan = require "plan"

local TILES = 13

return {
  name = "Rolling Swell",
  draw = function(plan, dice)
    local height, wavelength = dice:sign() * dice:roll(22, 30), dice:roll(330, 480)
    for tile = 1, TILES do
      local across = 57 * (tile - (TILES + 1) / 2)
      local phase = 2 * math.pi * across / wavelength
      local slope = math.deg(math.atan(-height * math.sin(phase) * 2 * math.pi / wavelength))
      local sway = { y = 9, period = 3.5, lag = tile / TILES }
      for band = 1, 5 do
        local x, y = Plan.MIDDLE + across, 76 + 48 * band + height * math.cos(phase)
        local look = { shade = 6 - band, hard = band == 2, sway = sway }
        if band == 1 then
          plan:circle(x, y, 26, look)
        else
          plan:rect(x, y, 50, 24, slope, look)
        end
      end
    end
  end,
}
