local field = require "field"

local EASY = { difficulty = "easy" }

local BONUSES = {
  ["0"] = { "points_200", points = 200 }, ["1"] = { "points_500", points = 500 },
  ["2"] = { "points_1000", points = 1000 }, ["3"] = { "points_2000", points = 2000 },
  ["4"] = { "points_5000", points = 5000 }, ["5"] = { "points_10000", points = 10000 },
  g = { "gold_shower", 20 }, ["+"] = { "wide" }, ["-"] = { "narrow", bad = true }, l = { "life" },
  s = { "sticky", 20 }, m = { "energy_ball", 5 }, b = { "extra_ball" }, w = { "shield", 10 },
  f = { "freeze", 1, bad = true }, p = { "laser", 5 }, ["?"] = { "surprise" }, [">"] = { "fast", 20, bad = true },
  ["<"] = { "slow", 20 }, j = { "joker" }, d = { "darkness", 20, bad = true }, c = { "chaos", 10, bad = true },
  ["~"] = { "ghost", 20, bad = true }, ["!"] = { "reset", bad = true }, ["&"] = { "more_time" },
  ["*"] = { "explosive_ball", 10 }, ["}"] = { "good_magnet", 20 }, ["{"] = { "bad_magnet", 20, bad = true },
  W = { "weak_ball", 10, bad = true },
}

for char, bonus in pairs(BONUSES) do
  local name, seconds = bonus[1], bonus[2] or 0

  test(char .. " drops from its cell, is caught, lasts and stacks", function()
    local f = field("./......d", "./......" .. char)
    f:destroy(6, 1)
    equal(f:capsules(), { name })
    f:eval "sprites.all()[1].y = 431"
    f:run(1)
    equal(f:capsules(), {})
    if char == "?" then return end
    equal({ f:left(name), f:score() }, { seconds, 100 + (bonus.points or 0) })
    if seconds == 0 then return end
    f:wait(0.5)
    f:grant(name)
    equal(f:left(name), char == "f" and 1 or 2 * seconds - 0.5)
  end)

  test(char .. " on easy", function()
    local f = field("d", char, EASY)
    f:destroy(0, 0)
    equal(f:capsules(), bonus.bad and {} or { name })
    if char == "?" then return end
    f:grant(name, name)
    equal({ f:left(name), f:score() }, { char == "f" and 4 or 8 * seconds, 50 + (bonus.points or 0) })
  end)
end

test("the 29 bonuses have 29 symbols", function()
  local f, seen, count = field "d", {}, 0
  for _, bonus in pairs(BONUSES) do
    local label = f:eval("powerups.drop('%s', 0, 0).label .. '|'", bonus[1])
    count, seen[label] = count + (seen[label] and 0 or 1), true
  end
  equal(count, 29)
end)

test("a capsule is 40 by 20, falls 50 a second and ends below the field", function()
  local f = field("d", "l")
  f:destroy(0, 0)
  f:wait(2)
  equal(f:eval "local c = sprites.all()[1] return { c.x, c.y, c.w, c.h }", { 60, 130, 40, 20 })
  f:wait(8.5)
  equal({ f:capsules(), f:eval "game.lives" }, { {}, 5 })
end)

test("nothing drops by chance, with or without data", function()
  for _, f in ipairs { field(("dddddddddddddd/"):rep(8) .. "d"), field("dddddddddddddd", ".Q") } do
    f:eval "for _, brick in ipairs(bricks.all()) do brick:destroy() end"
    equal(f:capsules(), {})
  end
end)

test("a space in the bonuses is an empty cell, and a brick's own `drops` comes first", function()
  local f = field("ddd/ddd", "l +/ b")
  f:eval "bricks.at(60, 30).drops = false bricks.at(60, 50).drops = 'laser'"
  for _, cell in ipairs { { 0, 0 }, { 1, 0 }, { 2, 0 }, { 0, 1 }, { 1, 1 } } do f:destroy(cell[1], cell[2]) end
  equal(f:capsules(), { "wide", "laser", "extra_ball" })
end)

test("g gives 1000 points to bricks without a bonus", function()
  local f = field("ddd", ".l")
  f:grant "gold_shower"
  f:destroy(0, 0)
  f:destroy(1, 0)
  f:wait(0.1)
  f:eval "powerups.stop 'gold_shower'"
  f:destroy(2, 0)
  equal(f:capsules(), { "points_1000", "life" })
end)

