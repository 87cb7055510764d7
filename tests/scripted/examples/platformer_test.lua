local helpers = require "helpers"
local begin, get, hold = helpers.begin, helpers.get, helpers.hold
local set, shows, wait = helpers.set, helpers.shows, helpers.wait

local HERO = "sprites.all('hero')[1]"
-- The tops of the ground and of the platform over its middle, which spans x = 384..576.
local GROUND, LEDGE = 528, 408

local function feet(g) return g:eval(HERO .. ".y") + 24 end

local function add(g, kind, x, y, vx)
  g:eval(("sprites.add { kind = %q, x = %s, y = %s, vx = %s }"):format(kind, x, y, vx or 0))
end

-- A game in which no enemy comes by itself.
local function quiet(options)
  local g = begin("platformer", options)
  g:eval "rules.waves.wait = math.huge"
  g:run(2)
  return g
end

test("platformer: the hero runs, with the sheet's frames, and stays in the field", function()
  local g, frames = quiet(), {}
  for _ = 1, 8 do
    hold(g, "left", 5)
    frames[g:eval(HERO .. ".frame")] = true
  end
  equal(frames, { [3] = true, [4] = true, [5] = true, [6] = true })
  equal(get(g, HERO, "x, flip"), { 480 - 90, true })
  hold(g, "left", 300)
  near(g:eval(HERO .. ".x"), 24, 3)
  near(feet(g), GROUND, 0.5)
end)

test("platformer: the hero jumps up through a platform and lands on it while falling", function()
  local g = quiet()
  g:input "press up"
  g:run(1)
  wait(g, HERO .. ".vy >= 0", 60)
  assert(feet(g) < LEDGE - 20, "the platform stopped the jump")
  g:input "release up"
  g:run(120)
  near(feet(g), LEDGE, 0.5)
end)

test("platformer: a short jump that only pokes the head in falls back", function()
  local g = quiet()
  hold(g, "up", 8)
  wait(g, "#" .. HERO .. ":touching('platform') > 0 and " .. HERO .. ".vy > 0", 60)
  assert(feet(g) < GROUND - 40)
  g:run(120)
  near(feet(g), GROUND, 0.5)
end)

test("platformer: the hero lands on the lowest platform touched, whichever is older", function()
  for _, rows in ipairs { { 100, 110 }, { 110, 100 } } do
    local g = quiet()
    for _, y in ipairs(rows) do g:eval(("bricks.add { kind = 'platform', x = 300, y = %d }"):format(y)) end
    set(g, HERO, { x = 300, y = 80, vy = 100 })
    g:run(1)
    near(feet(g), 110 - 12, 0.5)
  end
end)

test("platformer: the edges have 15 px of grace", function()
  for x, floor in pairs { [384 - 15] = LEDGE, [384 - 16] = GROUND, [576 + 15] = LEDGE, [576 + 16] = GROUND } do
    local g = quiet()
    set(g, HERO, { x = x, y = 360 })
    g:run(120)
    near(feet(g), floor, 0.5)
  end
end)

test("platformer: a shot enemy explodes, scores and may leave an item", function()
  local left = {}
  for seed = 1, 20 do
    local g, kind = quiet { seed = seed }, seed % 2 == 0 and "bat" or "beetle"
    add(g, kind, 600, 510)
    hold(g, "fire", 1)
    wait(g, "sprites.count('explosion') == 1", 30)
    g:run(60)
    equal(g:eval "game.score", 100)
    assert(g:eval "sprites.count()" <= 2)
    left[g:eval "(sprites.all()[2] or { kind = 'nothing' }).kind"] = true
  end
  equal(left, { trophy = true, gem = true, nothing = true })
end)

test("platformer: enemies come over time, and never next to the hero", function()
  for seed = 1, 5 do
    local g = begin("platformer", { seed = seed })
    set(g, HERO, { x = 60 })
    for count = 2, 3 do
      wait(g, "sprites.count() == " .. count, 300)
      assert(g:eval(("sprites.all()[%d].x"):format(count)) > 900)
    end
  end
end)

