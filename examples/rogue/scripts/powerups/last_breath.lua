local colors = require "colors"

return Powerup {
  label = "Last Breath", color = colors.hull, image = { file = "icons/last_breath", smooth = true },
  lasts = "game",
  data = {
    text = "One more life. On your last two, everything deals double damage.",
    unlock = { stat = "angler", goal = 1, text = "Beat the Angler." },
  },
  on_start = function() game.lives = game.lives + 1 end,
  adjust_damage = function(_, amount)
    if game.lives <= 2 then return amount * 2 end
  end,
}
