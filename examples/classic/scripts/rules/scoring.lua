-- A brick pays its points and nothing else does, so a cleared board is worth exactly 1,500.
return Rule {
  on_brick_break = function(_, brick)
    fx.text { x = brick.x, y = brick.y, text = game.add_score(brick.points), size = 25 }
  end,
}
