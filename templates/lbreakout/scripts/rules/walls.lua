-- Builds the side and top walls, and keeps the paddle between them.
local SIDE, TOP = 40, 20

return Rule {
  order = -10,
  on_start = function()
    local width, height = game.width, game.height
    -- They reach past the field, so that a ball meets no corner of theirs.
    for _, x in ipairs { SIDE / 2, width - SIDE / 2 } do
      bricks.add { kind = "wall", x = x, y = TOP + height, w = SIDE, h = 2 * height }
    end
    bricks.add { kind = "wall", x = width / 2, y = 0, w = width + 2 * SIDE, h = 2 * TOP }
  end,
  on_tick = function()
    local x, margin = paddle.x, SIDE + paddle.w / 2
    local inside = math.max(margin, math.min(game.width - margin, x))
    if inside ~= x then paddle.x = inside end
  end,
}
