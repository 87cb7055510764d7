-- Draws the frame that the `walls` setting leaves room for.
local SIDE, TOP, COLOR = 40, 20, "#262a4d"

return Rule {
  on_draw = function()
    local width, height = game.width, game.height
    draw.rect { x = width / 2, y = TOP / 2, w = width, h = TOP, color = COLOR, layer = 3 }
    for _, x in ipairs { SIDE / 2, width - SIDE / 2 } do
      draw.rect { x = x, y = height / 2, w = SIDE, h = height, color = COLOR, layer = 3 }
    end
  end,
}
