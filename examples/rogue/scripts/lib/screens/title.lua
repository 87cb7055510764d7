-- The title: a submarine in the shallows, the way into a dive, and the menus.
local colors = require "colors"
local phone = require "phone"
local ui = require "ui"

local WIDTH, BUBBLES = 720, 22
local HARDER = { easy = "normal", normal = "hard", hard = "easy" }

---@param time number
local function draw_sea(time)
  ui.draw("image", { x = 400, y = 300, w = 800, h = 600, image = "shallows" })
  for place = 1, BUBBLES do
    local radius = 2 + place % 4 * 1.5
    ui.draw("circle", {
      x = place ^ 2 * 0.1307 % 1 * 800 + 6 * math.sin(time + place),
      y = 620 - (place * 397 + 9 * radius * time) % 640, radius = radius, outline = 1.5, alpha = 0.25,
    })
  end
  local y = 112 + 6 * math.sin(1.3 * time)
  ui.draw("circle", { x = 150, y = y, radius = 150, color = colors.accent, alpha = 0.22, glow = true })
  ui.draw("image", {
    x = 150, y = y, w = 190, image = { file = "emblem", smooth = true }, angle = 10 + 3 * math.sin(0.9 * time),
  })
end

local function draw_name()
  ui.text { x = 500, y = 104, text = "Fathom", size = 104, outline = colors.panel, shadow = colors.ink }
  ui.text { x = 500, y = 186, text = "Fifteen levels down, the Kraken waits.", size = phone.is_used() and 25 or 20 }
  local best = game.saved.best_score
  if not best then return end
  ui.text {
    x = 400, y = 574, text = "Your best: {score}", values = { score = best }, size = phone.text_size(18),
    color = colors.dim,
  }
end

---@param time number
return function(_, time)
  draw_sea(screen.settings.reduced_motion and 0 or time)
  draw_name()
  local difficulty = screen.settings.difficulty
  local ways = { { text = "New dive", on_press = function() screen.play() end } }
  if screen.can_continue then table.insert(ways, 1, { text = "Continue", on_press = screen.continue }) end
  ui.row(300, WIDTH, ways)
  ui.row(398, WIDTH, {
    {
      text = "Difficulty: {difficulty}", values = { difficulty = difficulty },
      on_press = function() screen.settings.difficulty = HARDER[difficulty] end,
    },
    { text = "Logbook", on_press = ui.opens "logbook" },
  })
  local menus = {
    { text = "High scores", on_press = ui.opens "scores" },
    { text = "Settings", on_press = ui.opens "settings" },
  }
  if screen.can_quit then menus[3] = { text = "Quit", on_press = screen.quit } end
  ui.row(496, WIDTH, menus)
end
