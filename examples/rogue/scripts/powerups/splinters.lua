local colors = require "colors"
local targets = require "targets"

return Powerup {
  label = "Splinters", color = colors.darts, image = { file = "icons/splinters", smooth = true },
  lasts = "game",
  data = { text = "Every fifth brick that breaks bursts into six darts." },
  state = { broken = 0 },
  on_brick_break = function(self, brick)
    self.broken = self.broken + 1
    if self.broken % 5 == 0 then game.emit("darts", targets.place(brick)) end
  end,
}
