local arena = require "arena"

test("the HUD shows the score, the level and the lives", function()
  local g = arena.new()
  g:eval "game.score = 120"
  g:run(1)
  equal({ arena.shows(g, "120"), arena.shows(g, "1  ·  Arena"), arena.shows(g, "♥♥♥") }, { true, true, true })
  g:eval "game.lives = 12"
  g:run(1)
  equal(arena.shows(g, "♥ 12"), true)
end)

test("the HUD counts a power-up's seconds down", function()
  local g = arena.new()
  g:eval "powerups.grant 'reverse'"
  for seconds = 5, 1, -1 do
    g:run(60)
    equal(arena.shows(g, "⇄ " .. seconds), true)
    g:run(60)
  end
  g:run(1)
  equal(g:texts():find "⇄", nil)
end)

test("the banner gives the hint until just after the launch", function()
  local g = start { files = { ["levels/1.lua"] = "return Level { map = '9', data = { hint = 'Psst' } }" } }
  g:run(300)
  equal(arena.shows(g, "Psst"), true)
  g:input "press fire"
  g:run(55)
  equal(arena.shows(g, "Psst"), false)
end)

local function thrown(x, y, angle)
  return function(g)
    arena.throw(g, x, y, angle)
    g:run(6)
  end
end

local function struck(fields)
  return function(g)
    g:eval("bricks.add { x = 400, y = 200, " .. fields .. " }")
    arena.strike(g)
  end
end

local function evaluated(code, ticks)
  return function(g)
    g:eval(code)
    g:run(ticks or 1)
  end
end

-- The number of notes that each event starts.
local EVENTS = {
  { "nothing", 0, evaluated("ball.speed = 0", 60) },
  { "a launch", 1, evaluated "ball.held = true; ball:launch()" },
  { "a wall", 1, thrown(12, 300, 200) },
  { "the paddle", 1, arena.bounce_off_paddle },
  { "a hit", 1, struck "hp = 2" },
  { "steel", 1, struck "kind = 'steel'" },
  { "a break", 1, struck "hp = 1" },
  { "a bomb", 2, struck "kind = 'bomb'" },
  { "a switch", 1, struck "kind = 'switch'" },
  { "a spare ball lost", 1, evaluated("balls.add { x = 20, y = 606, angle = 90 }", 6) },
  { "a life lost", 2, arena.lose_balls },
  { "a good power-up", 3, evaluated "powerups.grant 'wide'" },
  { "a bad power-up", 3, evaluated "powerups.grant 'fast'" },
  { "an extra life", 5, evaluated("game.score = 10000", 31) },
  { "the next level", 4, evaluated "game.next_level()" },
  { "a win", 8, evaluated "game.win()" },
  { "a defeat", 5, evaluated "game.lose()" },
}
test("each event has its sound", function()
  for _, event in ipairs(EVENTS) do
    local g = arena.new()
    arena.throw(g, 100, 400, -90)
    g:sounds()
    event[3](g)
    equal({ event[1], g:sounds() }, { event[1], event[2] })
  end
end)

test("music plays on from level to level, and fades when the game ends", function()
  for _, ending in ipairs { "game.win()", "game.lose()" } do
    local g = arena.new()
    equal((g:music()), true)
    g:eval "game.next_level()"
    g:run(1)
    equal((g:music()), true)
    g:eval(ending)
    g:run(1)
    equal({ g:music() }, { false, 0.8 })
  end
end)
