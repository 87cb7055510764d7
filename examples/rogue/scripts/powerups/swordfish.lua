local colors = require "colors"

return Powerup {
  label = "Swordfish", color = colors.darts, image = { file = "icons/swordfish", smooth = true },
  lasts = "game",
  data = { text = "Darts fly on through two bricks, and each volley has one more." },
  on_event = function(_, name, volley)
    if name == "darts" then
      volley.pierce, volley.count, volley.fan = volley.pierce + 2, volley.count + 1, math.max(volley.fan, 8)
    end
  end,
}
