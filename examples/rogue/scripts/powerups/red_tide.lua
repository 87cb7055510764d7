local colors = require "colors"
local targets = require "targets"

return Powerup {
  label = "Red Tide", color = colors.venom, image = { file = "icons/red_tide", smooth = true },
  lasts = "game",
  data = {
    text = "A poisoned brick that breaks poisons those around it, one time in two.",
    unlock = { stat = "bricks", goal = 1000, text = "Break 1,000 bricks." },
  },
  state = { broken = 0 },
  on_brick_break = function(self, brick)
    if not brick.state.venom then return end
    self.broken = self.broken + 1
    if self.broken % 2 == 1 then game.emit("venom", targets.place(brick)) end
  end,
}
