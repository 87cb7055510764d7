-- Painted layers behind the field. The nearer one is, the further it slides as the hero moves.
local LAYERS = {
  { image = "sky.png", slide = 0 },
  { image = "mountains.png", slide = 0.03 },
  { image = "forest.png", slide = 0.09 },
}

return Rule {
  on_draw = function()
    local x, y = game.width / 2, game.height / 2
    local offset = sprites.all("hero")[1].x - x
    for _, layer in ipairs(LAYERS) do
      local image = { file = layer.image, smooth = false }
      draw.image { image = image, x = x - offset * layer.slide, y = y, h = game.height, layer = -2 }
    end
    for cloud = 1, 4 do
      local drift = (cloud * 310 + game.time * (4 + 2 * cloud)) % (game.width + 200) - 100
      draw.image { image = "cloud.png", x = drift, y = 50 + cloud * 97 % 170, w = 144, alpha = 0.55, layer = -1 }
    end
  end,
}
