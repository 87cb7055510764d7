local colors = require "colors"

return Powerup {
  label = "Lead Core", color = colors.force, image = { file = "icons/lead_core", smooth = true },
  lasts = "game", stack = "stack",
  data = { text = "Balls deal 1 more damage.", copies = 2 },
  adjust_damage = function(_, amount, _, ball)
    if ball then return amount + 1 end
  end,
}
