local colors = require "colors"

return Powerup {
  label = "Powder Keg", color = colors.blast, image = { file = "icons/powder_keg", smooth = true },
  lasts = "game", stack = "stack",
  data = { text = "Blasts, also those of torpedoes, reach 35% farther and deal 1 more damage.", copies = 2 },
  on_event = function(_, name, blast)
    if name == "blast" then blast.radius, blast.damage = blast.radius * 1.35, blast.damage + 1 end
  end,
}
