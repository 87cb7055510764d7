local helpers = require "helpers"
local begin, get, hold = helpers.begin, helpers.get, helpers.hold
local shows, wait = helpers.shows, helpers.wait

local STEP = 24

local function head(g) return get(g, "level.body[1]", "x, y") end

local function tap(g, ...)
  for _, key in ipairs { ... } do
    g:input("press " .. key)
    g:input("release " .. key)
  end
end

local function step(g, ...)
  tap(g, ...)
  g:run(STEP)
end

-- A snake that has eaten its way to the right, with the next apple out of its way.
local function grown(length)
  local g = begin "snake"
  for x = 14, 12 + length do
    g:eval(("level.apple = { x = %d, y = 13 }"):format(x))
    step(g, "right")
  end
  g:eval "level.apple = { x = 2, y = 2 }"
  return g
end

local function ends_after_a_second(g)
  local place = head(g)
  hold(g, "down", 119)
  equal(g:eval "game.status", "playing")
  equal(head(g), place)
  g:run(1)
  equal(g:eval "game.status", "lost")
  shows(g:screen "lost", "GAME OVER")
end

test("snake: the head waits in the centre, and then steps every 0.2 s", function()
  local g = begin "snake"
  equal(get(g, "game", "width, height"), { 500, 500 })
  g:run(10 * STEP)
  equal(head(g), { 13, 13 })
  tap(g, "left")
  for x = 12, 5, -1 do equal(wait(g, "level.body[1].x == " .. x, 99), STEP) end
end)

test("snake: an apple scores 1 and adds a segment", function()
  local g = grown(3)
  step(g, "up")
  equal(g:eval "level.body", { { x = 15, y = 12 }, { x = 15, y = 13 }, { x = 14, y = 13 } })
  shows(g:texts(), "Score 2")
  equal(g:sounds(), 2)
end)

test("snake: it cannot reverse", function()
  local g = grown(4)
  step(g, "left")
  equal(head(g), { 17, 13 })
end)

test("snake: two quick turns within a step take a step each", function()
  local g = grown(4)
  step(g, "up", "left")
  equal(head(g), { 16, 12 })
  step(g)
  equal(head(g), { 15, 12 })
  step(g, "up", "down")
  step(g)
  equal(head(g), { 15, 10 })
  equal(g:eval "level.crashed", false)
end)

test("snake: each wall ends the game after a second", function()
  for key, last in pairs { left = { 1, 13 }, right = { 25, 13 }, up = { 13, 1 }, down = { 13, 25 } } do
    local g = begin "snake"
    tap(g, key)
    equal(wait(g, "level.crashed", 999), 13 * STEP)
    equal(head(g), last)
    ends_after_a_second(g)
  end
end)

test("snake: its body ends the game after a second, but the cell that its tail leaves is free", function()
  local short, long = grown(4), grown(5)
  for _, key in ipairs { "up", "left", "down" } do
    step(short, key)
    step(long, key)
  end
  equal(short:eval "level.crashed", false)
  ends_after_a_second(long)
end)

-- The body fills all inner cells from a column on, and the head is about to eat from the ring.
local function crowded(seed, from)
  local g = begin("snake", { seed = seed })
  g:eval(([[level.body, level.apple = { { x = 1, y = 2 } }, { x = 2, y = 2 }
    for x = %d, 24 do for y = 2, 24 do
      if x + y > 4 then table.insert(level.body, { x = x, y = y }) end
    end end]]):format(from))
  step(g, "right")
  return g
end

test("snake: an apple is never on the ring or the body", function()
  for seed = 1, 30 do
    local apple = begin("snake", { seed = seed }):eval "level.apple"
    assert(math.min(apple.x, apple.y) >= 2 and math.max(apple.x, apple.y) <= 24)
  end
  for seed = 1, 8 do
    local apple = crowded(seed, 3):eval "level.apple"
    assert(apple.x == 2 and apple.y >= 3 and apple.y <= 24)
  end
end)

test("snake: with no cell left for an apple, the game is won", function()
  equal(crowded(1, 2):eval "game.status", "won")
end)
