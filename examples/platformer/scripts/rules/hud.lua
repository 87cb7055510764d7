-- The score and the best score so far.
return Rule {
  on_draw = function()
    local best = "Best " .. math.max(game.score, game.high_score)
    draw.text { x = 20, y = 28, text = "Score " .. game.score, size = 22, align = "left", layer = 20 }
    draw.text { x = game.width - 20, y = 28, text = best, size = 22, align = "right", color = "wheat", layer = 20 }
  end,
}
