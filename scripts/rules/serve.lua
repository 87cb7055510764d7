-- Puts a ball on the paddle whenever play needs one, and lets held balls go on fire.

local function serve()
  if balls.count() > 0 then return end
  local side = math.random(2) * 2 - 3
  balls.add { held = paddle.alive, angle = -90 + side * math.random(12, 24) }
end

return Rule {
  on_start = serve,
  on_life_lost = function()
    if game.lives > 0 then serve() end
  end,
  on_key = function(_, _, action)
    if action ~= "fire" then return end
    for _, ball in ipairs(balls.all()) do
      if ball.held then ball:launch() end
    end
  end,
}