test("+ and - change the paddle by 18, and they and l stop at the limits", function()
  local f = field "d"
  for _, case in ipairs {
    { "wide", "paddle.w", 108, 162 }, { "narrow", "paddle.w", 144, 54 }, { "life", "game.lives", 6, 7 },
  } do
    f:grant(case[1])
    equal(f:eval(case[2]), case[3])
    for _ = 1, 10 do f:grant(case[1]) end
    equal(f:eval(case[2]), case[4])
  end
end)

test("s holds a ball until fire, or until its time is up", function()
  local f = field "d"
  f:grant "sticky"
  f:throw(330, 430, 90)
  f:run(10)
  equal(f:ball "held", true)
  f:tap "space"
  equal(f:ball "held", false)
  f:throw(330, 430, 90)
  f:wait(19.8)
  equal(f:ball "held", true)
  f:wait(0.2)
  assert(not f:ball "held" and f:ball "vy" < 0)
end)

test("m flies straight through a column of bricks", function()
  local f = field "./.z/.v/.@/.c/.#"
  f:grant("energy_ball", "chaos")
  f:throw(100, 160, -90)
  f:run(52)
  equal({ f:score(), f:ball "angle" }, { 3300, -90 })
end)

test("m, * and W replace one another, as do the speeds and the magnets", function()
  local f = field "d"
  for _, rivals in ipairs {
    { "energy_ball", "explosive_ball", "weak_ball" }, { "fast", "slow" }, { "good_magnet", "bad_magnet" },
  } do
    for _, first in ipairs(rivals) do
      for _, second in ipairs(rivals) do
        f:grant("reset", first, second)
        equal(f:eval "{ #powerups.all(), powerups.all()[1].name }", { 1, second })
      end
    end
  end
end)

test("b sends a ball up from the middle of the paddle, at the speed of the others", function()
  local f, angles, count = field("d", nil, EASY), {}, 0
  for place = 2, 11 do
    f:grant "extra_ball"
    local ball = f:eval("local b = balls.all()[%d] return { b.x, b.held, b.speed, b.angle }", place)
    equal({ ball[1], ball[2], ball[3] }, { 320, false, 182 })
    assert(ball[4] >= -160 and ball[4] <= -20)
    count, angles[ball[4]] = count + (angles[ball[4]] and 0 or 1), true
  end
  assert(count > 5)
end)

test("w is a floor on the bottom row, and outlasts its time by a second", function()
  local f = field "d"
  f:grant("shield", "shield")
  f:wait(20.8)
  f:throw(100, 450, 90)
  f:run(4)
  assert(f:ball "vy" < 0 and f:ball "y" < 454)
  f:wait(0.3)
  f:lose_ball()
  equal({ f:brick(1, 22), f:eval "game.lives" }, { nil, 4 })
end)

test("f stops the paddle for keys and mouse", function()
  local f = field "d"
  f:grant "freeze"
  f:input "mouse 100 400"
  f:wait(0.4)
  f:input "press right"
  f:wait(0.5)
  equal(f:eval "paddle.x", 320)
  f:wait(0.2)
  assert(f:eval "paddle.x" > 320)
end)

test("p shoots every 150 ms while fire is held, and a shot on a seam takes a point from both bricks", function()
  local f = field "......cc"
  f:grant "laser"
  f:wait(0.5)
  equal(f:eval "sprites.count()", 0)
  f:input "press space"
  f:run(19)
  f:input "release space"
  f:park()
  equal(f:eval "local a, b = table.unpack(sprites.all()) return { a.x, a.vy, b.y - a.y }", { 320, -200, 30 })
  f:wait(3)
  equal({ f:brick(6, 0), f:brick(7, 0), f:eval "sprites.count()" }, { 1, 1, 0 })
end)

test("? draws every other bonus but j, and on easy no bad one", function()
  for _, difficulty in ipairs { "normal", "easy" } do
    local files = {
      ["levels/1.lua"] = "return Level { map = 'd', on_powerup = function(_, name) require('seen')[name] = true end }",
      ["scripts/lib/seen.lua"] = "return {}",
    }
    local g = start { pack = "templates/lbreakout", difficulty = difficulty, files = files }
    for _ = 1, 250 do g:eval "powerups.grant 'surprise'" end
    local expected = {}
    for char, bonus in pairs(BONUSES) do
      expected[bonus[1]] = char ~= "j" and not (bonus.bad and difficulty == "easy") or nil
    end
    equal(g:eval "(require 'seen')", expected)
  end
end)

