-- Losing the last ball costs a life, unless the last brick went with it. A new life starts with nothing in the air.
local limits = require "limits"

return Rule {
  order = -5,
  on_start = function()
    if game.score == 0 then game.lives = limits().lives end
    paddle.w = limits().paddle
  end,
  on_ball_lost = function()
    after(0, function()
      if balls.count() == 0 and (bricks.remaining() > 0 or game.level.emptied) then game.lose_life() end
    end)
  end,
  on_life_lost = function()
    if game.lives <= 0 then game.lose() end
    paddle.w = limits().paddle
    for _, shot in ipairs(sprites.all("shot")) do
      shot:remove()
    end
    for _, brick in ipairs(bricks.all()) do
      if brick.kind == "floor" then brick:remove() end
    end
  end,
}
