local arena = require "arena"

local function break_bricks(g, count)
  g:eval(("for _ = 1, %d do bricks.add { x = 100, y = 100 }:destroy() end"):format(count))
end

test("the ball waits on the paddle until fire", function()
  local g = arena.new()
  g:input "press right"
  g:run(20)
  equal(g:eval "{ balls.count(), balls.all()[1].held, balls.all()[1].x }", { 1, true, 520 })
  g:input "press fire"
  g:run(1)
  equal(g:eval "{ balls.all()[1].held, balls.all()[1].speed }", { false, 400 })
  near(math.abs(g:eval "balls.all()[1].angle" + 90), 18, 6)
end)

test("each lost ball costs a life and brings a new one, until the game is over", function()
  local g = arena.new()
  for lives = 2, 1, -1 do
    arena.lose_balls(g)
    equal(g:eval "{ game.lives, balls.count(), balls.all()[1].held, game.status }", { lives, 1, true, "playing" })
  end
  arena.lose_balls(g)
  equal(g:eval "{ game.lives, balls.count(), game.status }", { 0, 0, "lost" })
end)

test("only the last ball costs a life, even when several go in one tick", function()
  local g = arena.new()
  g:eval "balls.add { x = 20, y = 606, angle = 90 }"
  g:run(6)
  equal(g:eval "{ game.lives, balls.count() }", { 3, 1 })
  g:eval "balls.add(); balls.add()"
  arena.lose_balls(g)
  equal(g:eval "{ game.lives, seen.lives_lost, balls.count() }", { 2, 1, 1 })
end)

local LAST_BRICKS = {
  ["one ball"] = "bricks.add { x = 400, y = 200 }",
  ["a chain of bombs"] = "for i = 0, 5 do bricks.add { kind = 'bomb', x = 400 + 40 * i, y = 200 } end",
  ["several balls"] = "for x = 200, 400, 100 do bricks.add { x = x, y = 200 }; balls.add { x = x, y = 225 } end",
}
for cause, setup in pairs(LAST_BRICKS) do
  test("a level ends once when its last bricks go to " .. cause, function()
    local g = arena.new()
    g:eval(setup .. "; bricks.add { kind = 'steel', x = 50, y = 50 }; spare():remove()")
    arena.strike(g)
    g:run(60)
    equal(g:eval "{ game.level.index, seen.starts, seen.stops, game.score // 1000 }", { 2, 2, 1, 1 })
  end)
end

test("a growing brick that was the last does not end the level", function()
  local g = arena.new()
  g:eval "bricks.add { kind = 'growing', x = 400, y = 200 }; spare():remove()"
  g:eval "bricks.all()[1]:destroy()"
  g:run(2)
  equal(g:eval "{ game.level.index, bricks.remaining() }", { 1, 4 })
end)

test("clearing the last level wins", function()
  local g = arena.new()
  for _ = 1, 3 do
    g:eval "spare():destroy()"
    g:run(1)
  end
  equal(g:eval "{ game.status, game.score }", { "won", 3000 })
end)

test("a combo pays one step more for every three bricks, up to five times, until the paddle", function()
  local g, paid = arena.new(), {}
  for place = 1, 16 do
    g:eval "game.score = 0"
    break_bricks(g, 1)
    paid[place] = g:eval "game.score"
  end
  equal(paid, { 10, 10, 20, 20, 20, 30, 30, 30, 40, 40, 40, 50, 50, 50, 50, 50 })
  arena.bounce_off_paddle(g)
  break_bricks(g, 1)
  equal(g:eval "game.score", 60)
end)

test("the clear bonus is 500, doubled in a level where no life was lost", function()
  local g = arena.new()
  arena.lose_balls(g)
  for _, score in ipairs { 500, 1500 } do
    g:eval "spare():destroy()"
    g:run(1)
    equal(g:eval "game.score", score)
  end
end)

test("every 10,000 points give a life, once", function()
  local g = arena.new()
  for _, step in ipairs { { 9999, 3 }, { 10000, 4 }, { 10500, 4 }, { 20000, 5 } } do
    g:eval("game.score = " .. step[1])
    g:run(31)
    equal(g:eval "game.lives", step[2])
  end
end)

