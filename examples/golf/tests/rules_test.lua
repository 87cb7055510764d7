-- Strokes, penalties, par and the scorecard.
local play = require "play"

---Holes out on the first green, with a putt that is this stroke of the hole.
---@param strokes integer
---@return table g
local function hole_out(strokes)
  local g = play.tee(1)
  play.place(g, 540)
  play.wait(g, play.DUE)
  g:eval("rules.round.strokes = " .. strokes - 1)
  play.stroke(g, 0, 0.28)
  play.wait(g, play.OVER)
  return g
end

test("a drag plays the ball the other way, and no stroke counts while it moves", function()
  local g = play.tee(1)
  play.stroke(g, -45, 0.5)
  near(g:eval "rules.round.ball.speed", 300, 5)
  near(g:eval "rules.round.ball.angle", -45, 2)
  play.stroke(g, -135, 1)
  equal(g:eval "{ rules.round.strokes, rules.round.ball.vx > 0 }", { 1, true })
end)

test("a click without a drag is no stroke", function()
  local g = play.tee(1)
  play.stroke(g, 0, 0)
  equal(g:eval "{ rules.round.strokes, rules.round.ball.resting }", { 0, true })
end)

test("the arrows aim, and the power grows while fire is held", function()
  local g = play.tee(1)
  g:input "press left"
  g:run(30)
  g:input "release left"
  g:input "press fire"
  g:run(84)
  local angle = g:eval "rules.club.angle"
  assert(angle < -50, angle)
  g:input "release fire"
  g:run(1)
  near(g:eval "rules.round.ball.speed", 300, 5)
  near(g:eval "rules.round.ball.angle", angle, 2)
end)

test("a result is named and scored against par", function()
  for strokes, name in ipairs { "Hole in one!", "\nPar\n", "Bogey", "Double bogey", "3 over par" } do
    local g = hole_out(strokes)
    assert((g:texts() .. "\n"):find(name, 1, true), g:texts())
    equal(g:eval "{ rules.card.strokes[1], rules.card.over }", { strokes, strokes - 2 })
    equal(g:eval "game.score", 700 - 100 * strokes)
  end
end)

test("a putt that is too hard runs over the cup", function()
  local g = play.tee(1)
  play.place(g, 540)
  play.wait(g, play.DUE)
  play.stroke(g, 0, 1)
  g:run(60)
  assert(g:eval "rules.round.ball.x" > 630, g:eval "rules.round.ball.x")
end)

test("the scorecard leads to the next hole, and Continue keeps it", function()
  local g = hole_out(3)
  play.wait(g, 'sequence.name(rules.round) == "card"')
  assert(play.shows(g, "Hole\nTotal"))
  g:input "press fire"
  g:run(2)
  equal(g:eval "{ game.level.index, rules.round.strokes }", { 2, 0 })
  assert(play.shows(g, "Total +1"))
  local later = g:continue() or g
  equal(later:eval "{ game.level.index, rules.card.strokes[1], rules.card.over }", { 2, 3, 1 })
end)

test("water costs a stroke, and the ball goes back", function()
  local g = play.tee(5)
  play.stroke(g, -45, 0.5)
  play.wait(g, 'sequence.name(rules.round) == "penalty"')
  assert(play.shows(g, "Water"))
  play.wait(g, play.DUE)
  equal(g:eval "{ rules.round.strokes, balls.count() }", { 2, 1 })
  near(g:eval "rules.round.ball.x", 80, 0.5)
end)

test("a hole is given up at five over par, for no points", function()
  local g = play.tee(1)
  for _ = 1, 6 do
    play.wait(g, play.DUE)
    play.stroke(g, -90, 0.1)
  end
  play.wait(g, play.OVER)
  assert(play.shows(g, "Out of strokes"))
  equal(g:eval "{ rules.card.strokes[1], game.score }", { 7, 0 })
end)

test("the bot holes out on all nine, and the last screen has the total", function()
  local g = play.start { bot = true }
  g:run(120 * 200)
  equal(g:eval "{ game.status, game.level.count }", { "won", 9 })
  local total = 0
  for hole, strokes in ipairs(g:eval "rules.card.strokes") do
    assert(strokes >= 1 and strokes < require("pars")[hole] + 5, ("%d strokes on hole %d"):format(strokes, hole))
    total = total + strokes
  end
  assert(g:screen("won"):find(("Par\n29\nStrokes\n%d\n"):format(total)), g:screen())
  g:press "Play again"
  equal(g:eval "{ game.level.index, rules.card.strokes[1], game.score }", { 1, 0, 0 })
end)