test("platformer: touching an enemy ends the game, and the music fades over 0.5 s", function()
  for _, kind in ipairs { "beetle", "bat" } do
    local g = quiet { high_score = 700 }
    equal(g:music(), true)
    add(g, kind, 560, 500, -100)
    g:run(120)
    equal(g:eval "game.status", "lost")
    equal({ g:music() }, { false, 0.5 })
    shows(g:screen "lost", "GAME OVER")
    shows(g:screen "lost", "Best 700")
  end
end)

test("platformer: each stage comes once, with a banner, a sound and a hold of 0.4 s", function()
  local g = quiet()
  add(g, "bat", 0, 60, 10)
  for passed, score in ipairs { 1000, 2500, 4000 } do
    local stage = passed + 1
    g:eval("game.score = " .. score - 1)
    g:run(10)
    equal(g:eval "rules.waves.stage", passed)
    g:sounds()
    g:eval "game.add_score(1)"
    g:run(1)
    shows(g:texts(), "Stage " .. stage)
    local x, bat = g:eval(HERO .. ".x"), get(g, "sprites.all('bat')[1]", "x, y")
    hold(g, "right", 48)
    equal(g:eval(HERO .. ".x"), x)
    equal(get(g, "sprites.all('bat')[1]", "x, y"), bat)
    hold(g, "right", 1)
    assert(g:eval(HERO .. ".x") > x and g:eval "sprites.all('bat')[1].x" > bat[1], "the hold did not end")
    g:eval "game.add_score(100)"
    g:run(240)
    equal(g:eval "rules.waves.stage", stage)
    equal(g:sounds(), 1)
    assert(not g:texts():find "Stage")
  end
end)

test("platformer: a leap over all three scores skips no stage, and a jump goes on after the holds", function()
  local g = quiet()
  g:input "press up"
  g:run(10)
  g:sounds()
  g:eval "game.score = 9000"
  g:run(3 * 48 + 40)
  g:input "release up"
  g:run(600)
  equal(g:sounds(), 3)
  equal(g:eval "rules.waves.stage", 4)
  near(feet(g), LEDGE, 0.5)
end)

test("platformer: the fifteenth trophy wins, and the music fades", function()
  local g = quiet()
  for _ = 1, 15 do
    equal(g:eval "game.status", "playing")
    add(g, "trophy", 480, 504)
    g:run(3)
  end
  equal(g:eval "game.status", "won")
  equal({ g:music() }, { false, 0.5 })
  shows(g:screen "won", "THE HILL IS YOURS")
  shows(g:screen "won", "A new record!")
end)

-- The keys of a plain player: shoot what is level with the hero, else fetch the oldest item, else hunt.
local DECIDE = [[function decide()
  local hero, threat = sprites.all("hero")[1]
  for _, other in ipairs(sprites.all()) do
    local is_enemy, gap = other.kind == "beetle" or other.kind == "bat", math.abs(other.x - hero.x)
    if is_enemy and math.abs(other.y - hero.y) < 60 and gap < (threat and math.abs(threat.x - hero.x) or 260) then
      threat = other
    end
  end
  if threat then
    local is_left = threat.x < hero.x
    return { fire = true, left = is_left and not hero.flip, right = not is_left and hero.flip }
  end
  local goal = sprites.all("trophy")[1] or sprites.all("gem")[1] or { x = 480, y = 504 }
  local x = goal.x
  if goal.y > hero.y + 60 and hero.vy < 50 then
    for reach = 0, 300, 10 do
      local function is_open(at) return at > 24 and at < 936 and not bricks.at(at, hero.y + 30) end
      if is_open(hero.x + reach) then x = hero.x + 99 break end
      if is_open(hero.x - reach) then x = hero.x - 99 break end
    end
    if math.abs(x - hero.x) < 1 then x = 480 end
  end
  return { fire = true, left = x < hero.x - 20, right = x > hero.x + 20,
    up = goal.y < hero.y - 40 and math.abs(x - hero.x) < 200 }
end]]

test("platformer: a player who decides eight times a second can win by the keys alone", function()
  for seed = 1, 20 do
    local g = begin("platformer", { seed = seed })
    g:eval(DECIDE)
    while g:eval "game.status == 'playing' and game.time < 300" do
      local keys = g:eval "decide()"
      for _, key in ipairs { "left", "right", "up", "fire" } do
        g:input((keys[key] and "press " or "release ") .. key)
      end
      g:run(15)
    end
    if g:eval "game.status" == "won" then return end
  end
  error "no game was won"
end)
