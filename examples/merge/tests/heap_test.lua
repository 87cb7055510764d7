-- Fruit makes room for one that grows, and heaps come to rest.
local jar = require "jar"

-- `now` is the deepest overlap of a fruit with another or with the jar, in pixels, and `worst` is the deepest so far.
-- `gap` is the least room between two fruits of a size.
local GAUGE = [[
gauge = { now = 0, worst = 0, gap = 0 }
local function measure()
  local seen, deepest, gap = {}, 0, 1000
  for i, ball in ipairs(balls.all()) do
    local x, y, radius, size = ball.x, ball.y, ball.radius, ball.state.size
    deepest = math.max(deepest, math.abs(x - 400) + radius - 180, y + radius - 570)
    for _, other in ipairs(seen) do
      local dx, dy = x - other.x, y - other.y
      local depth = radius + other.radius - math.sqrt(dx * dx + dy * dy)
      if depth > deepest then deepest = depth end
      if size == other.size then gap = math.min(gap, -depth) end
    end
    seen[i] = { x = x, y = y, radius = radius, size = size }
  end
  gauge.now, gauge.worst, gauge.gap = deepest, math.max(gauge.worst, deepest), gap
  after(1 / 30, measure)
end
measure()]]

local PLACES = [[(function(t)
  for i, ball in ipairs(balls.all()) do t[i] = { ball.x, ball.y } end
  return t
end)({})]]

---Fails unless all fruit has room, and no two alike touch.
---@param g table
local function assert_tidy(g)
  local gauge = g:eval "gauge"
  assert(gauge.now < 1, ("an overlap of %s px stays"):format(gauge.now))
  assert(gauge.gap > 0, "two of a size touch")
end

test("a fruit that grows under a heap overlaps nothing by 4 px, and the heap then lies still", function()
  for _, size in ipairs { 3, 5, 8 } do
    local g = start {}
    g:eval(GAUGE)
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
    assert(g:eval "gauge.worst" < 4, g:eval "gauge.worst")
    assert_tidy(g)
    local places = g:eval(PLACES)
    g:run(120)
    equal(g:eval(PLACES), places)
  end
end)

test("the bot fills the jar without a deep overlap, and the game ends on a heap at rest", function()
  local g = start { bot = true }
  g:eval(GAUGE)
  g:run(120 * 200)
  equal(g:eval "game.status", "lost")
  assert(g:eval "game.score > 5000 and level.largest >= 8")
  assert(g:eval "gauge.worst" < 5, g:eval "gauge.worst")
  assert_tidy(g)
end)
