-- What the small examples say to a finger.
local helpers = require "helpers"
local begin, shows = helpers.begin, helpers.shows

local HINTS = {
  { game = "bounce", touch = "화면을 탭하면 초기화" },
  { game = "classic", touch = "드래그하여 이동   탭하여 발사" },
  { game = "classic", screen = "lost", touch = "화면을 탭하여 다시 시작" },
  { game = "portrait", screen = "title", touch = "Tap" },
  { game = "snake", screen = "title", touch = "Tap to play" },
  { game = "platformer", screen = "title", touch = "Touch the game to jump" },
}

for _, case in ipairs(HINTS) do
  test(("%s: the hints %s follow the device"):format(case.game, case.screen and "on a screen" or "in play"), function()
    local g = begin(case.game)
    local function texts() return case.screen and g:screen(case.screen) or g:texts() end
    g:run(1)
    shows(texts(), "Space")
    g:input "device touch"
    g:run(1)
    shows(texts(), case.touch)
    equal(texts():find "Space", nil)
  end)
end

test("platformer: a finger has a button for each action", function()
  local g = begin "platformer"
  g:input "device touch"
  g:run(1)
  local hints = g:eval "{ input.hint 'left', input.hint 'right', input.hint 'up', input.hint 'fire' }"
  equal(hints, { "←", "→", "Touch", "Shoot" })
end)
