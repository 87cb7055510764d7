local colors = require "colors"

return Powerup {
  label = "Corrosion", color = colors.venom, image = { file = "icons/corrosion", smooth = true },
  lasts = "game",
  data = { text = "Poisoned bricks take double damage from everything, poison included." },
  adjust_damage = function(_, amount, brick)
    if brick.state.venom then return amount * 2 end
  end,
}