test("a clear bonus that crosses 10,000 gives the life too", function()
  local g = arena.new()
  g:eval "game.score = 9500; spare():destroy()"
  g:run(40)
  equal(g:eval "{ game.score, game.lives }", { 10500, 4 })
end)

test("the ball gains 2% at each touch of the paddle up to a limit, and a new one starts afresh", function()
  local g = arena.new()
  arena.bounce_off_paddle(g)
  equal(g:eval "ball.speed", 408)
  for _ = 1, 30 do
    arena.bounce_off_paddle(g)
  end
  near(g:eval "ball.speed", 400 * 1.02 ^ 18, 0.01)
  arena.lose_balls(g)
  equal(g:eval "balls.all()[1].speed", 400)
end)

for difficulty, expected in pairs {
  easy = { lives = 5, paddle = 132, speed = 340, score = 8 },
  normal = { lives = 3, paddle = 110, speed = 400, score = 10 },
  hard = { lives = 3, paddle = 93.5, speed = 480, score = 15 },
} do
  test(difficulty .. " sets the lives, the paddle, the speed and the score, and nothing adds up over levels", function()
    local g = arena.new { difficulty = difficulty }
    g:eval "game.next_level()"
    g:run(1)
    arena.throw(g, 100, 400, -90)
    break_bricks(g, 1)
    equal(g:eval "{ lives = game.lives, paddle = paddle.w, speed = ball.speed, score = game.score }", expected)
  end)
end

test("a brick drops what it names, and chance adds no fourth capsule", function()
  local g = arena.new { drops = true }
  g:eval "for _ = 1, 50 do bricks.add { x = 100, y = 100, drops = false }:destroy() end"
  equal(g:eval "sprites.count()", 0)
  break_bricks(g, 100)
  equal(g:eval "sprites.count()", 3)
  g:eval "bricks.add { x = 100, y = 100, drops = 'life' }:destroy()"
  equal(g:eval "sprites.all()[4].powerup", "life")
end)

test("a trapped ball is turned after five seconds and fetched after nine", function()
  local g = arena.new()
  g:eval "for i = -1, 1, 2 do bricks.add { kind = 'steel', x = 400, y = 200 + 40 * i, w = 800, h = 20 } end"
  arena.throw(g, 400, 200, -90)
  g:run(590)
  equal(g:eval "ball.x", 400)
  g:run(480)
  equal(g:eval "{ ball.x ~= 400, ball.held }", { true, false })
  g:run(12)
  equal(g:eval "{ ball.held, ball.x, ball.y > 500, game.lives }", { true, 400, true, 3 })
  g:eval "ball:launch()"
  g:run(125)
  equal(g:eval "ball.held", false)
end)

local function stalled(left)
  local g = arena.new()
  break_bricks(g, 15)
  g:eval(("for i = 1, %d do bricks.add { x = 50 * i, y = 100 } end; spare():remove()"):format(left))
  return g
end

test("lightning takes one of the last four bricks after seven idle seconds, then one every two", function()
  local g = stalled(4)
  arena.park(g)
  for _, step in ipairs { { 830, 4 }, { 20, 3 }, { 220, 3 }, { 20, 2 } } do
    g:run(step[1])
    equal(g:eval "bricks.remaining()", step[2])
  end
end)

test("lightning spares five bricks, and a player who has not served", function()
  local many, waiting = stalled(5), stalled(4)
  arena.park(many)
  many:run(1200)
  waiting:run(1200)
  equal({ many:eval "bricks.remaining()", waiting:eval "bricks.remaining()" }, { 5, 4 })
end)

test("a blast that takes the last bricks does not clear the level if one of them grows back", function()
  local g = start { files = { ["levels/1.lua"] = "return Level { key = { G = 'growing' }, map = 'r*G' }" } }
  g:eval "bricks.all()[2]:destroy()"
  g:run(5)
  equal(g:eval "{ game.status, bricks.remaining() > 0 }", { "playing", true })
end)
