-- The table on a phone.
local function shows(g, text) return g:texts():find(text, 1, true) ~= nil end

local function on_plunger(device)
  local g = start {}
  g:input("device " .. device)
  g:run(120)
  return g
end

test("the right side pulls the plunger for a finger, and not for a key", function()
  for device, launches in pairs { touch = true, keyboard = false } do
    local g = on_plunger(device)
    equal(shows(g, "Hold the right side"), launches)
    g:input "press right"
    g:run(60)
    g:input "release right"
    g:run(120)
    equal(g:eval "rules.turns.launched", launches)
  end
end)

test("the hints name no keys while a finger plays", function()
  local g = on_plunger "touch"
  equal({ shows(g, "Tap the top to nudge"), shows(g, "Space"), shows(g, "mouse") }, { true, false, false })
end)

test("an upright window shows the whole table and the score, and no backglass", function()
  local g = on_plunger "touch"
  g:input "window upright"
  g:run(1)
  equal(g:eval "{ camera.x, camera.y, camera.w, camera.h }", { 300, 590, 600, 1180 })
  equal({ shows(g, "BALL 1"), shows(g, "Drop F") }, { true, false })
  g:input "window sideways"
  g:run(1)
  equal({ g:eval "camera.x", shows(g, "Drop F") }, { 480, true })
end)
