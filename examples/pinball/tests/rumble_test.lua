local bench = require "bench"

---Rolls the ball for a moment, and returns its rumble.
local function rumble(g, x, speed)
  bench.place(g, x, 700, -90, speed)
  g:run(4)
  return g:loops().roll
end

test("a faster ball rumbles louder and higher", function()
  local g = bench.start()
  local slow, fast = rumble(g, 280, 200), rumble(g, 280, 1200)
  assert(slow.volume > 0 and fast.volume > 2 * slow.volume)
  assert(fast.pitch > slow.pitch + 0.5)
end)

test("the rumble comes from the ball's side of the table", function()
  local g = bench.start()
  for x, pan in pairs { [150] = -0.4, [300] = 0, [450] = 0.4 } do near(rumble(g, x, 300).pan, pan, 0.01) end
end)

test("of several balls, the fastest is heard", function()
  local g = bench.start()
  g:eval "balls.add { x = 450, y = 700, angle = -90, speed = 900 }"
  near(rumble(g, 150, 200).pan, 0.4, 0.01)
end)

test("a ball that rests on the plunger is silent", function()
  local g = start {}
  g:run(360)
  for _ = 1, 30 do
    g:run(4)
    equal({ g:eval "balls.count()", g:loops().roll.volume }, { 1, 0 })
  end
end)

test("the rumble ends when the ball drains", function()
  local g = bench.start()
  assert(rumble(g, 280, 600).volume > 0)
  g:eval "rules.turns.save_left = 0"
  bench.drain(g)
  g:run(4)
  equal({ g:eval "balls.count()", g:loops().roll.volume }, { 0, 0 })
end)
