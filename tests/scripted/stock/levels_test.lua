local arena = require "arena"

local function level(name) return start { level = name } end

local function count(g, kind)
  g:eval(("n = 0; for _, b in ipairs(bricks.all()) do n = n + (b.kind == %q and 1 or 0) end"):format(kind))
  return g:eval "n"
end

local function boss_level(name)
  local g = level(name)
  g:eval "for _, b in ipairs(bricks.all()) do if b.kind == 'boss' then boss = b end end"
  return g
end

test("the 21 levels keep clear of the HUD, and use every kind of brick", function()
  local g = start {}
  equal(g:eval "game.level.count", 21)
  g:eval "kinds = {}"
  for index = 1, 21 do
    g:eval "top = 600; for _, b in ipairs(bricks.all()) do top = math.min(top, b.y - b.h / 2) end"
    g:eval "for _, b in ipairs(bricks.all()) do kinds[b.kind or 'plain'] = true end"
    equal(g:eval "{ game.level.index, top >= 44, bricks.remaining() > 0 }", { index, true, true })
    g:eval "game.next_level()"
    g:run(1)
  end
  local all = {}
  for kind in ("plain steel bomb invisible regenerating growing moving switch gate portal"):gmatch "%a+" do
    all[kind] = true
  end
  all.orbiting, all.floating, all.boss = true, true, true
  equal(g:eval "kinds", all)
end)

test("the bot clears the first level", function()
  local g = start { bot = true }
  while g:eval "game.level.index == 1 and game.time < 120 and game.status == 'playing'" do
    g:run(120)
  end
  equal(g:eval "game.level.index", 2)
end)

test("each switch of the vault opens one room", function()
  local g = level "Vault"
  for channel, gates_left in ipairs { 9, 5, 0 } do
    g:eval("channel = " .. channel)
    g:eval "for _, b in ipairs(bricks.all()) do if b.state.channel == channel then b:damage() end end"
    equal(count(g, "gate"), gates_left)
  end
end)

test("the avalanche waits for the serve, then comes down a row every five seconds", function()
  local g = level "Avalanche"
  g:eval "first, before = bricks.all()[1], bricks.count()"
  g:run(610)
  equal(g:eval "{ first.y, bricks.count() - before }", { 89, 0 })
  arena.park(g)
  g:run(600)
  equal(g:eval "{ first.y, bricks.count() - before }", { 115, 11 })
end)

test("snow that crosses the line costs one life, and is cleared away", function()
  local g = level "Avalanche"
  g:eval "first = bricks.all()[1]; first.y = 490"
  arena.park(g)
  g:run(1210)
  equal(g:eval "{ game.lives, first.alive }", { 2, false })
end)

test("in the blackout only bricks near a ball are lit", function()
  local g = level "Blackout"
  arena.park(g)
  g:eval "lit, dark = bricks.all()[1], bricks.all()[2]; lit.x, lit.y = 60, 450"
  g:run(480)
  equal(g:eval "{ lit.alpha, dark.alpha }", { 1, 0.05 })
end)

test("a bumper pays 25 and kicks the ball away from its centre", function()
  local g = level "Pinball"
  arena.throw(g, 143, 352, -90)
  g:run(3)
  equal(g:eval "game.score", 25)
  near(g:eval "ball.angle", math.deg(math.atan(26, 13)), 0.01)
end)

test("the serpent moves at an even pace, with or without its head", function()
  local g = level "Serpent"
  g:eval "all = bricks.all(); tail = all[#all]; all[#all - 23]:destroy()"
  for _ = 1, 4 do
    g:run(200)
    g:eval "x, y = tail.x, tail.y"
    g:run(1)
    near(g:eval "math.sqrt((tail.x - x) ^ 2 + (tail.y - y) ^ 2)", 1, 0.01)
  end
end)

test("the black hole bends only a ball within its reach", function()
  local g = level "Black Hole"
  g:eval "for i, b in ipairs(bricks.all()) do if i > 1 then b:remove() end end"
  arena.throw(g, 100, 250, -90)
  g:run(12)
  equal(g:eval "ball.angle", -90)
  arena.throw(g, 250, 250, -90)
  g:run(12)
  near(g:eval "ball.angle", -80.6, 0.1)
  equal(g:eval "ball.speed", 450)
end)

test("the mothership holds its fire until the serve, and drops a spark for each phase", function()
  local g = boss_level "Mothership"
  g:run(485)
  equal(g:eval "sprites.count 'spark'", 0)
  arena.park(g)
  for phase = 1, 3 do
    g:run(480)
    equal(g:eval "{ boss.state.phase, sprites.count 'spark' }", { phase, phase })
    g:eval "boss:damage(8)"
  end
  g:run(1)
  equal(g:eval "game.level.index", 11)
end)

test("the mothership calls drones that need not be broken", function()
  local g = boss_level "Mothership"
  g:eval "boss:damage(8)"
  g:run(1)
  equal({ count(g, "moving"), g:eval "bricks.remaining()" }, { 5, 1 })
end)

test("a spark narrows the paddle and takes no life", function()
  local g = arena.new()
  g:eval "sprites.add { kind = 'spark', x = 400, y = 520 }"
  g:run(30)
  equal(g:eval "{ paddle.w, game.lives, sprites.count() }", { 77, 3, 0 })
end)

-- Plays the last phase until the beam has been aimed at the paddle, with the ball standing at a height.
local function under_beam(ball_y)
  local g = boss_level "Hotbrick"
  arena.park(g)
  g:eval("boss:damage(20); ball.y = " .. ball_y)
  g:run(965)
  equal(arena.shows(g, "!"), true)
  return g
end

test("the beam takes one life after its warning", function()
  local g = under_beam(100)
  g:run(180)
  equal(g:eval "game.lives", 3)
  g:run(60)
  equal(g:eval "{ game.lives, balls.count(), balls.all()[1].held }", { 2, 1, true })
  equal(arena.shows(g, "!"), false)
end)

test("the beam misses a paddle that has stepped aside", function()
  local g = under_beam(100)
  g:eval "paddle.x = 460"
  g:run(240)
  equal({ g:eval "game.lives", arena.shows(g, "!") }, { 3, false })
end)

test("the beam waits while a ball is in the lower half", function()
  local g = under_beam(450)
  g:run(400)
  equal({ g:eval "game.lives", arena.shows(g, "!") }, { 3, true })
end)

test("breaking the last boss wins the game", function()
  local g = boss_level "Hotbrick"
  g:eval "boss:damage(30)"
  g:run(1)
  equal(g:eval "{ game.status, game.score }", { "won", 6000 })
end)
