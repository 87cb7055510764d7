-- The score and the best score so far.
return Rule {
  on_draw = function()
    local best = "Best " .. math.max(game.score, game.high_score)
    local size = input.device() == "touch" and 35 or 22 -- A phone shows the field at 0.4 of its size.
    draw.text { x = 20, y = 28, text = "Score " .. game.score, size = size, align = "left", layer = 20 }
    draw.text { x = game.width - 20, y = 28, text = best, size = size, align = "right", color = "wheat", layer = 20 }
  end,
}
