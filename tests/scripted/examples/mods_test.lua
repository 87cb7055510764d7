local helpers = require "helpers"
local get, hold, set, shows, wait = helpers.get, helpers.hold, helpers.set, helpers.shows, helpers.wait

local BALL = "balls.all()[1]"
local ALL = { "bank_shot", "gravity", "quake" }
local WALL = [[return Level {
  key = { r = { points = 10, drops = false } }, grid = { top = 60, w = 60, h = 20, gap = 0 },
  map = "rrrr\nrrrr\nrrrr\nrrrr\n#..#",
}]]

local function begin(names, options)
  options = options or { files = { ["levels/1.lua"] = WALL } }
  options.mods = {}
  for place, name in ipairs(names) do options.mods[place] = "examples/mods/" .. name end
  local g = start(options)
  hold(g, "fire", 1)
  return g
end

-- Each mod's test runs with the mod alone and with all three.
local function test_mod(name, title, body)
  test(name .. ": " .. title, function() body(begin { name }) end)
  test(name .. " among all mods: " .. title, function() body(begin(ALL)) end)
end

test_mod("bank_shot", "each wall since the paddle pays a brick once more, up to 5 times", function(g)
  local function bank(walls)
    g:eval "rules.scoring.combo = 0"
    for _ = 1, walls do
      set(g, BALL, { x = 785, y = 400, angle = -30 })
      wait(g, BALL .. ".vx < 0", 10)
    end
    local score = g:eval "game.score"
    set(g, BALL, { x = 370, y = 160, angle = -90 })
    wait(g, "game.score > " .. score, 60)
    return g:eval "game.score" - score
  end
  equal(bank(0), 10)
  equal(bank(2), 30)
  shows(g:texts(), "×3")
  equal(bank(6), 50)
  set(g, BALL, { x = 400, y = 530, angle = 90 })
  wait(g, BALL .. ".vy < 0", 30)
  equal(bank(0), 10)
end)

test_mod("quake", "its capsule shakes off the three lowest rows, and spares steel", function(g)
  g:eval(BALL .. ":remove()")
  g:eval "powerups.drop('quake', paddle.x, paddle.y - 40)"
  wait(g, "powerups.time_left('quake') > 0", 60)
  for _, left in ipairs { 12, 8, 4, 4, 4 } do
    g:run(121)
    equal(g:eval "bricks.remaining()", left)
  end
  equal(g:eval "bricks.count()", 6)
  equal(get(g, "bricks.all()[4]", "row"), { 1 })
  assert(g:eval "game.score" >= 120)
end)

test_mod("gravity", "a flat shot arcs back down at the same speed", function(g)
  set(g, BALL, { x = 20, y = 500, angle = -20, speed = 400 })
  wait(g, BALL .. ".vy > 0", 120)
  near(g:eval(BALL .. ".y"), 444, 2)
  near(g:eval(BALL .. ".speed"), 400, 0.01)
end)

test_mod("gravity", "a steep shot reaches the top, even when slowed", function(g)
  g:eval "powerups.grant('slow')"
  set(g, BALL, { x = 20, y = 545, angle = -75 })
  wait(g, BALL .. ".y < 12", 400)
end)

test("all three multiply the same brick's points", function()
  local g = begin(ALL)
  g:eval "powerups.grant('quake')"
  g:eval(BALL .. ".state.bank = 3")
  set(g, BALL, { x = 370, y = 45, angle = 90 })
  wait(g, "game.score > 0", 20)
  equal(g:eval "game.score", 10 * 3 * 2 * 1.5)
end)

test("the bot clears the stock game's first level with each mod and with all", function()
  for _, names in ipairs { { "bank_shot" }, { "gravity" }, { "quake" }, ALL } do
    local g = begin(names, { bot = true })
    for _ = 1, 300 do
      if g:eval "game.level.index" == 1 then g:run(120) end
    end
    assert(g:eval "game.level.index == 2 or game.status == 'won'", table.concat(names, ", "))
  end
end)
