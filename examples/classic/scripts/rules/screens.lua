-- The start, victory and game-over screens. The host starts and restarts the game on fire.
local SIZE = 32.5
local SCREENS = {
  title = { headline = "벽돌 깨기", color = "white", prompt = "시작" },
  won = { headline = "승리!", color = "gold", prompt = "다시 시작" },
  lost = { headline = "게임 오버", color = "tomato", prompt = "다시 시작" },
}

return Rule {
  on_screen = function(_, name, time)
    local screen, x = SCREENS[name], game.width / 2
    local press = input.device() == "touch" and "화면을 탭하여 " or input.hint("fire", "keyboard") .. " 키를 눌러 "
    draw.rect { x = x, y = game.height / 2, w = game.width, h = game.height, color = "black", alpha = 0.7 }
    draw.text { x = x, y = 275, text = screen.headline, size = 70, color = screen.color }
    if name ~= "title" then draw.text { x = x, y = 350, text = "최종 점수: " .. game.score, size = SIZE + 8 } end
    local best = "최고 점수: " .. math.max(game.score, game.high_score)
    draw.text { x = x, y = 400, text = best, size = SIZE, color = "silver" }
    draw.text { x = x, y = 455, text = press .. screen.prompt, size = SIZE, alpha = 0.7 + 0.3 * math.cos(time * 4) }
  end,
}
