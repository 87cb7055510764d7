local Tank = require "tank"

test("a plain ball deals 1, and sets off nothing", function()
  local t = Tank.new()
  t:bounce(4)
  equal({ t:hit(), t:hit(), t:hit(), t:hit() }, { 1, 1, 1, 1 })
  t:wait(2)
  equal(t:damage(), 4)
end)

test("a blast deals 2 to each brick near it", function()
  local t = Tank.new()
  t:emit "blast"
  equal({ t:count "b.hp == 98", t:damage() }, { 6, 12 })
end)

test("lightning hits three different bricks", function()
  local t = Tank.new()
  t:emit "zap"
  equal({ t:count "b.hp == 99", t:damage() }, { 3, 3 })
end)

test("poison bites three times and wears off", function()
  local t = Tank.new()
  t:emit("venom", "radius = 6")
  t:wait(7)
  equal({ t:damage(), t:count "b.state.venom" }, { 3, 0 })
end)

test("a dart stops at the first brick", function()
  local t = Tank.new()
  t:emit("darts", "count = 1")
  equal(t:damage(), 1)
end)

test("there are never more than eight balls", function()
  local t = Tank.new()
  t:eval "for _ = 1, 20 do game.emit('minnow', { x = 400, y = 400 }) end"
  t:wait(0.1)
  equal(t:eval "balls.count()", 8)
end)

test("cargo goes off as its brick breaks", function()
  local t = Tank.new()
  t:eval "level.wall[6].state.cargo = 'zap'; level.wall[6]:destroy()"
  t:wait(0.5)
  equal(t:count "b.hp == 99", 3)
end)

test("fire shoots a torpedo for four pearls, and none for fewer", function()
  local t = Tank.new()
  local function fire()
    t.g:input "press fire"
    t:wait(0.1)
    t.g:input "release fire"
    t:wait(1)
    return t:heard "blast"
  end
  equal(fire(), 1)
  t:catch_pearls(3)
  equal(fire(), 1)
  t:catch_pearls(1)
  equal(fire(), 2)
end)
