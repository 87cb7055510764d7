local colors = require "colors"

return Powerup {
  label = "Salt Water", color = colors.zap, image = { file = "icons/salt_water", smooth = true },
  lasts = "game",
  data = { text = "Lightning jumps to two more bricks, and deals 1 more damage." },
  on_event = function(_, name, zap)
    if name == "zap" then zap.jumps, zap.damage = zap.jumps + 2, zap.damage + 1 end
  end,
}
