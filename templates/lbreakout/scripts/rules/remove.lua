-- A right click breaks the brick under the pointer, for a share of the score.
local palette = require "palette"

local PERCENT = 10

return Rule {
  on_key = function(_, key)
    local brick = key == "mouse_right" and bricks.at(input.mouse_x, input.mouse_y)
    if not brick or brick.kind == "floor" then return end
    local price = game.score * PERCENT // 100
    game.score = game.score - price
    fx.text { x = brick.x, y = brick.y + 18, text = "-" .. price, color = palette.red }
    brick.breakable = true
    brick:destroy()
  end,
}
