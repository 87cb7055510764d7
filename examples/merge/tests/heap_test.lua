-- Fruit makes room for one that grows, and heaps come to rest.
local jar = require "jar"

local PLACES = [[(function(t)
  for i, ball in ipairs(balls.all()) do t[i] = { ball.x, ball.y } end
  return t
end)({})]]

---Fails unless all fruit has room, and no two alike touch.
---@param g table
local function assert_tidy(g)
  local gauge = g:eval "rules.gauge"
  assert(gauge.now < 1, ("an overlap of %s px stays"):format(gauge.now))
  assert(gauge.gap > 0, "two of a size touch")
end

test("a fruit that grows under a heap overlaps nothing by 4 px, and the heap then lies still", function()
  for _, size in ipairs { 3, 5, 8 } do
    local g = start { mods = { "tests/gauge" } }
    -- Two fruits roll together under others, which each have a size of their own so that none of them joins.
    local radius = jar.RADII[size]
    jar.put(g, size, 398 - radius, 570 - radius)
    jar.put(g, size, 402 + radius, 570 - radius)
    g:eval "balls.all()[1].vx = 200"
    for i = 0, 11 do
      jar.put(g, i % 3 + 2, 255 + 57 * (i % 6), 542 - 2 * radius - 56 * (i // 6))
      g:eval("balls.all()[balls.count()].state.size = " .. 100 + i)
    end
    jar.settle(g, 12)
    equal(g:eval "{ balls.count(), balls.all()[13].radius }", { 13, jar.RADII[size + 1] })
    assert(g:eval "rules.gauge.worst" < 4, g:eval "rules.gauge.worst")
    assert_tidy(g)
    local places = g:eval(PLACES)
    g:run(120)
    equal(g:eval(PLACES), places)
  end
end)

test("the bot fills the jar without a deep overlap, and the game ends on a heap at rest", function()
  local g = start { mods = { "tests/gauge" }, bot = true }
  g:run(120 * 200)
  equal(g:eval "game.status", "lost")
  assert(g:eval "game.score > 5000 and level.largest >= 8")
  assert(g:eval "rules.gauge.worst" < 5, g:eval "rules.gauge.worst")
  assert_tidy(g)
end)
