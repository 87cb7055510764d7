local bare = require "bare"

test("drag, pull, spin and max_speed change a sprite by their rates", function()
  local g = bare "floor = true, paddle = { x = 400, y = 500 }"
  g:eval "slowed = sprites.add { vx = 100, drag = 2 } turned = sprites.add { spin = 90, angle = 5 }"
  g:eval "drawn = sprites.add { x = 400, y = 100, toward = paddle, pull = 60 }"
  g:eval "fleeing = sprites.add { x = 30, y = 40, toward = { x = 0, y = 0 }, pull = -50 }"
  g:eval "capped = sprites.add { vx = 300, gravity = 4000, max_speed = 120 }"
  g:run(120)
  near(g:eval "slowed.vx", 100 * math.exp(-2), 1e-4)
  near(g:eval "turned.angle", 95, 1e-9)
  near(g:eval "drawn.vy", 60, 1e-9)
  near(g:eval "fleeing.vx", 30, 1e-9)
  near(g:eval "fleeing.vy", 40, 1e-9)
  near(g:eval "capped.vy", 120, 0.01)
  assert(g:eval "math.sqrt(capped.x ^ 2 + capped.y ^ 2) <= 120")
  equal(g:eval "{ drawn.toward == paddle, fleeing.toward, drawn.max_speed == nil }", { true, { x = 0, y = 0 }, true })
end)

test("a target that has ended draws no more, even when another object has its slot", function()
  local g = bare "floor = true"
  g:eval "prey = sprites.add { x = 500 } hunter = sprites.add { toward = prey, pull = 120 }"
  g:eval "on_top = sprites.add { x = 500, toward = prey, pull = 120 }"
  g:run(10)
  g:eval "prey:remove()"
  g:eval "other = sprites.add { x = -500 }"
  g:run(10)
  near(g:eval "hunter.vx", 10, 1e-9)
  equal(g:eval "{ hunter.toward == nil, sprites.all()[3] == other, on_top.x }", { true, true, 500 })
end)

test("a lifetime counts down, and ends with on_stop after the last touch", function()
  local g = bare("floor = true", { ["scripts/sprites/a.lua"] = [[return Sprite { lifetime = 0.25,
    on_touch = function() log "touch" end, on_stop = function() log "stop" end }]] })
  g:eval "a = sprites.add { kind = 'a', y = 100, w = 2, vx = 1200 } bricks.add { x = 298, y = 100, w = 2 }"
  g:run(29)
  near(g:eval "a.lifetime", 1 / 120, 1e-8)
  g:run(1)
  equal(g:eval "{ a.alive, words() }", { false, "touch stop" })
end)

test("edges remove, wrap and bounce a sprite that heads out, and let one fly in", function()
  local g = bare "floor = true"
  g:eval "gone = sprites.add { x = 790, y = 9, vx = 120, edges = 'remove' }"
  g:eval "entering = sprites.add { x = -200, y = 9, vx = 120, edges = 'remove' }"
  g:eval "tossed = sprites.add { x = 9, y = 9, vy = -400, gravity = 800, edges = 'remove' }"
  g:eval "wrapped = sprites.add { x = 790, y = 9, w = 20, vx = 120, edges = 'wrap' }"
  g:eval "bounced = sprites.add { x = 30.5, y = 90, w = 20, vx = -120, edges = 'bounce' }"
  g:run(120)
  equal(g:eval "{ gone.alive, entering.alive, tossed.alive }", { false, true, true })
  near(g:eval "wrapped.x", 90, 1e-6)
  near(g:eval "bounced.x", 109.5, 1e-6)
end)

test("a sprite under gravity bounces as high as it fell, and never sinks", function()
  local g = bare "floor = true"
  g:eval "lively = sprites.add { x = 50, y = 300, gravity = 2000, edges = 'bounce' }"
  g:eval "damped = sprites.add { x = 50, y = 500, gravity = 2000, drag = 3, edges = 'bounce' }"
  g:run(1200)
  near(g:eval "lively.y - lively.vy ^ 2 / 4000", 300, 1e-6)
  near(g:eval "damped.y", 591.5, 0.5)
end)

test("many sprites of one kind tick in order, with each one's events before the next", function()
  local g = bare("floor = true, on_event = function(_, name) log(name) end", { ["scripts/sprites/a.lua"] = [[
    return Sprite { on_tick = function(self)
      log(self.state.n)
      if self.state.n == 3 then game.emit "third" end
      if self.state.n == 5 then sprites.all()[7]:remove() sprites.add { kind = "a", state = { n = 0 } } end
    end }]] })
  g:eval "for n = 1, 9 do sprites.add { kind = 'a', state = { n = n } } end sprites.all()"
  g:run(1)
  equal(g:eval "words()", "1 2 3 third 4 5 6 8 9")
end)

test("a sprite moves alone as it does among hundreds that come and go", function()
  local function path(others)
    local g = bare "floor = true"
    g:eval(("others = %d"):format(others))
    g:eval [[function fill() for n = 1, others do
      sprites.add { x = n, vx = n, toward = n % 3 == 0 and paddle or nil, pull = n, spin = n % 2, lifetime = n / 200 }
    end end]]
    g:eval "fill() plain = sprites.add { x = 5, y = 5, vx = 700, gravity = 90, edges = 'bounce' } fill()"
    g:eval "full = sprites.add { x = 9, y = 9, toward = plain, pull = 900, drag = 1, spin = 7, max_speed = 300 } fill()"
    g:run(200)
    g:eval "late = sprites.add { x = 50, vx = 3 } fill()"
    g:run(200)
    return g:eval "{ plain.x, plain.y, plain.angle, full.x, full.y, full.angle, late.x, late.y, late.alive }"
  end
  equal(path(300), path(0))
end)

test("sprites that chase each other are pulled before either moves", function()
  local g = bare "floor = true"
  g:eval "a = sprites.add { x = 100, y = 100, vy = 600, pull = 120 } for _ = 1, 20 do sprites.add {} end"
  g:eval "b = sprites.add { x = 200, y = 100, toward = a, pull = 120 } a.toward = b"
  g:run(1)
  equal(g:eval "{ a.vx, b.vx, b.vy }", { 1, -1, 0 })
end)

test("a sprite that has been removed stays where it was for the rest of its tick", function()
  local g = bare [[floor = true,
    on_start = function(self) self.gone, self.beside = sprites.add { x = 10, vx = 120 }, sprites.add { vx = 120 } end,
    on_tick = function(self) self.gone:remove() end,
    on_draw = function(self) if game.tick == 1 then log(self.gone.x, self.beside.x) end end]]
  g:run(1)
  equal(g:eval "words()", "10.0:1.0")
end)
