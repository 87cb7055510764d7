-- A dive on a phone.
local dive = require "dive"

local function by_touch()
  local g = dive.begin "dive"
  g:input "device touch"
  g:run(1)
  return g
end

test("a finger is told to drag and tap, and has a button for the cabin", function()
  local g = by_touch()
  assert(g:texts():find "Drag to steer.*Tap: serve")
  equal(g:eval "input.hint 'down'", "Cabin")
  dive.tap(g, "down")
  equal(g:choice().title, "Cabin")
end)

test("a phone gets the upgrades three to a page", function()
  local g = by_touch()
  g:eval "for place = 1, 5 do rules.run.taken[place] = 'urchin' end"
  local function count_cards() return select(2, g:screen():gsub("Urchin", "")) end
  g:screen "upgrades"
  equal(count_cards(), 3)
  g:press "Page 1 / 2"
  equal(count_cards(), 2)
  g:press "Page 2 / 2"
  equal(count_cards(), 3)
end)
