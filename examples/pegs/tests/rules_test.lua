local FAR_TARGET = '{ kind = "target", x = 40, y = 60 }'

-- A game on a board of these bricks, with a second board after it.
local function board(list)
  local g = start { files = {
    ["levels/1.lua"] = "return Level { bricks = { " .. table.concat(list, ", ") .. " } }",
    ["levels/2.lua"] = "return Level { bricks = { " .. FAR_TARGET .. " } }",
  } }
  g:run(5)
  return g
end

local function fire(g)
  g:input "press fire"
  g:run(1)
  g:input "release fire"
  g:run(1)
end

local function run_until(g, condition)
  for _ = 1, 600 do
    if g:eval(condition) then return end
    g:run(4)
  end
  error("never came true: " .. condition)
end

local AIMING = 'sequence.name(rules.turn) == "aim"'

test("a hit peg is lit, and goes only when the shot ends", function()
  local g = board { FAR_TARGET, '{ kind = "peg", x = 394, y = 300 }' }
  fire(g)
  run_until(g, "game.score > 0")
  equal(g:eval "{ game.score, bricks.at(394, 300).state.lit, game.lives }", { 10, true, 11 })
  fire(g)
  equal(g:eval "balls.count()", 1)
  run_until(g, AIMING)
  equal(g:eval "bricks.at(394, 300) == nil", true)
end)

test("a ball flies through the pointer, and meets its first peg where the guide said", function()
  local g = board { FAR_TARGET, '{ kind = "peg", x = 660, y = 330 }' }
  g:input "mouse 660 330"
  g:run(8)
  local hit = g:eval "rules.cannon.first_hit"
  fire(g)
  while g:eval "game.score == 0 and balls.count() == 1" do g:run(1) end
  near(g:eval "balls.all()[1].x", hit.x, 5)
  near(g:eval "balls.all()[1].y", hit.y, 5)
end)

test("keys and the stick turn the cannon, and a resting pointer leaves it there", function()
  local g = board { FAR_TARGET }
  g:input "press left"
  g:run(60)
  g:input "release left"
  g:run(30)
  local angle = g:eval "rules.cannon.angle"
  assert(angle > 100, angle)
  g:input "stick 1"
  g:run(60)
  assert(g:eval "rules.cannon.angle" < angle - 10)
end)

test("the bucket gives the ball back, and a miss does not", function()
  for offset, lives in pairs { [0] = 12, [150] = 11 } do
    local g = board { FAR_TARGET }
    fire(g)
    g:eval(("local b = balls.all()[1]; b.x, b.y = rules.bucket.rims[1].x - 52 + %d, 560"):format(offset))
    run_until(g, AIMING)
    equal(g:eval "game.lives", lives)
  end
end)

test("a ball that rests in a cup of pegs or of walls gets free", function()
  for _, stuff in ipairs { 'kind = "peg"', "breakable = false" } do
    local side = '{ %s, x = %d, y = 200, shape = "capsule", w = 50, h = 15, angle = %d }'
    local g = board { FAR_TARGET, side:format(stuff, 380, 30), side:format(stuff, 420, -30) }
    fire(g)
    g:eval "local b = balls.all()[1]; b.x, b.y, b.speed = 400, 190, 0"
    g:run(240)
    equal(g:eval "balls.all()[1].y < 210", true)
    run_until(g, AIMING)
  end
end)

test("the camera closes in on the last target only, and then the next board comes", function()
  local target = '{ kind = "target", x = 396, y = 300 }'
  local g = board { FAR_TARGET, target }
  fire(g)
  run_until(g, "game.score > 0")
  equal(g:eval "camera.zoom", 1)

  g = board { target }
  fire(g)
  run_until(g, "game.score > 0")
  assert(g:eval "camera.zoom > 2 and game.speed < 0.5")
  run_until(g, "game.level.index == 2")
  equal(g:eval "{ camera.zoom, game.speed, game.lives }", { 1, 1, 12 })
  assert(g:eval "game.score" >= 50 + 1000 + 11 * 1000)
end)

test("the game is lost when the last ball is gone", function()
  local g = board { FAR_TARGET }
  g:eval "game.lives = 1"
  fire(g)
  equal(g:eval "game.status", "playing")
  g:run(240)
  equal(g:eval "game.status", "lost")
end)

test("a blast lights its neighbours, each worth more than the last", function()
  local g = board {
    FAR_TARGET, '{ kind = "blast", x = 400, y = 300 }', '{ kind = "peg", x = 400, y = 360 }',
    '{ kind = "peg", x = 400, y = 420 }',
  }
  fire(g)
  run_until(g, "game.score > 0")
  equal(g:eval "{ #rules.turn.lit, game.score }", { 2, 20 + 2 * 10 })
end)

test("a twin adds a ball, and a sight lengthens the guide", function()
  local g = board { FAR_TARGET, '{ kind = "twin", x = 396, y = 300 }' }
  fire(g)
  run_until(g, "game.score > 0")
  equal(g:eval "balls.count()", 2)

  g = board { FAR_TARGET, '{ kind = "sight", x = 396, y = 200 }', '{ kind = "peg", x = 404, y = 260 }' }
  fire(g)
  run_until(g, AIMING)
  g:run(8)
  assert(g:eval "#rules.cannon.dots" > 20)
end)

test("a finger is told to drag, and the Fire button keeps its aim", function()
  local g = board { FAR_TARGET }
  g:input "device touch"
  g:run(2)
  assert(g:texts():find "Drag to aim")
  g:input "mouse 700 300"
  g:run(2)
  local angle = g:eval "rules.cannon.angle"
  g:input "press fire"
  g:run(1)
  equal(g:eval "{ rules.cannon.angle, balls.count(), input.hint 'fire' }", { angle, 1, "Fire" })
end)
