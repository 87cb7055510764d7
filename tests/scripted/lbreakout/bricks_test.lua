local field = require "field"

local EASY, HARD = { difficulty = "easy" }, { difficulty = "hard" }

-- Hits and points.
local BREAKABLE = {
  a = { 1, 100 }, b = { 2, 200 }, c = { 3, 300 }, v = { 4, 400 }, x = { 1, 200 }, y = { 2, 400 }, z = { 3, 600 },
  ["*"] = { 1, 200 }, ["!"] = { 1, 200 },
}
for char in ("defghijkFGHIJK"):gmatch "." do BREAKABLE[char] = { 1, 100 } end

for char, expected in pairs(BREAKABLE) do
  test(char .. " must be cleared, and pays once, after its last hit", function()
    local f = field("." .. char)
    equal(f:eval "bricks.remaining()", 2)
    for hp = expected[1], 1, -1 do
      equal({ f:brick(1, 0), f:score() }, { hp, 0 })
      assert(f:hit(1, 0) > 0, "the ball bounces")
    end
    equal({ f:brick(1, 0), f:score() }, { nil, expected[2] })
  end)
end

for char, points in pairs { E = 0, ["#"] = 1000, ["@"] = 1000 } do
  test(char .. " need not be cleared, and yields to no plain ball, explosive ball, blast or shot", function()
    local f = field("....." .. char .. "*")
    equal(f:eval "bricks.remaining()", 2)
    assert(f:hit(5, 0) > 0)
    f:grant "explosive_ball"
    assert(f:hit(5, 0) > 0)
    f:grant "energy_ball"
    f:destroy(6, 0)
    f:eval "sprites.add { kind = 'shot', x = 260, y = 60 }"
    f:wait(0.5)
    equal({ f:brick(5, 0, "alive"), f:score(), f:eval "sprites.count 'shot'" }, { true, 200, 0 })
  end)

  test(char .. " under an energy ball", function()
    local f = field("./././." .. char .. "." .. char)
    f:grant "energy_ball"
    equal(f:hit(1, 3) == -90, points > 0)
    equal({ f:brick(1, 3) == nil, f:score(), f:eval "bricks.remaining()" }, { points > 0, points, 1 })
    f:wait(5)
    assert(f:hit(3, 3) > 0)
    equal(f:brick(3, 3, "alive"), true)
  end)
end

test("cells and walls lie where LBreakout has them", function()
  local f = field "d"
  equal({ f:brick(0, 0, "x"), f:brick(0, 0, "y"), f:brick(0, 0, "w"), f:brick(0, 0, "h") }, { 60, 30, 40, 20 })
  equal({ f:brick(13, 17, "x"), f:brick(13, 17, "y") }, { 580, 370 })
  equal(f:eval "paddle.x = 0 local x = paddle.x paddle.x = 640 return { x, paddle.x }", { 85, 555 })
  equal(f:eval "{ game.width, game.height, paddle.y - paddle.h / 2, paddle.h }", { 640, 480, 440, 18 })
  equal(f:ball "radius", 6)
end)

test("the eight plain bricks differ in colour, and F to K look like f to k", function()
  local f, seen = field "defghijkFGHIJK", {}
  for col = 0, 7 do
    local color = f:brick(col, 0, "color")
    assert(not seen[color])
    seen[color] = true
    if col >= 2 then equal(f:brick(col + 6, 0, "color"), color) end
  end
end)

test("@ scatters the ball, and # does not", function()
  local f = field ".#.@"
  local function spread(col)
    local least, most = 180, 0
    for _ = 1, 30 do
      local angle = f:hit(col, 0)
      least, most = math.min(least, angle), math.max(most, angle)
    end
    return most - least
  end
  assert(spread(1) <= 20 and spread(3) > 90)
end)

test("v appears as a c, which becomes a b and an a", function()
  local f = field ".v.cba"
  equal(f:brick(1, 0, "visible"), false)
  for col = 3, 5 do
    f:hit(1, 0)
    equal({ f:brick(1, 0, "visible"), f:brick(1, 0, "color") }, { true, f:brick(col, 0, "color") })
  end
end)

test("x and y heal unhit, a point every 4 seconds, up to 3", function()
  local f = field "xyz"
  for _, step in ipairs { { 3.9, 1, 2 }, { 0.2, 2, 3 }, { 3.8, 2, 3 }, { 0.2, 3, 3 }, { 9, 3, 3 } } do
    f:wait(step[1])
    equal({ f:brick(0, 0), f:brick(1, 0), f:brick(2, 0) }, { step[2], step[3], 3 })
  end
end)

test("a hit restarts the wait to heal, and a broken brick stays broken", function()
  local f = field ".z.x"
  f:hit(1, 0)
  f:hit(3, 0)
  f:wait(3)
  f:hit(1, 0)
  f:wait(3.9)
  equal(f:brick(1, 0), 1)
  f:wait(0.2)
  equal({ f:brick(1, 0), f:brick(3, 0) }, { 2 })
end)

test("on easy the first wait to heal is 16 seconds, and the next 4", function()
  local f = field("x", nil, EASY)
  for _, step in ipairs { { 15.9, 1 }, { 0.2, 2 }, { 4, 3 } } do
    f:wait(step[1])
    equal(f:brick(0, 0), step[2])
  end
end)

test("* takes its eight neighbours after 150 ms, and they pay and drop", function()
  local f = field("cvzd/d*b/ddd/d", "l")
  f:destroy(1, 1)
  f:run(17)
  equal(f:eval "bricks.remaining()", 11)
  f:run(1)
  equal({ f:eval "bricks.remaining()", f:brick(3, 0), f:brick(0, 3) }, { 3, 1, 1 })
  equal({ f:score(), f:capsules() }, { 200 + 300 + 400 + 600 + 200 + 400, { "life" } })
end)

test("a blast chains, crosses a diagonal of E and makes ! grow", function()
  local f = field "*E/E*/..!"
  f:destroy(0, 0)
  f:run(18)
  equal({ f:brick(1, 1), f:brick(2, 2, "kind") }, { nil, "growing" })
  f:run(18)
  equal({ f:brick(2, 2), f:brick(3, 3, "kind"), f:brick(1, 0, "kind") }, { nil, "grown", "steel" })
end)

test("! fills the empty cells around it, but not its own, a wall or one that a ball touches", function()
  local f = field "!c/././...!"
  f:destroy(0, 0)
  equal({ f:eval "bricks.remaining()", f:brick(0, 0), f:brick(1, 0) }, { 5, nil, 3 })
  f:hit(3, 3)
  equal({ f:eval "bricks.remaining()", f:brick(3, 3), f:brick(3, 4) }, { 11 })
end)

test("! grows below the grid", function()
  local f = field(("./"):rep(17) .. ".!", nil, { bare = true })
  f:destroy(1, 17)
  f:run(2)
  equal({ f:brick(1, 18, "kind"), f:level() }, { "grown", 1 })
end)

test("a grown brick drops its cell's bonus and pays 100 at any difficulty", function()
  local f = field("!..F", ".l", HARD)
  f:destroy(0, 0)
  equal({ f:score(), f:capsules() }, { 300, {} })
  f:destroy(1, 0)
  equal({ f:score(), f:capsules() }, { 400, { "life" } })
  f:destroy(3, 0)
  equal(f:score(), 550)
end)
