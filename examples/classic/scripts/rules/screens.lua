-- The start, victory and game-over screens. The host starts and restarts the game on fire.
local SCREENS = {
  title = { headline = "벽돌 깨기", color = "white", prompt = "시작" },
  won = { headline = "승리!", color = "gold", prompt = "다시 시작" },
  lost = { headline = "게임 오버", color = "tomato", prompt = "다시 시작" },
}

return Rule {
  on_screen = function(_, name, time)
    local screen, x = SCREENS[name], game.width / 2
    local size, press = 20, input.hint("fire", "keyboard") .. " 키를 눌러 "
    if input.device() == "touch" then size, press = 29, "화면을 탭하여 " end
    draw.rect { x = x, y = game.height / 2, w = game.width, h = game.height, color = "black", alpha = 0.7 }
    draw.text { x = x, y = 280, text = screen.headline, size = 64, color = screen.color }
    if name ~= "title" then draw.text { x = x, y = 350, text = "최종 점수: " .. game.score, size = size + 8 } end
    local best = "최고 점수: " .. math.max(game.score, game.high_score)
    draw.text { x = x, y = 395, text = best, size = size, color = "silver" }
    draw.text { x = x, y = 450, text = press .. screen.prompt, size = size, alpha = 0.7 + 0.3 * math.cos(time * 4) }
  end,
}
