local bare = require "bare"

local function fails(g, code, words)
  local ok, message = pcall(g.eval, g, code)
  assert(not ok and message:find(words, 1, true), message)
end

test("an event reaches the level, the rules, the power-ups and then objects, after its handler", function()
  local function hears(who) return ("on_event = function(_, name, data) log(%q, name, data.n) end"):format(who) end
  local g = bare("rules = { 'a' }, key = { k = 'k' }, map = 'k', " .. hears "level", {
    ["scripts/rules/a.lua"] = "return Rule { " .. hears "rule" .. " }",
    ["scripts/powerups/p.lua"] = "return Powerup { lasts = 'life', " .. hears "powerup" .. " }",
    ["scripts/bricks/k.lua"] = "return Brick { " .. hears "brick" .. " }",
  })
  g:eval "powerups.grant('p') game.emit('x', { n = 1 }) require('log').add('first')"
  equal(g:eval "words()", "first level:x:1 rule:x:1 powerup:x:1 brick:x:1")
end)

test("events without end are an error", function()
  fails(bare "on_event = function() game.emit 'a' game.emit 'a' end", "game.emit 'a'", "limit")
end)

test("`rules` has the running rules' states", function()
  local g = bare([[rules = { 'a' }, on_start = function()
    for name, state in pairs(rules) do log(name, state.n) end
    log(tostring(rules.hud), tostring(pcall(function() rules.a = {} end)))
  end]], { ["scripts/rules/a.lua"] = "return Rule { state = { n = 4 } }" })
  equal(g:eval "words()", "a:4 nil:false")
end)

test("adjusters run in order before the modifiers, and get the source", function()
  local g = bare("rules = { 'a', 'b' }, adjust_score = function(_, points, source) log(points, source) end", {
    ["scripts/rules/a.lua"] = "return Rule { order = 2, adjust_score = function(_, points) return points * 10 end }",
    ["scripts/rules/b.lua"] = "return Rule { adjust_score = function(_, points) return points + 1 end }",
  })
  g:eval "powerups.grant 'double'"
  equal({ g:eval "game.add_score(5, 'gift')", g:eval "words()" }, { 120, "5:gift" })
end)

test("damage is adjusted for a ball and for `damage`, by the kind first", function()
  local g = bare("key = { k = 'k' }, map = 'k', adjust_damage = function(_, n, _, ball) return ball and n * 3 end", {
    ["scripts/bricks/k.lua"] = "return Brick { hp = 20, adjust_damage = function(_, n) return n + 1 end }",
  })
  g:eval "b = bricks.all()[1] balls.add { x = b.x, y = b.y + 30, angle = -90 }"
  g:run(20)
  equal(g:eval "b.hp", 14)
  g:eval "b:damage(1)"
  equal(g:eval "b.hp", 12)
end)

test("an adjuster returns a number, and cannot change the world", function()
  fails(bare "adjust_score = function() return 0 / 0 end", "game.add_score(1)", "must return a finite number or nil")
  local g = bare "adjust_score = function() paddle.x = 1 end"
  fails(g, "game.add_score(1)", "changes the world, which `adjust_score`")
end)

test("a power-up lasts a life, a level or the game", function()
  local files = { ["levels/2.lua"] = "return Level { rules = {} }" }
  for _, lasts in ipairs { "life", "level", "game" } do
    files["scripts/powerups/" .. lasts .. ".lua"] = ([[return Powerup { lasts = %q,
      on_start = function() log('+%s') end, on_stop = function() log('-%s') end }]]):format(lasts, lasts, lasts)
  end
  local g = bare("", files)
  g:eval "powerups.grant 'life' powerups.grant 'level' powerups.grant 'game'"
  equal(g:eval "words()", "+life +level +game")
  for _, step in ipairs { { "lose_life", "-life" }, { "next_level", "-level" }, { "win", "-game" } } do
    g:eval("game." .. step[1] .. "()")
    g:run(1)
    equal(g:eval "words()", step[2])
  end
end)

