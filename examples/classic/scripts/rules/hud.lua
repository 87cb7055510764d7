-- The score and the lives, and a hint while the ball waits.
return Rule {
  on_draw = function()
    draw.text { x = 10, y = 25, text = "점수: " .. game.score, size = 22, align = "left" }
    draw.text { x = game.width - 10, y = 25, text = "생명: " .. game.lives, size = 22, align = "right" }
    local ball = balls.all()[1]
    if ball and ball.held then
      draw.text { x = game.width / 2, y = 500, text = "← → 이동   Space 발사", size = 18, color = "silver" }
    end
  end,
}
