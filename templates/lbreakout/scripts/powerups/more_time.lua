-- `&`: every timed bonus that is running, good or bad, lasts longer.
return Powerup {
  label = "+7s", color = require("palette").purple,
  on_start = function()
    for _, active in ipairs(powerups.all()) do
      powerups.extend(active.name, 7)
    end
  end,
}
