local function duel(fields, options)
  options = options or {}
  options.files = {
    ["scripts/game.lua"] = "return Game { players = 2 }",
    ["levels/1.lua"] = [[return Level { open = { "left", "right" }, paddle = { side = "left" }, map = "9", ]]
      .. (fields or "")
      .. [[ on_start = function(self) self.other = paddles.add { side = "right", player = 2 } end }]],
  }
  local g = start(options)
  g:eval "other = level.other"
  return g
end

test("an inherited size and place turn with the side", function()
  local g = duel()
  equal(g:eval "{ paddle.x, paddle.y, paddle.w, paddle.h, paddle.length }", { 40, 300, 16, 110, 110 })
  equal(g:eval "{ other.x, other.y, other.w, other.h }", { 760, 300, 16, 110 })
end)

test("the paddles serve in turn, each at its own player's fire", function()
  local g = duel()
  g:input "p2 press fire"
  g:run(2)
  equal(g:eval "{ balls.all()[1].held, balls.all()[1].x }", { true, 55 })
  g:input "press fire"
  g:run(2)
  equal(g:eval "balls.all()[1].vx > 300", true)
  g:eval "balls.all()[1].x = 900"
  g:input "p2 release fire"
  g:run(2)
  equal(g:eval "{ game.lives, balls.all()[1].paddle == other, balls.all()[1].x }", { 2, true, 745 })
  g:input "press return"
  g:run(2)
  equal(g:eval "balls.all()[1].vx < -300", true)
end)

test("a capsule flies to a paddle, and its power-up is the catcher's own", function()
  local g = duel()
  g:eval "powerups.grant('narrow', paddle) powerups.drop('wide', 700, 300).state.toward = other"
  g:run(60)
  equal(g:eval "{ paddle.h, other.h, other.w, powerups.time_left('wide', paddle) }", { 77, 165, 16, 0 })
  assert(g:texts():find "P2", g:texts())
  g:eval "other:remove()"
  equal(g:eval "{ paddles.count(), #powerups.all() }", { 1, 1 })
end)

test("a capsule comes out of a brick's shape, and not its pivot", function()
  local g = duel()
  g:eval "bricks.add { x = 400, y = 300, pivot = { 0, 100 }, angle = 90, drops = 'wide' }:destroy()"
  equal(g:eval "{ sprites.all()[1].x, sprites.all()[1].y }", { 500, 300 })
end)

test("a laser shoots from its own paddle, at its own player's fire", function()
  local g = duel()
  g:eval "powerups.grant('laser', other)"
  g:input "press fire"
  g:run(2)
  equal(g:eval "sprites.count 'shot'", 0)
  g:input "p2 press fire"
  g:run(2)
  equal(g:eval "{ sprites.count 'shot', sprites.all('shot')[1].vx, sprites.all('shot')[1].w }", { 2, -820, 16 })
  g:run(130)
  equal(g:eval "sprites.count 'shot' <= 6", true)
end)

test("the bot stands in for both players", function()
  local g = duel("state = { hits = 0 }, on_paddle_hit = function(self) self.hits = self.hits + 1 end,", { bot = true })
  g:eval "bricks.all()[1].y = -100"
  g:run(3600)
  equal(g:eval "{ game.lives, level.hits > 12 }", { 3, true })
end)

test("the bot foresees a ball that falls down a slope", function()
  local g = start { bot = true, files = { ["levels/1.lua"] = [[return Level {
    rules = {}, ball = { gravity = 600, bounciness = 0.1 }, paddle = { x = 60, w = 40, speed = 400 },
    on_start = function()
      bricks.add { x = 250, y = 200, w = 400, h = 10, angle = 20, breakable = false }
      balls.add { x = 90, y = 100, speed = 0 }
    end,
    on_paddle_hit = function() game.win() end, on_ball_lost = function() game.lose() end,
  }]] } }
  g:run(600)
  equal(g:eval "game.status", "won")
end)
