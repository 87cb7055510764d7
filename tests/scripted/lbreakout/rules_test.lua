local field = require "field"

local BARE = { bare = true }

test("a level ends with its last required brick, and invisible ones count", function()
  local f = field("dv#E@", nil, BARE)
  f:destroy(0, 0)
  f:run(5)
  equal(f:level(), 1)
  f:destroy(1, 0)
  f:run(1)
  equal(f:level(), 2)
  f:destroy(0, 0)
  f:run(1)
  equal(f:eval "game.status", "won")
end)

test("a level with nothing to clear ends in its first tick", function()
  for _, map in ipairs { "E#@", "." } do
    local f = field(map, nil, BARE)
    f:run(1)
    equal(f:level(), 2)
  end
end)

test("a blast that takes the last bricks does not end the level if one of them grows", function()
  local f = field("d*!", nil, BARE)
  f:destroy(1, 0)
  f:wait(1)
  equal(f:level(), 1)
end)

test("the last brick and the last ball in one tick win the level, even on the last life", function()
  for _, breaker in ipairs {
    "after(0, function() bricks.at(60, 30):destroy() end)", "sprites.add { kind = 'shot', x = 60, y = 45.5 }",
  } do
    local f = field("d", nil, BARE)
    f:eval "game.lives = 1"
    f:throw(100, 485.5, 90)
    f:eval(breaker)
    f:run(3)
    equal({ f:level(), f:eval "game.lives", f:eval "game.status" }, { 2, 1, "playing" })
  end
end)

test("a lost life keeps the damage, and resets effects, capsules, the paddle and the speed", function()
  local f = field ".c"
  f:hit(1, 0)
  f:grant("wide", "darkness", "energy_ball", "shield")
  f:throw(320, 300, 80)
  f:wait(2)
  assert(f:ball "speed" > 260)
  f:eval "powerups.drop('life', 100, 100) sprites.add { kind = 'shot', x = 300, y = 300 }"
  f:lose_ball()
  equal(f:eval "{ game.lives, #powerups.all(), sprites.count(), paddle.w, bricks.count() }", { 4, 0, 0, 90, 2 })
  equal({ f:brick(1, 0), f:ball "held" }, { 2, true })
  f:tap "space"
  near(f:ball "speed", 260, 0.01)
end)

test("only the last ball costs a life, and the last life ends the game", function()
  local f = field "d"
  f:grant "extra_ball"
  f:lose_ball()
  equal(f:eval "{ game.lives, balls.count() }", { 5, 1 })
  for _ = 1, 5 do f:lose_ball() end
  equal(f:eval "{ game.lives, game.status }", { 0, "lost" })
end)

test("a new level keeps the lives and resets the paddle and the effects", function()
  local f = field("d", nil, { bare = true, difficulty = "easy" })
  equal(f:eval "{ game.lives, paddle.w }", { 8, 108 })
  f:grant("wide", "life", "laser")
  f:destroy(0, 0)
  f:run(1)
  equal(f:eval "{ game.level.index, game.lives, paddle.w, #powerups.all() }", { 2, 9, 108, 0 })
end)

test("W warps once fewer than 20% are left, rounded down, without the grown bricks, and for free", function()
  local f = field("dddddddddddddd/FGHIJK", nil, BARE)
  for col = 0, 11 do f:destroy(col, 0) end
  f:wait(1)
  f:tap "w"
  equal({ f:level(), f.game:texts():find "warp" }, { 1 })
  f:destroy(12, 0)
  f:wait(1)
  assert(f.game:texts():find "warp")
  f:tap "w"
  equal({ f:level(), f:score() }, { 2, 1300 })
end)

test("a right click breaks any brick, and no wall, for 10% of the score", function()
  local f = field("cE", "l")
  f:eval "game.score = 5000"
  for _, case in ipairs { { "20 100", 5000 }, { "300 100", 5000 }, { "60 30", 4800 }, { "100 30", 4320 } } do
    f:input("mouse " .. case[1])
    f:tap "mouse_right"
    equal(f:score(), case[2])
  end
  equal({ f:eval "bricks.count()", f:capsules() }, { 1, { "life" } })
end)

test("a ball returns to the paddle after 10 seconds without it or a breakable brick", function()
  local f = field "./././EEEEEEEEEEEEEE"
  f:throw(300, 50, -40)
  f:wait(5)
  f:eval "bricks.add { x = 300, y = 50, hp = 1 }"
  f:throw(300, 67, -90)
  f:wait(9.9)
  equal(f:ball "held", false)
  f:wait(0.4)
  equal({ f:ball "held", f:ball "x", f:eval "game.lives" }, { true, 320, 5 })
end)

test("a bounce is 20 degrees from horizontal and 10 from vertical, in steps of 2", function()
  local f = field "d"
  for _, case in ipairs {
    { 300, 27, -87, 80 }, { 300, 27, -93, 100 }, { 300, 27, -46.7, 46 }, { 593, 200, -3, -160 }, { 47, 200, 175, 20 },
    { 321, 433, 90, -80 },
  } do
    f:throw(case[1], case[2], case[3])
    f:run(2)
    near(f:ball "angle", case[4], 1e-4)
  end
end)

test("a corner turns the ball a little at random, and is hit once", function()
  local f, angles, count = field "./././...d", {}, 0
  f:eval "bricks.at(180, 90).hp = 100"
  for _ = 1, 20 do
    f:throw(206, 106, -135)
    f:run(6)
    local angle = f:ball "angle"
    near(angle, 45, 5.01)
    count, angles[angle] = count + (angles[angle] and 0 or 1), true
  end
  equal({ count > 2, f:brick(3, 3) }, { true, 80 })
end)

test("the paddle, and a ball launched from its end, stay between the walls", function()
  local f = field "d"
  f:input "mouse 0 400"
  f:wait(0.5)
  equal(f:eval "paddle.x", 85)
  f:input "press right"
  f:wait(1.5)
  f:grant "wide"
  f:run(1)
  equal(f:eval "paddle.x", 546)
  f:eval "local b = balls.all()[1] b.x, b.held = 600, true b:launch()"
  equal(f:ball "x", 594)
end)

test("the title and the author show, and there is sound and music", function()
  local f = field ".d"
  f:run(1)
  assert(f.game:texts():find("1/2  First  ·  Ann", 1, true) and f.game:texts():find "by Ann")
  f:hit(1, 0)
  assert(f.game:sounds() > 0 and f.game:music())
end)

test("the bot clears a level of every breakable brick", function()
  local f = field("./abcvxyzdefghij/k*!FGHIJK#@E", "./mbbwp*+sgl}&j?", { bare = true, bot = true })
  for _ = 1, 300 do
    if f:level() == 1 then f:wait(1) end
  end
  equal(f:level(), 2)
end)
