-- Ends a level a moment after its last brick, while the pearls that still fall are reeled in.

---@return boolean
local function is_empty() return bricks.remaining() == 0 and not game.level.emptied end

local function stop_play()
  for _, ball in ipairs(balls.all()) do
    fx.ring { x = ball.x, y = ball.y, radius = 30 }
    ball:remove()
  end
  for _, shot in ipairs(sprites.all "sting") do
    shot:remove()
  end
  game.emit "reef_cleared"
end

local function reel_in()
  for _, pearl in ipairs(sprites.all "pearl") do
    pearl.vx, pearl.vy, pearl.gravity = 0, 0, 0
    tween(pearl, 0.6, { x = paddle.x, y = paddle.y }, "in_quad")
  end
end

return Rule {
  order = 5,
  sequences = { start = { { wait_for = is_empty }, stop_play, 0.3, reel_in, 1, function() game.next_level() end } },
}
