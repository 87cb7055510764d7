local colors = require "colors"

return Powerup {
  label = "Oyster Bed", color = colors.pearls, image = { file = "icons/oyster_bed", smooth = true },
  lasts = "game",
  data = { text = "One more pearl falls wherever any do." },
  on_event = function(_, name, spill)
    if name == "pearls" then spill.count = spill.count + 1 end
  end,
}