test("go_to takes a number or a name, and enters the same level with new dice", function()
  local g = bare("build = function() log(math.random(1e9)) end", { ["levels/far.lua"] = "return Level { rules = {} }" })
  local first = g:eval "words()"
  g:eval "game.score = 7 game.go_to(1)"
  g:run(1)
  local second = g:eval "words()"
  assert(second ~= first and second ~= "")
  g:eval "game.go_to 'far'"
  g:run(1)
  equal(g:eval "{ game.level.index, game.score }", { 2, 7 })
  fails(g, "game.go_to 'fra'", "did you mean `far`")
end)

test("the stock rules emit combos, bonuses and lives", function()
  local g = bare [[rules = { "scoring", "clear", "extra_lives" }, map = "rrr", on_event = function(_, name, data)
    log(name, data and (data.count or data.bonus) or "", data and tostring(data.flawless) or "")
  end]]
  g:eval "game.score = 10000"
  g:run(30)
  g:eval "for _, brick in ipairs(bricks.all()) do brick:destroy() end"
  g:run(2)
  equal(g:eval "words()", "extra_life:: combo:2:nil combo:3:nil cleared:1000:true")
end)

test("a choice holds play until it is picked, and the next waits its turn", function()
  local g = bare [[on_tick = function(self) self.ticks = (self.ticks or 0) + 1 end, on_start = function()
    for _, title in ipairs { "a", "b" } do
      game.choose { title = title, options = { "x", { label = "y" } }, on_pick = function(i) log(title, i) end }
    end
  end]]
  g:run(50)
  g:input "choose 2"
  g:run(5)
  equal(g:eval "{ words(), game.tick, game.time }", { "a:2", 55, 0 })
  g:input "choose 1"
  g:run(1)
  equal(g:eval "{ words(), level.ticks }", { "b:1", 1 })
  fails(g, "game.choose { options = {}, on_pick = print }", "1 to 12")
  fails(g, "game.choose { options = { 'a', { lable = 'b' } }, on_pick = print }", "`options.2.lab")
end)

test("advice leaves no trace in anything that it can reach", function()
  local g = start { bot = true, files = {
    ["scripts/lib/kit.lua"] = "local n = 0 return function(by) n = n + by return n end",
    ["scripts/powerups/p.lua"] = "return Powerup { data = { n = 0 } }",
    ["levels/1.lua"] = [[local n = 0
      return Level { map = "r", data = { n = 0 }, on_tick = function() game.score = n end, advise_bot = function(self)
        n, self.n, game.saved.n, game.level.data.n, rules.scoring.combo = 1, 1, 1, 1, 1
        bricks.all()[1].state.n, powerups.kind("p").data.n, math.n = 1, 1, require "kit"(1)
        return { left = true }
      end }]],
  } }
  g:run(9)
  equal(g:eval "{ game.score, game.level.data.n, rules.scoring.combo, powerups.kind('p').data.n }", { 0, 0, 0, 0 })
  equal(g:eval "{ require 'kit'(0), level.n, game.saved.n, bricks.all()[1].state.n, math.n }", { 0 })
  equal(g:eval "input.axis 'x'", -1)
end)

test("each player has hints of their own", function()
  equal(bare "":eval "{ input.hint('fire', nil, 2), input.hint('up', nil, 3) }", { "Enter", "pad ↑" })
end)

test("a trace tells what it meets", function()
  local g = bare "bricks = { { x = 400, y = 100 } }, paddle = false, floor = true"
  equal(g:eval [[(function()
    local met = {}
    for _, at in ipairs(balls.trace({ x = 400, y = 300, angle = -90 }, 2)) do
      met[#met + 1] = at.side or at.object and at.object.type
    end
    return met
  end)()]], { "brick", "bottom" })
end)

test("the bot picks each option now and then", function()
  local g = start { bot = true, files = { ["levels/1.lua"] = [[return Level { rules = {}, state = { seen = {} },
    on_tick = function(self)
      game.choose { options = { 'a', 'b', 'c' }, on_pick = function(i) self.seen[i] = true end }
    end }]] } }
  g:run(3000)
  equal(g:eval "level.seen", { true, true, true })
end)
