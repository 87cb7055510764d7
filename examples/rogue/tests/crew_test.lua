local dive = require "dive"

local function places(g) return g:eval "{ paddles.all()[1].x, paddles.all()[2].x }" end

test("each diver steers a paddle of their own, in every level", function()
  local g = dive.begin "pair"
  dive.clear(g)
  dive.pick(g, 1)
  local before = places(g)
  g:input "p2 press right"
  g:run(10)
  equal({ places(g)[1] == before[1], places(g)[2] > before[2] }, { true, true })
end)

test("a second diver joins and leaves in the cabin", function()
  local g = dive.begin "daily"
  for _, divers in ipairs { 2, 1 } do
    dive.tap(g, "down")
    dive.pick(g, 2)
    equal(g:eval "{ game.players, paddles.count() }", { divers, divers })
  end
  dive.tap(g, "fire")
  equal(g:eval "balls.all()[1].held", false)
end)

test("the cabin stays shut while a ball flies", function()
  local g = dive.begin "dive"
  dive.tap(g, "fire")
  dive.tap(g, "down")
  equal(g:choice(), nil)
end)

test("the torpedo leaves the paddle of whoever fired", function()
  local g = dive.begin "pair"
  g:eval "balls.all()[1]:launch()"
  dive.tap(g, "fire", "p2")
  g:run(2)
  equal(g:eval "sprites.all('torpedo')[1].x", places(g)[2])
end)

test("an upgrade serves both, and a sting hurts only one", function()
  local g = dive.begin "pair"
  g:eval "powerups.grant 'broad_beam'"
  g:eval "local hull = paddles.all()[2]; sprites.add { kind = 'sting', x = hull.x, y = hull.y }"
  g:run(3)
  equal(g:eval "{ paddles.all()[1].w, paddles.all()[2].w }", { 145, 108.75 })
end)
