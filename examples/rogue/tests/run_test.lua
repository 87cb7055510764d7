local dive = require "dive"

local VETERAN = {
  dives = 9, crab = 1, angler = 1, kraken = 1, bricks = 5000, pearls = 500, blasts = 500, best_combo = 50,
}

-- Every level and every offer of a run in which the same card is always picked.
local function course(g, card)
  local seen = {}
  for depth = 2, 15 do
    dive.clear(g)
    seen[depth - 1] = dive.fingerprint(g) .. " " .. dive.offer(g)
    dive.take(g, card)
  end
  return seen
end

local function is_dealt(g, name)
  local code = "for _, hand in ipairs(rules.run.hands) do for _, card in ipairs(hand) do "
    .. "if card == %q then return true end end end; return false"
  return g:eval(code:format(name))
end

test("a cleared level offers three upgrades, and the one picked stays", function()
  local g = dive.begin "dive"
  dive.clear(g)
  local cards = g:choice().options
  equal(#cards, 3)
  dive.pick(g, 2)
  dive.clear(g)
  equal(g:eval "game.level.index", 3)
  equal(g:eval "powerups.all()[1].label", cards[2].label)
end)

test("an upgrade works in the level that it is picked for, and a restart offers no other", function()
  local g = dive.begin "dive"
  local mines = "local n = 0; for _, b in ipairs(bricks.all()) do n = n + (b.state.cargo and 1 or 0) end; return n"
  g:eval "rules.run.hands[1][1] = 'minefield'"
  dive.clear(g)
  local before = g:eval(mines)
  dive.pick(g, 1)
  equal(g:eval(mines), before + 5)
  g:eval "game.go_to(2)"
  g:run(3)
  equal({ g:choice(), g:eval "#powerups.all()" }, { nil, 1 })
end)

test("even a first run has three different cards in every offer", function()
  for seed = 1, 20 do
    local g = dive.begin("dive", { seed = seed })
    equal(g:eval [[
      local full = 0
      for _, h in ipairs(rules.run.hands) do
        if h[3] and h[1] ~= h[2] and h[2] ~= h[3] and h[1] ~= h[3] then full = full + 1 end
      end
      return full
    ]], 14)
  end
end)

test("a run has all the shapes, and bricks that turn and sway", function()
  local g, seen = dive.begin "dive", {}
  for _ = 1, 14 do
    for trait, condition in pairs {
      rect = "b.shape == 'rect' and b.angle == 0", turned = "b.shape == 'rect' and b.angle ~= 0",
      circle = "b.shape == 'circle'", capsule = "b.shape == 'capsule'", polygon = "b.shape == 'polygon'",
      turning = "b.spin ~= 0", swaying = "b.kind == 'swaying'",
    } do
      local search = "for _, b in ipairs(bricks.all()) do if " .. condition .. " then return 1 end end"
      seen[trait] = seen[trait] or g:eval(search)
    end
    dive.clear(g)
    dive.take(g, 1)
  end
  equal(seen, { rect = 1, turned = 1, circle = 1, capsule = 1, polygon = 1, turning = 1, swaying = 1 })
end)

test("another seed is another run", function()
  assert(course(dive.begin("dive", { seed = 1 }), 1)[1] ~= course(dive.begin("dive", { seed = 2 }), 1)[1])
end)

test("the daily dive is the same whatever the seed, the picks and the unlocks", function()
  local novice = dive.begin("daily", { seed = 1, date = "2027-03-04" })
  local veteran = dive.begin("daily", { seed = 2, date = "2027-03-04", saved = VETERAN })
  equal(dive.fingerprint(novice), dive.fingerprint(veteran))
  dive.tap(veteran, "fire")
  veteran:run(200)
  equal(course(novice, 1), course(veteran, 3))
end)

test("the next day has another daily dive", function()
  local today, tomorrow = dive.begin("daily", { date = "2027-03-04" }), dive.begin("daily", { date = "2027-03-05" })
  assert(table.concat(course(today, 1)) ~= table.concat(course(tomorrow, 1)))
end)

test("the best daily score shows on that day alone", function()
  local g = dive.begin("daily", { date = "2027-03-04" })
  g:eval "game.score = 777; game.lose()"
  g:run(2)
  local saved = g:eval "game.saved"
  equal(start { saved = saved, date = "2027-03-04" }:choice().options[2].note, "Your best: 777")
  equal(start { saved = saved, date = "2027-03-05" }:choice().options[2].note, nil)
end)

test("Continue brings back the upgrades, the level, the offer and the second diver", function()
  local g = dive.begin "pair"
  for _ = 1, 2 do
    dive.clear(g)
    dive.take(g, 1)
  end
  dive.clear(g)
  local function situation(game)
    return { dive.fingerprint(game), dive.offer(game), game:eval "#powerups.all()", game:eval "paddles.count()" }
  end
  local before, later = situation(g), g:continue()
  equal({ before[3], before[4] }, { 2, 2 })
  equal(situation(later), before)
  equal(later:eval "rules.run.mode", "dive")
end)

test("a start further down is practice, with upgrades to match and no records", function()
  local g = start { level = "8" }
  dive.pick(g, 1)
  equal(g:eval "#powerups.all()", 7)
  dive.clear(g)
  equal(g:eval "next(game.saved) == nil", true)
end)

test("a locked upgrade is not dealt until its feat is done", function()
  local times = { locked = 0, unlocked = 0 }
  for seed = 1, 5 do
    for key, saved in pairs { locked = {}, unlocked = { crab = 1 } } do
      if is_dealt(dive.begin("dive", { seed = seed, saved = saved }), "narwhal") then times[key] = times[key] + 1 end
    end
  end
  equal({ times.locked, times.unlocked > 0 }, { 0, true })
end)

test("beating King Crab unlocks Narwhal, and says so", function()
  local g = dive.begin "dive"
  for _ = 1, 5 do
    equal(g:eval "game.saved.crab", nil)
    dive.clear(g)
    dive.take(g, 1)
  end
  equal({ g:eval "game.saved.crab", g:eval "game.saved.deepest" }, { 1, 6 })
  g:eval "game.lose()"
  g:run(2)
  assert(g:screen "lost":match "upgrades? unlocked.*Narwhal")
end)

test("statistics add to those of earlier runs", function()
  local g = dive.begin("dive", { saved = { bricks = 100, dives = 1 } })
  local count = g:eval "bricks.remaining()"
  dive.clear(g)
  equal({ g:eval "game.saved.bricks", g:eval "game.saved.dives" }, { 100 + count, 2 })
end)

test("lightning takes the last few bricks", function()
  local g = dive.begin "dive"
  dive.tap(g, "fire")
  g:eval "balls.all()[1].speed = 0"
  g:eval "for place, brick in ipairs(bricks.all()) do if place > 3 then brick:remove() end end"
  g:run(120 * 7)
  equal(g:eval "game.level.index", 2)
end)

test("Continue keeps an upgrade that was just picked, and brings no lost life back", function()
  local g = dive.begin "dive"
  dive.clear(g)
  local label = g:choice().options[2].label
  dive.pick(g, 2)
  g:eval "game.lose_life()"
  g:run(3)
  local continued = g:continue()
  continued:run(3)
  equal({ continued:choice(), continued:eval "powerups.all()[1].label" }, { nil, label })
  equal(continued:eval "game.lives", g:eval "game.lives")
end)
