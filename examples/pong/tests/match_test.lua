local ROOKIE, CHAMPION, TWO_PLAYERS = 1, 3, 4

local function match(rival, options)
  local g = start(options or {})
  g:run(1)
  g:input("choose " .. rival)
  g:run(210)
  return g
end

-- Sends the ball out behind a paddle, and waits for the next serve.
local function concede(g, x, angle)
  g:eval(("local ball = balls.all()[1]; ball.x, ball.angle = %d, %d"):format(x, angle))
  g:run(215)
end

test("each return quickens the ball and scores, and a serve is slow again", function()
  local g = match(CHAMPION)
  g:eval "local ball = balls.all()[1]; ball.x, ball.y, ball.angle = 80, paddle.y, 180"
  g:run(20)
  near(g:eval "balls.all()[1].speed", 420, 0.01)
  equal(g:eval "game.score", 3)
  concede(g, 790, 0)
  near(g:eval "balls.all()[1].speed", 380, 0.01)
end)

test("the serve goes to whoever lost the point", function()
  local g = match(ROOKIE)
  concede(g, 790, 0)
  equal(g:eval "{ level.points, balls.all()[1].vx > 0 }", { { 1, 0 }, true })
  concede(g, 10, 180)
  equal(g:eval "{ level.points, balls.all()[1].vx > 0 }", { { 1, 1 }, false })
end)

test("two players each move their own paddle, and either can win at 11", function()
  local g = match(TWO_PLAYERS)
  g:input "p2 press up"
  g:run(20)
  equal(g:eval "{ paddle.y == 300, paddles.all()[2].y < 250 }", { true, true })
  for _ = 1, 10 do concede(g, 10, 180) end
  equal(g:eval "game.status", "playing")
  concede(g, 10, 180)
  equal(g:eval "game.status", "won")
end)

test("a player who stands still loses", function()
  local g = match(CHAMPION)
  g:run(120 * 120)
  equal(g:eval "{ game.status, level.points[2] }", { "lost", 11 })
end)

test("a novice beats the rookie and loses to the champion", function()
  for rival, status in pairs { [ROOKIE] = "won", [CHAMPION] = "lost" } do
    local g = match(rival, { bot = true, skill = "novice" })
    g:run(120 * 300)
    equal(g:eval "game.status", status)
  end
end)

test("both sides' points and the score are shown", function()
  local g = match(ROOKIE)
  concede(g, 790, 0)
  assert(g:texts():find "1\nYou.*0\nRookie.*Score 100", g:texts())
end)

test("two fingers are told to drag, and each moves its own paddle", function()
  local g = match(TWO_PLAYERS)
  for _, line in ipairs { "device touch", "p2 device touch", "mouse 40 100", "p2 mouse 760 500" } do g:input(line) end
  g:run(30)
  equal(select(2, g:texts():gsub("Drag to move", "")), 2)
  equal(g:eval "{ paddle.y < 200, paddles.all()[2].y > 400 }", { true, true })
end)
