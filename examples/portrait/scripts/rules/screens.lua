-- The score and the lives, and the screens with their button. A click counts as fire, which starts the game.
local HEADLINES = { title = "PORTRAIT", won = "YOU WIN", lost = "GAME OVER" }

return Rule {
  on_draw = function()
    draw.text { x = 25, y = 40, text = "Score " .. game.score, size = 22, align = "left" }
    draw.text { x = game.width - 25, y = 40, text = "Lives " .. game.lives, size = 22, align = "right" }
  end,
  on_screen = function(_, name)
    local x, best = game.width / 2, "Best " .. math.max(game.score, game.high_score)
    draw.rect { x = x, y = game.height / 2, w = game.width, h = game.height, color = "black", alpha = 0.8 }
    draw.text { x = x, y = 300, text = HEADLINES[name], size = 64 }
    draw.text { x = x, y = 360, text = name == "title" and best or "Score " .. game.score .. "    " .. best, size = 22 }
    draw.rect { x = x, y = 470, w = 220, h = 60, radius = 8 }
    draw.text { x = x, y = 470, text = name == "title" and "START" or "RESTART", size = 26, color = "black" }
    draw.text { x = x, y = 530, text = input.hint "fire", color = "silver" }
  end,
}
