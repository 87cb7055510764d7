-- `!`: ends every timed bonus, good or bad.
return Powerup {
  label = "✖", color = require("palette").red, bad = true,
  on_start = function()
    for _, active in ipairs(powerups.all()) do
      powerups.stop(active.name)
    end
  end,
}
