-- The score and the lives, and the screens with their button. A click counts as fire, which starts the game.
local HEADLINES = { title = "PORTRAIT", won = "YOU WIN", lost = "GAME OVER" }

---A phone on its side shows the field at half its size, so texts grow while a finger plays.
---@param size number
---@return number
local function legible(size) return input.device() == "touch" and 29 or size end

return Rule {
  on_draw = function()
    draw.text { x = 25, y = 40, text = "Score " .. game.score, size = legible(22), align = "left" }
    draw.text { x = game.width - 25, y = 40, text = "Lives " .. game.lives, size = legible(22), align = "right" }
  end,
  on_screen = function(_, name)
    local x, best = game.width / 2, "Best " .. math.max(game.score, game.high_score)
    draw.rect { x = x, y = game.height / 2, w = game.width, h = game.height, color = "black", alpha = 0.8 }
    draw.text { x = x, y = 300, text = HEADLINES[name], size = 64 }
    local scores = name == "title" and best or "Score " .. game.score .. "    " .. best
    draw.text { x = x, y = 360, text = scores, size = legible(22) }
    draw.rect { x = x, y = 470, w = 220, h = 60, radius = 8 }
    draw.text { x = x, y = 470, text = name == "title" and "START" or "RESTART", size = legible(26), color = "black" }
    draw.text { x = x, y = 530, text = input.hint "fire", size = legible(16), color = "silver" }
  end,
}
