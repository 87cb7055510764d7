-- A rule runs beside the stock ones. This one pays a bonus for every fifth return of the ball.
return Rule {
  state = { returns = 0 },
  on_paddle_hit = function(self, ball)
    self.returns = self.returns + 1
    if self.returns % 5 == 0 then
      game.add_score(100)
      fx.text { x = ball.x, y = ball.y - 30, text = "Rally +100", color = "gold" }
    end
  end,
  on_life_lost = function(self)
    self.returns = 0
  end,
}
