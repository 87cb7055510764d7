local dive = require "dive"

local function lost_game(options)
  local g = dive.begin("dive", options)
  dive.clear(g)
  dive.pick(g, 1)
  g:eval "game.score = 640; game.lose()"
  g:run(2)
  g:screen "lost"
  return g
end

test("the title's first button begins a dive", function()
  local g = start()
  assert(not g:screen("title"):find "Continue")
  g:press(1)
  g:run(1)
  assert(g:screen("choice"):find "Choose your dive")
  g:press "Two divers"
  g:run(3)
  equal(g:eval "{ rules.run.mode, paddles.count() }", { "dive", 2 })
end)

test("the title continues a run", function()
  local g = dive.begin "dive"
  dive.clear(g)
  dive.pick(g, 1)
  g:screen "title"
  g:press "Continue"
  g:run(3)
  equal(g:eval "{ game.level.index, #rules.run.taken }", { 2, 1 })
end)

test("the title keeps the difficulty, and dives with it", function()
  local g = start()
  g:screen "title"
  g:press "Difficulty: normal"
  assert(g:screen():find "Difficulty: hard")
  g:press "New dive"
  equal(g:eval "game.difficulty", "hard")
end)

for from, ways in pairs {
  title = { Logbook = "logbook", ["High scores"] = "scores", Settings = "settings", Quit = "quit" },
  pause = { ["Your upgrades"] = "upgrades", Logbook = "logbook", Settings = "settings", ["Quit to title"] = "title" },
} do
  test("the buttons of the " .. from .. " lead to their screens", function()
    for button, to in pairs(ways) do
      local g = dive.begin "dive"
      g:screen(from)
      g:press(button)
      equal(g:showing(), to)
    end
  end)
end

test("the pause lists the upgrades, and resumes", function()
  local g = dive.begin "dive"
  dive.clear(g)
  local label = g:choice().options[1].label
  dive.pick(g, 1)
  assert(g:screen("pause"):find "200 fathoms")
  g:press "Your upgrades"
  assert(g:screen():find(label))
  g:press "Back"
  g:press "Resume"
  equal(g:showing(), nil)
end)

test("the logbook shows records and the way to each unlock, and leads back", function()
  local g = start { saved = { bricks = 640, deepest = 7, crab = 1 } }
  g:screen "title"
  g:press "Logbook"
  assert(g:screen():find "700\nFathoms reached.*640\nBricks broken")
  g:press "Unlocks"
  assert(g:screen():find "Narwhal\nAfter every fourth return.*640 / 1000")
  g:press "Back"
  equal(g:showing(), "title")
end)

test("the end shows the depth and the score, and dives again", function()
  local g = lost_game()
  assert(g:screen():find "Lost at 200 fathoms\n640 points")
  g:press "Your upgrades"
  equal(g:showing(), "upgrades")
  g:press "Back"
  g:press "Dive again"
  g:run(1)
  equal({ g:eval "game.score", g:choice().title }, { 0, "Choose your dive" })
end)

test("a won run says so, and leads to the title", function()
  local g = dive.begin "dive"
  g:eval "game.win()"
  g:run(2)
  assert(g:screen("won"):find "The Kraken is slain")
  g:press "Title"
  equal(g:showing(), "title")
end)

test("in Korean, no screen has an English word", function()
  local function assert_korean(texts)
    assert(texts:find "[\234-\237]", texts)
    equal(texts:match "%a%a+", nil)
  end
  local g = dive.to_shop(20, { language = "ko" })
  assert(g:screen("choice"):find "금화 20개")
  for _, name in ipairs { "choice", "upgrades", "pause", "title", "logbook" } do
    assert_korean(g:screen(name))
  end
  g:press "해금"
  assert_korean(g:screen())
  assert_korean(lost_game({ language = "ko" }):screen())
  assert_korean(dive.begin("daily", { language = "ko" }):texts())
end)
