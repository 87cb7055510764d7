local colors = require "colors"

return Powerup {
  label = "Frenzy", color = colors.force, image = { file = "icons/frenzy", smooth = true },
  lasts = "game",
  data = { text = "From the third brick of a combo on, everything deals 1 more damage." },
  adjust_damage = function(_, amount)
    if rules.scoring.combo >= 2 then return amount + 1 end
  end,
}
