local dive = require "dive"

local BOSS = "bricks.all()[1]"

-- A boss's level without upgrades. The ball is served and then stands still.
local function fight(level, is_waiting)
  local g = start { level = level }
  dive.pick(g, 1)
  g:eval "for _, active in ipairs(powerups.all()) do powerups.stop(active.name) end"
  if not is_waiting then g:eval "local b = balls.all()[1]; b:launch(); b.x, b.y, b.speed = 12, 60, 0" end
  return g
end

local function happens(g, seconds, condition)
  for _ = 1, seconds * 6 do
    g:run(20)
    if g:eval(condition) then return true end
  end
  return false
end

local function weaken(g, share)
  g:eval(("local boss = %s; boss:damage(boss.hp - boss.max_hp * %f)"):format(BOSS, share))
  g:run(2)
end

for level, rage in pairs { ["5"] = "rampage", ["10"] = "hunt", ["15"] = "thrash" } do
  test("the boss of level " .. level .. " attacks, but not before the serve", function()
    equal(happens(fight(level, true), 8, "sprites.count 'sting' > 0"), false)
    equal(happens(fight(level), 8, "sprites.count 'sting' > 0"), true)
  end)

  test("the boss of level " .. level .. " changes its moves as it weakens", function()
    local g, is_raging = fight(level), ("sequence.name(%s) == %q"):format(BOSS, rage)
    weaken(g, 0.8)
    equal(happens(g, 3, is_raging), false)
    weaken(g, 0.45)
    equal(happens(g, 3, is_raging), true)
  end)
end

test("a boss takes its parts along, and leaves a life", function()
  local g = fight "5"
  local lives = g:eval "game.lives"
  weaken(g, -1)
  equal(g:eval "{ bricks.count(), game.lives }", { 0, lives + 1 })
  equal(happens(g, 2, "game.level.index == 6"), true)
end)

test("King Crab digs its wall up again, a few bricks at a time", function()
  local g = fight "5"
  g:eval "for _, brick in ipairs(bricks.all()) do if not brick.required then brick:remove() end end"
  g:run(120 * 4)
  equal(g:eval "bricks.count()", 1 + 3)
end)

test("a ball on the lure dazes the Angler for a while, and it takes double damage", function()
  local g = fight("10", true)
  local function loss()
    return g:eval("local boss = " .. BOSS .. "; local hp = boss.hp; boss:damage(1); return hp - boss.hp")
  end
  equal(loss(), 1)
  g:eval("local lure, b = " .. BOSS .. ".state.lure, balls.all()[1]; b:launch(-90); b.x, b.y = lure.x, lure.y + 45")
  g:run(12)
  g:eval "balls.all()[1].x, balls.all()[1].speed = 12, 0"
  equal(loss(), 2)
  g:run(120 * 5)
  equal(loss(), 1)
end)

test("the Kraken's arms grow back in its next phase", function()
  local g = fight "15"
  local whole = g:eval "bricks.count()"
  g:eval "for _, brick in ipairs(bricks.all()) do if not brick.required then brick:remove() end end"
  weaken(g, 0.6)
  equal(g:eval "bricks.count()", whole)
end)

test("the Kraken's slam crushes a paddle that stays, and misses one that leaves", function()
  for _, stays in ipairs { true, false } do
    local g = fight "15"
    weaken(g, 0.6)
    assert(happens(g, 10, BOSS .. ".state.slam_x"))
    if not stays then g:eval "paddle.x = 100" end
    equal(happens(g, 2, "powerups.time_left 'crushed' > 0"), stays)
  end
end)

test("slaying the Kraken wins", function()
  local g = fight "15"
  weaken(g, -1)
  g:run(200)
  equal(g:eval "game.status", "won")
  assert(g:screen "won":find "The Kraken is slain")
end)
