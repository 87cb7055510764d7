local colors = require "colors"

return Powerup {
  label = "Undertow", color = colors.pearls, image = { file = "icons/undertow", smooth = true },
  lasts = "game",
  data = { text = "Pearls drift toward your paddle." },
  interval = 0.1,
  on_interval = function()
    for _, pearl in ipairs(sprites.all "pearl") do
      local pull = math.huge
      for _, each in ipairs(paddles.all()) do
        if math.abs(each.x - pearl.x) < math.abs(pull) then pull = each.x - pearl.x end
      end
      pearl.vx = 3 * pull
    end
  end,
}
