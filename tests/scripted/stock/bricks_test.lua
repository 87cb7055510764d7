local arena = require "arena"

local function with(fields)
  local g = arena.new()
  g:eval("brick = bricks.add { x = 400, y = 200, " .. fields .. " }")
  return g
end

test("a digit in the map is a brick of that many hits, worth ten points for each", function()
  local g = start { files = { ["levels/1.lua"] = "return Level { map = '39' }" } }
  g:eval "brick = bricks.all()[1]; brick.x, brick.y = 400, 200"
  for left = 2, 1, -1 do
    arena.strike(g)
    equal(g:eval "{ brick.hp, game.score }", { left, 0 })
  end
  arena.strike(g)
  equal(g:eval "{ brick.alive, game.score, bricks.all()[1].hp }", { false, 30, 9 })
end)

test("steel turns the ball, takes no damage and is not required", function()
  local g = with "kind = 'steel'"
  arena.strike(g)
  g:eval "brick:destroy()"
  equal(g:eval "{ brick.alive, brick.hp, ball.angle, bricks.remaining() }", { true, 1, 90, 1 })
end)

test("bombs go off in a chain, and spare steel and what lies further off", function()
  local g = start { files = { ["levels/1.lua"] = "return Level { map = '**9r\\n#r..' }" } }
  g:eval "bricks.all()[1]:damage()"
  equal(g:eval "{ bricks.count(), bricks.all()[1].col, bricks.all()[2].kind }", { 2, 4, "steel" })
end)

test("an invisible brick shows at its first hit and breaks at its second", function()
  local g = with "kind = 'invisible'"
  equal(g:eval "brick.visible", false)
  arena.strike(g)
  equal(g:eval "{ brick.visible, brick.hp }", { true, 1 })
  arena.strike(g)
  equal(g:eval "brick.alive", false)
end)

test("a regenerating brick heals a point every six quiet seconds, until it is whole", function()
  local g = with "kind = 'regenerating'"
  g:eval "brick:damage(2)"
  for _, step in ipairs { { 710, 1 }, { 20, 2 }, { 720, 3 }, { 840, 3 } } do
    g:run(step[1])
    equal(g:eval "brick.hp", step[2])
  end
end)

test("a hit puts off the healing", function()
  local g = with "kind = 'regenerating'"
  g:eval "brick:damage()"
  g:run(610)
  g:eval "brick:damage()"
  g:run(600)
  equal(g:eval "brick.hp", 1)
end)

test("a growing brick sprouts on its free sides, once", function()
  local g = with "kind = 'growing'"
  g:eval "bricks.add { kind = 'steel', x = 360, y = 200 }; brick:destroy()"
  equal(g:eval "{ bricks.at(440, 200).points, bricks.at(400, 180).points, bricks.at(400, 220).points }", { 5, 5, 5 })
  equal(g:eval "bricks.count()", 5)
  g:eval "bricks.at(440, 200):destroy()"
  equal(g:eval "bricks.count()", 4)
end)

test("a growing brick does not sprout through a wall", function()
  local g = arena.new()
  g:eval "bricks.add { kind = 'growing', x = 20, y = 200 }:destroy()"
  equal(g:eval "bricks.count()", 4)
end)

test("a moving brick slides, and turns at a brick and at a wall", function()
  local g = with "kind = 'moving'"
  g:eval "bricks.add { kind = 'steel', x = 540, y = 200 }"
  g:run(120)
  near(g:eval "brick.x", 470, 0.01)
  g:run(60)
  equal(g:eval "brick.state.speed", -70)
  g:eval "brick.x = 30"
  g:run(30)
  equal(g:eval "brick.state.speed", 70)
end)

test("a switch opens only the gates of its channel, and then lets balls through", function()
  local g = with "kind = 'switch'"
  g:eval "own = bricks.add { kind = 'gate', x = 100, y = 100 }"
  g:eval "other = bricks.add { kind = 'gate', x = 200, y = 100, state = { channel = 2 } }; other:destroy()"
  arena.strike(g)
  equal(g:eval "{ own.alive, other.alive, brick.solid, game.score }", { false, true, false, 0 })
end)

test("portals of one channel pass the ball both ways, on its heading", function()
  local g = with "kind = 'portal'"
  g:eval "bricks.add { kind = 'portal', x = 600, y = 300, state = { channel = 2 } }"
  g:eval "bricks.add { kind = 'portal', x = 100, y = 300 }"
  arena.strike(g)
  g:run(20)
  equal(g:eval "{ ball.x, ball.angle }", { 100, -90 })
  arena.throw(g, 100, 325, -90)
  g:run(20)
  equal(g:eval "{ ball.x, ball.angle }", { 400, -90 })
end)

test("an orbiting brick keeps its distance", function()
  local g = with "kind = 'orbiting', state = { x = 300, y = 200, speed = 90 }"
  g:run(120)
  equal(g:eval "{ brick.x, brick.y }", { 300, 300 })
end)

test("a floating brick rides its wave without drifting", function()
  local g = with "kind = 'floating'"
  g:run(240)
  equal(g:eval "brick.x", 400)
  near(g:eval "brick.y", 200 + 32 * math.sin(400 / 90 - 3.2), 0.01)
end)

test("a boss is guarded for 0.4 s after a hit", function()
  local g = with "kind = 'boss'"
  g:eval "brick:damage()"
  g:run(46)
  g:eval "brick:damage()"
  equal(g:eval "{ brick.hp, bricks.remaining() }", { 23, 2 })
  g:run(4)
  g:eval "brick:damage()"
  equal(g:eval "brick.hp", 22)
end)

test("a boss changes phase at each third of its health", function()
  local g = with "kind = 'boss'"
  for _, step in ipairs { { 7, 1 }, { 1, 2 }, { 7, 2 }, { 1, 3 }, { 7, 3 } } do
    g:eval(("brick:damage(%d)"):format(step[1]))
    equal(g:eval "brick.state.phase", step[2])
    g:run(50)
  end
end)
