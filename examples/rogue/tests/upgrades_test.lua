local Tank = require "tank"

-- Each gets a tank in which its upgrade is active.
local EFFECTS = {}

function EFFECTS.air_tank(t) equal(t:eval "game.lives", 7) end

function EFFECTS.bank_shot(t)
  t:fly(20, 400, 200)
  equal({ t:hit(), t:hit() }, { 3, 1 })
end

function EFFECTS.barracuda(t)
  equal(t:hit(), 2)
  near(t:eval "balls.add().speed", 448, 0.01)
end

function EFFECTS.black_pearl(t)
  t:catch_pearls(1)
  t:wait(0.5)
  equal(t:damage(), 3)
end

function EFFECTS.broad_beam(t) equal(t:eval "paddle.w", 145) end

function EFFECTS.corrosion(t)
  equal(t:hit(), 1)
  t:emit "venom"
  equal(t:hit(), 2)
end

function EFFECTS.depth_charge(t)
  t:smash(6)
  equal(t:heard "blast", 0)
  t:smash(1)
  equal(t:heard "blast", 1)
end

function EFFECTS.electric_eel(t)
  for _ = 1, 4 do
    equal(t:heard "zap", 0)
    t:hit()
  end
  t:wait(0.5)
  equal(t:damage(), 4 + 3)
end

function EFFECTS.first_bite(t)
  t:bounce()
  equal({ t:hit(), t:hit() }, { 4, 1 })
end

function EFFECTS.frenzy(t)
  equal(t:hit(), 1)
  t:smash(2)
  equal(t:hit(), 2)
  t:bounce()
  equal(t:hit(), 1)
end

function EFFECTS.glass_hull(t)
  t:emit "zap"
  equal({ t:damage(), t:hit() }, { 6, 2 })
  near(t:eval "paddle.w", 92.8, 0.01)
end

function EFFECTS.hot_vent(t)
  t:bounce()
  t:hit()
  equal(t:heard "blast", 0)
  t:bounce()
  t:hit()
  t:hit()
  equal(t:heard "blast", 1)
end

function EFFECTS.last_breath(t)
  equal({ t:eval "game.lives", t:hit() }, { 6, 1 })
  t:eval "game.lives = 2"
  equal(t:hit(), 2)
end

function EFFECTS.lead_core(t)
  t:emit "zap"
  equal({ t:damage(), t:hit() }, { 3, 2 })
end

function EFFECTS.lionfish(t)
  t:hit()
  t:wait(6)
  equal(t:eval "level.wall[6].hp", 96)
end

function EFFECTS.minefield(t)
  t:emit "level_ready"
  equal(t:count "b.state.cargo == 'blast'", 5)
end

function EFFECTS.narwhal(t)
  t:bounce(4)
  t:throw(400, 235, -90, 400)
  t:wait(0.3)
  equal(t:count "b.hp == 99", 3)
end

function EFFECTS.oil_spill(t)
  t:emit "blast"
  equal(t:count "b.state.venom" >= 6, true)
end

function EFFECTS.overload(t)
  t:emit "zap"
  equal(t:heard "blast", 0)
  t:eval "level.wall[6].hp = 1"
  t:emit "zap"
  equal(t:heard "blast", 1)
end

function EFFECTS.oyster_bed(t)
  t:emit("pearls", "count = 1")
  equal(t:eval "sprites.count 'pearl'", 2)
end

function EFFECTS.parting_gift(t)
  t:eval "balls.add { x = 400, y = 590, angle = 90 }"
  t:wait(1.2)
  equal(t:eval "level.wall[6].hp", 97)
end

function EFFECTS.pilot_fish(t) equal(t:eval "balls.count()", 2) end

function EFFECTS.powder_keg(t)
  t:emit "blast"
  equal(t:count "b.hp == 97" > 6, true)
end

function EFFECTS.pufferfish(t)
  near(t:eval "balls.all()[1].radius", 9.8, 0.01)
  near(t:hit(), 1.3, 0.01)
end

function EFFECTS.red_tide(t)
  t:emit("venom", "radius = 6")
  t:eval "level.wall[6]:destroy()"
  t:wait(0.1)
  equal(t:count "b.state.venom" >= 3, true)
end

function EFFECTS.roe(t)
  t:smash(11)
  equal(t:eval "balls.count()", 1)
  t:smash(1)
  equal(t:eval "balls.count()", 2)
end

function EFFECTS.safety_net(t)
  t:throw(40, 540, 90, 400)
  t:wait(0.4)
  equal(t:eval "game.lives", 5)
  t:throw(40, 540, 90, 400)
  t:wait(0.4)
  equal(t:eval "game.lives", 4)
end

function EFFECTS.salt_water(t)
  t:emit "zap"
  equal(t:count "b.hp == 98", 5)
end

function EFFECTS.schooling(t)
  equal(t:hit(), 1)
  t:eval "for _ = 1, 2 do balls.add { x = 60, y = 400, speed = 0 } end"
  equal(t:hit(), 3)
end

function EFFECTS.shark_tooth(t) equal({ t:hit(), t:hit(), t:hit(), t:hit(), t:hit() }, { 1, 1, 1, 4, 1 }) end

function EFFECTS.shrapnel(t)
  t:eval "game.emit('blast', { x = 400, y = 400 })"
  t:wait(0.05)
  equal(t:eval "sprites.count 'dart'", 4)
end

function EFFECTS.slack_tide(t)
  near(t:hit(), 1.3, 0.01)
  near(t:eval "balls.add().speed", 352, 0.01)
end

function EFFECTS.spear_gun(t)
  t:wait(5)
  equal(t:damage(), 2)
end

function EFFECTS.splinters(t)
  t:smash(5)
  equal(t:eval "sprites.count 'dart'", 6)
end

function EFFECTS.stingray(t)
  t:emit "blast"
  equal(t:count "b.state.venom", 0)
  t:emit "zap"
  equal(t:count "b.state.venom", 3)
end

function EFFECTS.storm_front(t)
  t:fly(400, 60, -90)
  t:wait(0.5)
  equal(t:damage(), 3)
end

function EFFECTS.sunken_gold(t)
  equal(t:eval "game.add_score(100)", 150)
  t:catch_pearls(24)
  equal(t:eval "game.lives", 5)
  t:catch_pearls(1)
  equal(t:eval "game.lives", 6)
end

function EFFECTS.swordfish(t)
  t:emit("darts", "count = 1, fan = 0")
  equal(t:count "b.hp == 98", 3)
end

function EFFECTS.thunderclap(t)
  t:emit "blast"
  equal(t:damage(), 12 + 3)
end

function EFFECTS.undertow(t)
  t:eval "sprites.add { kind = 'pearl', x = 740, y = 200 }"
  t:wait(3.5)
  equal(t:heard "pearl_caught", 1)
end

function EFFECTS.urchin(t)
  t:bounce()
  t:wait(1)
  equal(t:damage(), 2)
end

function EFFECTS.wolf_pack(t)
  t:eval "game.emit('torpedo', { x = 400, y = 500 })"
  t:wait(1)
  equal(t:heard "blast", 3)
end

for name, check in pairs(EFFECTS) do
  test(name, function() check(Tank.new(name)) end)
end

test("every upgrade has a test", function()
  local g, count = start(), 0
  for place = 1, g:eval "#powerups.kinds()" do
    local name = g:eval(("local kind = powerups.kinds()[%d]; return kind.data and kind.name"):format(place))
    assert(not name or EFFECTS[name], tostring(name) .. " has none")
    count = count + (name and 1 or 0)
  end
  equal(count >= 30, true)
end)
