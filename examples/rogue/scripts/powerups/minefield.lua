local colors = require "colors"

return Powerup {
  label = "Minefield", color = colors.blast, image = { file = "icons/minefield", smooth = true },
  lasts = "game",
  data = { text = "Five bricks of each level are mines." },
  on_event = function(_, name)
    if name ~= "level_ready" then return end
    local empty = {}
    for _, brick in ipairs(bricks.all()) do
      if brick.breakable and not brick.state.cargo then empty[#empty + 1] = brick end
    end
    for _ = 1, math.min(5, #empty) do
      table.remove(empty, math.random(#empty)).state.cargo = "blast"
    end
  end,
}
