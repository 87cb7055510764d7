-- The level Tumble, whose bricks fall.
local arena = require "arena"

local function harbour()
  local g = start { level = "Tumble" }
  arena.park(g)
  return g
end

test("the cargo stands still until it is hit", function()
  local g = harbour()
  g:eval "places = {}; for _, b in ipairs(bricks.all()) do places[b] = { b.x, b.y } end"
  g:run(600)
  g:eval "drift, awake = 0, 0"
  g:eval "for b, at in pairs(places) do drift = math.max(drift, math.abs(b.x - at[1]), math.abs(b.y - at[2])) end"
  g:eval "for b in pairs(places) do awake = awake + (b.dynamic and not b.resting and 1 or 0) end"
  near(g:eval "drift", 0, 1)
  equal(g:eval "{ awake, bricks.remaining(), game.score }", { 0, 60, 0 })
end)

test("the ball knocks a crate from the top of its stack", function()
  local g = start { level = "Tumble" }
  g:eval "crate = bricks.at(675, 146)"
  arena.throw(g, 640, 146, 0)
  g:run(6)
  arena.park(g)
  g:run(240)
  equal(g:eval "{ crate.hp, crate.x > 700, crate.y > 165 }", { 1, true, true })
end)

test("a crate that falls into the water pays its points", function()
  local g = harbour()
  g:eval "crate = bricks.at(675, 146); crate.x, crate.y = 675, 400"
  g:run(90)
  equal(g:eval "{ crate.alive, game.score, bricks.remaining() }", { false, 20, 59 })
end)

test("a broken hook drops the pallet, whose load counts as a combo and drops only its own capsule", function()
  local g = harbour()
  g:eval "level.hook.drops = false; level.hook:destroy()"
  g:run(150)
  equal(g:eval "{ bricks.remaining(), rules.scoring.combo }", { 48, 12 })
  equal(g:eval "{ sprites.count 'capsule', sprites.all('capsule')[1].powerup }", { 1, "multiball" })
  equal(g:eval "game.score", 2 * 50 + 20 * (3 * 2 + 3 * 3 + 3 * 4 + 5))
end)

test("a broken buoy drops those that hang from it", function()
  local g = harbour()
  g:eval "above = bricks.at(262, 146); bricks.at(262, 192):destroy()"
  g:run(200)
  equal(g:eval "{ bricks.remaining(), above.alive }", { 56, true })
end)

test("the level is cleared when its last bricks sink, even over a shield", function()
  local g = harbour()
  g:eval "powerups.grant 'shield'; for _, j in ipairs(joints.all()) do j:remove() end"
  g:eval "for _, b in ipairs(bricks.all()) do if not b.dynamic then b:destroy() end end"
  g:run(200)
  equal(g:eval "game.level.name", "Blackout")
end)

-- Notes how low a brick comes and how many break, and stops the game when the level ends.
local WITNESS = [[return Rule {
  state = { lowest = 0, broken = 0 }, interval = 0.05,
  on_interval = function(self)
    for _, brick in ipairs(bricks.all()) do self.lowest = math.max(self.lowest, brick.y) end
  end,
  on_brick_break = function(self) self.broken = self.broken + 1 end,
  on_start = function() if game.level.name ~= "Tumble" then game.win() end end,
}]]

for seed = 1, 4 do
  test("the bot clears the harbour with seed " .. seed .. ", and every brick breaks above the paddle", function()
    local g = start { level = "Tumble", bot = true, seed = seed, files = { ["scripts/rules/witness.lua"] = WITNESS } }
    g:run(120 * 120)
    equal(g:eval "{ game.status, rules.witness.broken, rules.witness.lowest < 500 }", { "won", 60, true })
  end)
end
