-- levels/05_rubble.lua
-- Broken bricks fall as rubble, which is removed below the field.
return Level {
  map = "oooooooo",
  on_brick_break = function(_, brick)
    sprites.add { x = brick.x, y = brick.y, w = 24, h = 10, color = brick.color, vy = -80, gravity = 500 }
  end,
  on_tick = function()
    for _, sprite in ipairs(sprites.all()) do
      if sprite.y > game.height + sprite.h then sprite:remove() end
    end
  end,
}
