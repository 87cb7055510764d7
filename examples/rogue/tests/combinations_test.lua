local Tank = require "tank"

test("a second copy adds to the first", function()
  equal(Tank.new("lead_core", "lead_core"):hit(), 3)
end)

test("what adds and what multiplies work together", function()
  equal(Tank.new("lead_core", "glass_hull", "barracuda"):hit(), 8)
end)

test("a pearl's lightning is longer in salt water, and poisons", function()
  local t = Tank.new("black_pearl", "salt_water", "stingray")
  t:catch_pearls(1)
  t:wait(0.5)
  equal(t:count "b.state.venom", 5)
end)

test("a lost ball becomes three torpedoes, each with shrapnel and lightning", function()
  local t = Tank.new("parting_gift", "wolf_pack", "shrapnel", "thunderclap")
  t:eval "balls.add { x = 400, y = 590, angle = 90 }"
  t:wait(1.5)
  equal({ t:heard "blast", t:heard "darts", t:heard "zap" }, { 3, 3, 3 })
end)

test("blasts and lightning feed each other until a weak wall is gone", function()
  local function left_after_a_blast(...)
    local t = Tank.new(...)
    t:eval "for _, brick in ipairs(level.wall) do brick.hp = 1 end"
    t:emit "blast"
    t:wait(0.5)
    return t:eval "bricks.remaining()"
  end
  equal(left_after_a_blast "thunderclap" > 20, true)
  equal(left_after_a_blast("thunderclap", "overload"), 0)
end)

test("corrosion doubles the poison of an oil spill", function()
  local t = Tank.new("oil_spill", "corrosion")
  t:emit "blast"
  local before = t:eval "level.wall[6].hp"
  t:wait(6)
  equal(before - t:eval "level.wall[6].hp", 6)
end)
