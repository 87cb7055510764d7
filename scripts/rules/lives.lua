-- Losing the last ball costs a life, and losing the last life ends the game.
return Rule {
  on_ball_lost = function()
    if balls.count() == 0 then game.lose_life() end
  end,
  on_life_lost = function()
    if game.lives <= 0 then game.lose() end
  end,
}
