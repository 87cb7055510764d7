-- The ball rides the paddle until fire, and then leaves to the left or the right.

local function serve()
  if game.lives > 0 then balls.add { held = true } end
end

return Rule {
  on_start = serve,
  on_life_lost = serve,
  on_key = function(_, _, action)
    local ball = balls.all()[1]
    if action ~= "fire" or not (ball and ball.held) then return end
    ball.vx, ball.vy = math.random(2) == 1 and -240 or 240, -300
    ball:launch()
  end,
}
