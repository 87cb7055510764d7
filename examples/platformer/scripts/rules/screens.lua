-- The title, the ending and the game-over screen. The host starts on fire and keeps the high score.
local HERO, TROPHY = { file = "hero.png", frames = 8 }, { file = "trophy.png", frames = 4 }

---@param y number
---@param text string
---@param size number
---@param color hb.Color?
local function line(y, text, size, color)
  if input.device() == "touch" then size = math.max(size, 35) end -- A phone shows the field at 0.4 of its size.
  draw.text { x = game.width / 2 + 2, y = y + 2, text = text, size = size, color = "#1c1433" }
  draw.text { x = game.width / 2, y = y, text = text, size = size, color = color }
end

local function scenery()
  for _, file in ipairs { "sky.png", "mountains.png", "forest.png" } do
    local image = { file = file, smooth = false }
    draw.image { image = image, x = game.width / 2, y = game.height / 2, h = game.height, color = "#b0a8c8" }
  end
end

local function result()
  local best = game.score > game.high_score and "A new record!" or "Best " .. game.high_score
  line(400, ("Score %d  ·  %s"):format(game.score, best), 26)
end

---@param action "left"|"right"|"up"|"down"|"fire"
---@return string
local function key(action) return input.hint(action, "keyboard") end

---@return string
local function controls()
  if input.device() == "touch" then return "← → run     Touch the game to jump" end
  return ("%s %s run     %s jump     %s shoot"):format(key "left", key "right", key "up", key "fire")
end

---@type table<string, fun(x: number, time: number)>
local SCREENS = {
  title = function(x, time)
    scenery()
    line(120, "TROPHY HILL", 72, "gold")
    draw.image { image = HERO, frame = 3 + math.floor(time * 10) % 4, x = x - 70, y = 260, w = 144 }
    draw.image { image = TROPHY, frame = 1 + math.floor(time * 6) % 4, x = x + 90, y = 278, w = 108 }
    line(380, "Shoot the pests and take back 15 trophies", 26)
    line(425, controls(), 20, "wheat")
  end,
  won = function(x, time)
    scenery()
    line(70, "THE HILL IS YOURS", 56, "gold")
    for place = 1, 15 do
      local turn = time * 0.6 + place / 15 * 2 * math.pi
      draw.image { image = TROPHY, x = x + 260 * math.cos(turn), y = 245 + 105 * math.sin(turn), w = 36 }
    end
    draw.image { image = HERO, frame = 7, x = x, y = 260 - 30 * math.abs(math.sin(time * 4)), w = 120 }
    result()
  end,
  lost = function(x, time)
    -- It darkens slowly, so that the player sees what went wrong.
    local alpha = math.min(time, 0.8)
    draw.rect { x = x, y = game.height / 2, w = game.width, h = game.height, color = "#1c1433", alpha = alpha }
    line(130, "GAME OVER", 72, "tomato")
    draw.image { image = TROPHY, x = x, y = 250, w = 96 }
    line(330, sprites.all("hero")[1].state.trophies .. " of 15", 26, "gold")
    result()
  end,
}

return Rule {
  on_screen = function(_, name, time)
    SCREENS[name](game.width / 2, time)
    local press = input.device() == "touch" and "Tap" or "Press " .. key "fire"
    if time % 1 < 0.7 then line(475, press .. (name == "title" and " to play" or " to play again"), 22) end
  end,
}
