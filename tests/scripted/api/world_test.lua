local bare = require "bare"

test("modifiers multiply, and leave nothing behind", function()
  local g = bare("ball = { speed = 100 }, paddle = { w = 100 }", {
    ["scripts/powerups/p.lua"] = [[return Powerup { duration = 1, stack = "stack",
      modify = { paddle_width = 1.1, ball_speed = 3, score = 1.5 } }]],
  })
  g:eval "a = balls.add {} powerups.grant 'p' powerups.grant 'p' paddle.w = paddle.w b = balls.add { speed = a.speed }"
  equal(g:eval "{ paddle.w, a.speed, b.speed, game.add_score(10) }", { 121, 900, 900, 23 })
  g:eval "a.held, b.held = true, true"
  g:run(120)
  equal(g:eval "paddle.w == 100 and a.speed == 100 and b.speed == 100", true)
end)

test("granting again refreshes, extends or stacks", function()
  for stack, expected in pairs { refresh = { 4, 1 }, extend = { 7, 1 }, stack = { 4, 2 } } do
    local g = bare("", { ["scripts/powerups/p.lua"] = ("return Powerup { duration = 4, stack = %q }"):format(stack) })
    g:eval "powerups.grant 'p'"
    g:run(120)
    g:eval "powerups.grant 'p'"
    equal(g:eval "{ powerups.time_left 'p', #powerups.all() }", expected)
  end
end)

test("losing a life stops the power-ups and clears the capsules", function()
  local g = bare "on_life_lost = function() log(game.lives, #powerups.all(), #sprites.all()) end"
  g:eval "powerups.grant 'wide' powerups.drop('slow', 9, 9) sprites.add {} game.lose_life()"
  equal(g:eval "words()", "2:0:1")
end)

test("an ended object can be read until its tick ends", function()
  local g = bare [[ map = "3r", on_tick = function(self)
    if self.brick then return log(tostring(self.brick.alive), tostring((pcall(function() return self.brick.x end)))) end
    self.brick = bricks.all()[1]
    self.brick:remove()
    self.brick.hp = 9
    self.brick:destroy()
    log(self.brick.hp, bricks.count())
  end, on_brick_break = error ]]
  g:run(2)
  equal(g:eval "words()", "3:1 false:false")
end)

test("a map gives bricks their places and their own state", function()
  local g = bare [=[ grid = { left = 10, top = 20, w = 30, h = 10, gap = 2 },
    key = { ["🟥"] = { state = { list = {} }, color = { 1, 0, 0 } } }, map = [[

      .🟥🟥
      #
    ]] ]=]
  g:eval "a, b, c = table.unpack(bricks.all()) a.state.list[1] = 1 c:destroy()"
  equal(g:eval "{ a.x, a.y, a.row, a.col, #b.state.list, a.color }", { 57, 25, 1, 2, 0, { 1, 0, 0 } })
  equal(g:eval "{ bricks.count(), bricks.remaining(), #a:neighbors(), #b:neighbors() }", { 3, 2, 2, 1 })
  equal(g:eval "{ bricks.at(25, 37) == c, #bricks.near(57, 25, 32), bricks.at(41, 25) == nil }", { true, 2, true })
end)

test("settings merge key by key, and a file that returns false is gone", function()
  local g = start { files = {
    ["levels/1.lua"] = "return Level { paddle = { h = 5 }, map = 'r*', key = { r = { hp = 2 } }, without = { 'hud' } }",
    ["scripts/game.lua"] = "return Game { lives = 7, paddle = { speed = 9, h = 1 } }",
    ["scripts/rules/serve.lua"] = "return false",
  } }
  g:run(1)
  equal(g:eval "{ game.lives, paddle.speed, paddle.h, paddle.w, balls.count() }", { 7, 9, 5, 110, 0 })
  equal(g:eval "{ bricks.all()[1].color, bricks.all()[2].kind }", { "white", "bomb" })
  equal(g:texts():find "♥", nil)
end)

test("walls keep balls and the paddle out of a margin", function()
  local g = bare [[ walls = { left = 100, right = 200, top = 50 }, bounce = { jitter = 0, min_angle = 0 },
    on_wall_hit = function(_, ball, side) log(side, ("%.0f"):format(side == "top" and ball.y or ball.x)) end ]]
  g:eval "balls.add { x = 300, y = 300, vx = 900, radius = 5 } balls.add { x = 300, y = 100, vy = -200, radius = 5 }"
  g:input "press right"
  g:run(120)
  equal(g:eval "{ words(), paddle.x }", { "top:55 right:595 left:105", 545 })
end)

test("a key of false takes a character away", function()
  local ok, message = pcall(bare, "key = { r = false }, map = 'gr'")
  equal({ ok, tostring(message):match "`r` in the map is not in" ~= nil }, { false, true })
end)

test("a ball keeps its velocity, and its heading at speed 0", function()
  local g = bare ""
  g:eval "ball = balls.add { x = 100, y = 100, vx = 120, vy = 0 }"
  g:run(60)
  g:eval "ball.angle = 135 ball.speed = 0"
  g:run(60)
  g:eval "ball.speed = 10"
  equal(g:eval "{ ball.x, ball.y, ball.angle }", { 160, 100, 135 })
end)

test("a sprite falls under its gravity", function()
  local g = bare ""
  g:eval "s = sprites.add { x = 0, y = 0, vx = 30, gravity = 100 }"
  g:run(240)
  equal(g:eval "{ s.x, s.y, s.vy }", { 60, 200, 200 })
end)

test("pairs has a fixed order, and sort keeps ties", function()
  local g = bare [=[ map = "rr", on_start = function()
    local all = bricks.all()
    for _, value in pairs { [all[2]] = 8, b = 5, [true] = 6, [all[1]] = 7, a = 4, [-1] = 3, 1, 2 } do log(value) end
    local words = { "bb", "a", "aa", "c", "b" }
    table.sort(words, function(a, b) return #a < #b end)
    log(table.unpack(words))
  end ]=]
  equal(g:eval "words()", "1 2 3 4 5 6 7 8 a:c:b:bb:aa")
end)

test("mouse_factor limits how fast the paddle follows the mouse", function()
  for setting, x in pairs { [""] = 460, ["mouse_factor = 1"] = 410 } do
    local g = bare("paddle = { speed = 120, " .. setting .. " }")
    g:input "mouse 790 300"
    g:run(10)
    equal(g:eval "paddle.x", x)
  end
end)

test("a sheet loops unless it is told not to, and a sprite's scale leaves its box alone", function()
  local g = start { pack = "examples/platformer", files = { ["levels/1.lua"] = "return Level { rules = {} }" } }
  g:eval "a = sprites.add { x = 0, w = 10, scale = 9, image = { file = 'hero.png', frames = 8, fps = 10 } }"
  g:eval "b = sprites.add { x = 20, w = 10, image = { file = 'hero.png', frames = 8, fps = 10, loop = false } }"
  g:run(126)
  equal(g:eval "{ a.frame, b.frame, a.w, #a:touching() }", { 3, 8, 10, 0 })
end)
