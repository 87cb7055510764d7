-- Every tower stands until it is hit, and can be brought down.
local orchard = require "orchard"

local LEVELS = 10
-- These rules only draw, which would take most of the time.
local UNSEEN = { ["scripts/rules/scenery.lua"] = "return Rule {}", ["scripts/rules/hud.lua"] = "return Rule {}" }

for level = 1, LEVELS do
  test("level " .. level .. " comes to rest unharmed where it was built", function()
    local g = start { level = level, files = UNSEEN }
    equal(g:eval "game.level.count", LEVELS)
    g:eval "built, ties = {}, #joints.all(); for _, b in ipairs(bricks.all()) do built[b] = { b.x, b.y } end"
    g:run(360)
    equal(g:eval "{ game.score, #joints.all() - ties }", { 0, 0 })
    g:eval [[drift, harmed, awake = 0, 0, 0
      for b, at in pairs(built) do
        drift = math.max(drift, math.abs(b.x - at[1]), math.abs(b.y - at[2]))
        harmed, awake = harmed + b.max_hp - b.hp, awake + (b.dynamic and not b.resting and 1 or 0)
      end]]
    equal(g:eval "{ harmed, awake }", { 0, 0 })
    near(g:eval "drift", 0, 2)
  end)

  test("the bot wins level " .. level .. " with no extra animals", function()
    local g = start { level = level, bot = true, difficulty = "hard", files = UNSEEN }
    orchard.await(g, "bricks.remaining() == 0", 120)
    equal(g:eval "game.level.index", level)
  end)
end

test("the last level wins the game", function()
  local g = start { level = LEVELS }
  g:eval "for _, b in ipairs(bricks.all()) do if b.required then b:destroy() end end"
  orchard.await(g, "game.status == 'won'")
end)
