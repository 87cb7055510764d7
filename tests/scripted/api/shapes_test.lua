local bare = require "bare"

local function refusal(g, code) return g:eval("select(2, pcall(function() " .. code .. " end))") end

test("a brick's shape reads back, and its pivot stays where it is", function()
  local g = bare ""
  g:eval "b = bricks.add { x = 400, y = 300, w = 100, h = 10, shape = 'capsule', pivot = { -45, 0 }, angle = 450 }"
  equal(g:eval "{ b.x, b.y, b.w, b.h, b.angle, b.shape, b.pivot }", { 400, 300, 100, 10, 450, "capsule", { -45, 0 } })
  equal(g:eval "{ bricks.at(400, 390) == b, bricks.at(440, 300) == nil }", { true, true })
  g:eval "b.vertices = { { x = 0, y = -9 }, { 9, 9 }, { -9, 9 } } b.w = 36"
  equal(g:eval "{ b.shape, b.h, b.vertices[2] }", { "polygon", 18, { 18, 9 } })
  g:eval "b.vertices = nil"
  equal(g:eval "b.shape", "rect")
end)

test("bad shapes and numbers are refused by name", function()
  local g = bare ""
  for code, words in pairs {
    ["bricks.add { x = 1, y = 1, vertices = { { -9, 9 }, { 9, -9 }, { 9, 9 }, { -9, -9 } } }"] = "after corner 3",
    ["bricks.add { x = 1, y = 1, vertices = { { 0, 0 }, { 1, 1 }, { 2, 2 } } }"] = "is flat",
    ["bricks.add { x = 1, y = 1, vertices = { { 0, 0 }, { 1, 1 } } }"] = "3 to 64 corners, not 2",
    ["bricks.add { x = 1, y = 1, vertices = { { 0, 0 }, { 1 }, { 2, 0 } } }"] = "`vertices.2` must be two numbers",
    ["bricks.add { x = 1, y = 1, spin = 1e5 }"] = "`spin` must be at most 21",
    ["balls.add { bounciness = -1 }"] = "`bounciness` must be at least 0",
    ["paddles.add { player = 5 }"] = "`player` must be at most 4",
    ["game.players = 5"] = "`game.players` must be at most 4",
    ["for _ = 1, 64 do paddles.add() end"] = "the limit, 64",
  } do
    local said = tostring(refusal(g, code))
    assert(said:find(words, 1, true), said)
  end
end)

test("neighbours and sprites go by the real shape", function()
  local g = bare("", { ["scripts/sprites/s.lua"] = "return Sprite { on_touch = function(s) log(s.state.name) end }" })
  g:eval "bar = bricks.add { x = 400, y = 300, w = 300, h = 10, angle = 45 }"
  g:eval "bricks.add { x = 480, y = 220, w = 9, h = 9 }"
  g:eval "close = bricks.add { x = 412, y = 288, w = 14, h = 14, shape = 'circle' }"
  equal(g:eval "{ #bar:neighbors(), bar:neighbors()[1] == close }", { 1, true })
  g:eval "sprites.add { kind = 's', x = 320, y = 380, w = 4, h = 4, state = { name = 'corner' } }"
  g:eval "sprites.add { kind = 's', x = 330, y = 330, w = 4, h = 4, vx = 9000, state = { name = 'through' } }"
  g:run(2)
  equal(g:eval "words()", "through")
end)

test("a short written turn pushes a ball, and a long one jumps over it", function()
  for turn, is_pushed in pairs { [20] = true, [60] = false } do
    local g = bare("on_tick = function() local b = bricks.all()[1] if b then b.angle = " .. turn .. " end end")
    g:eval "bricks.add { x = 400, y = 300, w = 200, h = 2 } b = balls.add { x = 480, y = 310, radius = 2, speed = 0 }"
    g:run(1)
    equal(g:eval "b.y > 325", is_pushed)
  end
end)

test("a bumper speeds a plain ball up along the normal", function()
  local g = bare "bounce = { jitter = 0 }"
  g:eval "bricks.add { x = 400, y = 200, w = 300, h = 20, bounciness = 2, breakable = false }"
  g:eval "b = balls.add { x = 400, y = 230, vx = 100, vy = -200 }"
  g:run(20)
  equal(g:eval "{ b.vx, b.vy }", { 100, 400 })
end)

test("a cast passes what is not solid, and stops at paddles and closed edges", function()
  local g = bare "paddle = { x = 400, y = 500, h = 20 }"
  g:eval "bricks.add { x = 400, y = 300, w = 50, h = 50, shape = 'circle', solid = false }"
  g:eval "hit = game.cast { x = 400, y = 100, angle = 90 }"
  equal(g:eval "{ hit.object == paddle, hit.distance, hit.normal }", { true, 390, -90 })
  equal(g:eval "game.cast { x = 100, y = 100, angle = 90 } == nil", true)
  equal(g:eval "game.cast { x = 100, y = 100, angle = -90, radius = 5 }.y", 5)
  equal(g:eval "#balls.trace({ x = 100, y = 500, vy = 120, radius = 4.5 }, 5)", 104)
end)