test("> and < set the speed, and the ball returns to its own afterwards", function()
  local f = field "d"
  f:grant "shield"
  f:throw(320, 300, -80)
  f:wait(6)
  local own = f:ball "speed"
  assert(own > 260 and own < 300)
  for _, case in ipairs { { "fast", 416 }, { "slow", 260 }, { "reset", own } } do
    f:grant(case[1])
    f:run(1)
    near(f:ball "speed", case[2], 0.01)
  end
end)

test("j clears the capsules, and applies each good one twice", function()
  local f = field "d"
  for _, name in ipairs { "points_500", "wide", "narrow", "laser", "darkness", "surprise", "joker", "reset" } do
    f:eval("powerups.drop('%s', 100, 100)", name)
  end
  f:grant "joker"
  f:run(1)
  equal({ f:capsules(), f:score(), f:eval "paddle.w", f:eval "#powerups.all()" }, { {}, 1000, 126, 1 })
  equal(f:left "laser", 10)
end)

test("j leaves the later of two rivals running", function()
  local f = field "d"
  f:eval "powerups.drop('energy_ball', 100, 100) powerups.drop('explosive_ball', 100, 100)"
  f:grant "joker"
  f:run(1)
  equal({ f:left "energy_ball", f:left "explosive_ball" }, { 0, 20 })
end)

test("d changes only the look, and ends in time", function()
  local f = field ".d.v"
  f:grant "darkness"
  f:hit(1, 0)
  assert(f.game:texts():find "☾")
  f:wait(20)
  equal({ f:score(), f:left "darkness", f:brick(3, 0, "visible") }, { 100, 0, false })
end)

test("c scatters the ball off bricks and walls", function()
  local f = field ".E"
  f:grant "chaos"
  for _, cell in ipairs { { 1, 0 }, { 6, -1 } } do
    local least, most = 180, 0
    for _ = 1, 30 do
      local angle = f:hit(cell[1], cell[2])
      least, most = math.min(least, angle), math.max(most, angle)
    end
    assert(least >= 20 and most <= 160 and most - least > 90)
  end
end)

test("~ makes a paddle that rests for 200 ms let go of balls, and miss them and capsules", function()
  local f = field "d"
  f:grant "ghost"
  f:run(23)
  equal({ f:eval "paddle.solid", f:ball "held" }, { true, true })
  f:run(1)
  equal({ f:eval "paddle.solid", f:ball "held" }, { false, false })
  f:eval "powerups.drop('points_200', 320, 429)"
  f:throw(320, 430, 90)
  f:run(20)
  assert(f:ball "y" > 460 and f:score() == 0)
  f:throw(320, 300, -80)
  f:input "press left"
  f:run(1)
  equal(f:eval "paddle.solid", true)
  f:wait(1)
  equal(f:eval "paddle.solid", false)
  f:grant "reset"
  equal(f:eval "paddle.solid", true)
end)

test("& adds 7 seconds to all that runs, and ! ends it but leaves the paddle's width", function()
  local f = field "d"
  f:grant("wide", "laser", "darkness", "more_time")
  equal({ f:left "laser", f:left "darkness", f:left "sticky" }, { 12, 27, 0 })
  f:grant "reset"
  equal(f:eval "{ #powerups.all(), paddle.w }", { 0, 108 })
end)

test("* breaks a brick in one hit and explodes it, and a ! so hit does not grow", function()
  local f = field "dzcd...!"
  f:grant "explosive_ball"
  assert(f:hit(1, 0) > 0)
  f:hit(7, 0)
  f:wait(1)
  equal({ f:score(), f:brick(3, 0), f:eval "bricks.remaining()" }, { 1200, 1, 2 })
end)

for magnet, pulled in pairs { good_magnet = "life", bad_magnet = "freeze" } do
  test(magnet .. " pulls its own sort at 50 a second, and never !, & or ?", function()
    local f, names = field "d", { "life", "freeze", "reset", "more_time", "surprise" }
    for _, name in ipairs(names) do f:eval("powerups.drop('%s', 100, 50) powerups.drop('%s', 330, 50)", name, name) end
    f:grant(magnet)
    f:wait(1)
    for place, name in ipairs(names) do
      local xs = f:eval("{ sprites.all()[%d].x, sprites.all()[%d].x }", 2 * place - 1, 2 * place)
      equal(xs, name == pulled and { 150, 320 } or { 100, 330 })
    end
  end)
end

test("W wastes 40% of the hits", function()
  local f = field ".d"
  f:eval "bricks.at(100, 30).hp = 1000"
  f:grant "weak_ball"
  for _ = 1, 400 do f:hit(1, 0) end
  near(1000 - f:brick(1, 0), 240, 25)
end)
