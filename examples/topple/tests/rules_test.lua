-- Turns, points and materials.
local orchard = require "orchard"
local FAR_ROBOT, await, shoot = orchard.FAR_ROBOT, orchard.await, orchard.shoot

test("the last robot ends the level, and each spare animal pays", function()
  local g = orchard.start { '{ kind = "robot", x = 400, y = 563 }' }
  shoot(g, -12, 1)
  await(g, 'sequence.name(rules.turn) == "cleared"')
  assert(orchard.shows(g, "Spare animals: 1"))
  local earned = g:eval "game.score"
  equal(earned, 1000 + 1500)
  await(g, "game.level.index == 2")
  equal(g:eval "{ game.score, #rules.turn.queue }", { earned, 2 })
end)

test("running out of animals costs a life and the try's points, and rebuilds the level", function()
  local g = orchard.start { FAR_ROBOT, '{ kind = "glass", x = 300, y = 540 }' }
  local lives = g:eval "game.lives"
  shoot(g, -12, 1)
  await(g, orchard.AIMING .. " and balls.count() == 0")
  equal(g:eval "game.score", 30)
  shoot(g, 30, 1)
  await(g, "game.lives < " .. lives)
  g:run(2)
  equal(g:eval "{ game.level.index, game.score, bricks.count(), #rules.turn.queue }", { 1, 0, 2, 2 })
end)

test("the last life ends the game", function()
  local g = orchard.start { FAR_ROBOT }
  g:eval "game.lives, rules.turn.queue = 1, { 'hedgehog' }"
  shoot(g, 30, 1)
  await(g, "game.status == 'lost'")
end)

test("easier games add hedgehogs", function()
  for difficulty, count in pairs { easy = 4, normal = 3, hard = 2 } do
    equal(orchard.start({ FAR_ROBOT }, difficulty):eval "#rules.turn.queue", count)
  end
end)

test("one fall breaks glass, cracks wood and leaves stone whole", function()
  local block = '{ kind = "%s", x = %d, y = 510, w = 40, h = 40 }'
  local g = orchard.start {
    FAR_ROBOT, block:format("glass", 400), block:format("wood", 500), block:format("stone", 600),
  }
  g:eval "glass, wood, stone = bricks.at(400, 510), bricks.at(500, 510), bricks.at(600, 510)"
  g:run(120)
  equal(g:eval "{ glass.alive, wood.hp < wood.max_hp, stone.hp == stone.max_hp }", { false, true, true })
end)

test("a gentle touch does not harm a robot", function()
  local g = orchard.start { '{ kind = "robot", x = 400, y = 563 }' }
  g:eval "robot = bricks.all()[1]"
  g:eval "balls.add { x = 366, y = 565, vx = 50, vy = 0, radius = 15, state = { animal = 'hedgehog' } }"
  g:run(30)
  equal(g:eval "{ robot.x > 400, robot.hp }", { true, 1.2 })
end)

test("a keg sets off its neighbour, which breaks a robot and throws a stone", function()
  local g = orchard.start {
    FAR_ROBOT, '{ kind = "keg", x = 400, y = 561 }', '{ kind = "keg", x = 500, y = 561 }',
    '{ kind = "robot", x = 590, y = 563 }', '{ kind = "stone", x = 340, y = 560 }',
  }
  g:eval "stone = bricks.at(340, 560); bricks.at(400, 561):destroy()"
  g:run(60)
  equal(g:eval "{ bricks.remaining(), game.score, stone.x < 330 }", { 1, 1200, true })
end)

test("a robot that is pushed off the field counts as broken", function()
  local g = orchard.start { FAR_ROBOT, '{ kind = "robot", x = 940, y = 563, vx = 500 }' }
  g:run(120)
  equal(g:eval "{ bricks.remaining(), game.score }", { 1, 1000 })
end)
