local bare = require "bare"

test("a tick has its order", function()
  local g = bare [[ interval = 1 / 120,
    on_start = function() after(0, function() log "timer" end) balls.add { x = 8, y = 99, vx = -600 } end,
    on_key = function(_, key, action) log(key, action, paddle.x // 1) end,
    on_interval = function() log "interval" end,
    on_tick = function() log("tick", game.tick, paddle.x // 1) game.lose() game.win() end,
    on_wall_hit = function(_, ball, side) log(side, ball.x, ball.vx > 0 and "back" or "on", game.status) end,
    on_draw = function() log("draw", game.status) end ]]
  g:input "press a"
  g:run(1)
  equal(g:eval "words()", "a:left:400.0 timer interval tick:1:394.0 left:7.0:back:playing draw:lost")
end)

test("an event goes to the object, the level, the rules by order and name, and the power-ups", function()
  local function hears(kind, name, more)
    return ("return %s { %s on_brick_break = function() log '%s' end }"):format(kind, more or "", name)
  end
  local g = bare("", {
    ["levels/1.lua"] = hears("Level", "level", "rules = { 'a', 'b', 'c' }, key = { k = 'k' }, map = 'k',"),
    ["scripts/bricks/k.lua"] = "return Brick { on_break = function() log 'brick' end }",
    ["scripts/rules/a.lua"] = hears("Rule", "a", "order = 1,"),
    ["scripts/rules/b.lua"] = hears("Rule", "b"),
    ["scripts/rules/c.lua"] = hears("Rule", "c"),
    ["scripts/powerups/p.lua"] = hears("Powerup", "p", "duration = 1,"),
  })
  g:eval "powerups.grant 'p'"
  g:eval "bricks.all()[1]:destroy()"
  equal(g:eval "words()", "brick level b c a p")
end)

test("a key comes once a press", function()
  local g = bare "on_key = function(_, key, action) log(key, action or 'nil') end"
  for _, line in ipairs { "press x", "press x", "release x", "mouse 30 40", "press mouse_left" } do g:input(line) end
  g:run(5)
  equal(g:eval "words()", "x:nil mouse_left:fire")
  equal(g:eval "{ input.down 'fire', input.down 'x', input.mouse_y }", { true, false, 40 })
end)

test("the shortest tap is down for one tick", function()
  local g = bare "on_tick = function() if input.down 'fire' then log(game.tick) end end"
  g:input "press fire"
  g:input "release fire"
  g:run(3)
  equal(g:eval "words()", "1")
end)

test("a hold stops motion and clocks, and not drawing", function()
  local g = bare "on_draw = function() draw.text { x = 0, y = 0, text = game.tick } end"
  g:eval "s = sprites.add { vx = 120 } after(0.25, function() s.y = game.tick end) powerups.grant 'wide' game.hold(0.5)"
  g:input "press left"
  g:run(60)
  equal(g:eval "{ s.x, game.time, game.level.time, paddle.x, powerups.time_left 'wide' }", { 0, 0, 0, 400, 15 })
  equal(g:texts(), "60")
  g:run(30)
  equal(g:eval "{ s.x, s.y, game.time, paddle.x }", { 30, 90, 0.25, 220 })
end)

test("a level's state resets with it, a rule's lasts, and timers and power-ups end with it", function()
  local level = [[return Level { rules = { "r" }, state = { deep = { n = 0 } },
    build = function(self) self.deep.n = self.deep.n + 1 end,
    on_start = function(self) log("level", self.deep.n) end, on_stop = function() log "stop" end }]]
  local g = bare("", {
    ["levels/1.lua"] = level,
    ["levels/2.lua"] = level,
    ["scripts/rules/r.lua"] = "return Rule { on_start = function(self) self.n = (self.n or 0) + 1 log(self.n) end }",
  })
  g:eval "after(0.1, function() game.score = 9 end) powerups.grant 'wide' game.next_level() game.next_level()"
  g:run(60)
  equal(g:eval "{ words(), game.score, #powerups.all() }", { "level:1 1 stop level:1 2", 0, 0 })
  g:eval "game.next_level()"
  g:run(1)
  equal(g:eval "game.status", "won")
end)

test("a timer fires once unless it is cancelled", function()
  local g = bare "on_start = function() after(0.5, function() log(game.tick) end) after(0.25, error):cancel() end"
  g:run(200)
  equal(g:eval "words()", "60")
end)

test("a sprite hears a touch when it begins, however fast it is", function()
  local g = bare("key = { k = { h = 1 } }, map = 'k'", {
    ["scripts/sprites/s.lua"] = "return Sprite { on_touch = function(_, other) log(other.type) end }",
  })
  g:eval "sprites.add { kind = 's', x = 400, y = 300, vy = -50000 } s = sprites.add { kind = 's', x = 360, y = 560 }"
  g:run(10)
  equal(g:eval "{ words(), #s:touching 'paddle', #s:touching 's' }", { "brick paddle", 1, 0 })
end)
