-- Helpers that set a table up for a test.
local bench = {}

-- Where a ball starts, and its heading, to make each shot.
local SHOTS = {
  ramp = { 385, 560, -72 }, dock = { 172, 560, -108 }, orbit = { 42, 500, -90 },
  F = { 245, 540, -90 }, U = { 268, 540, -90 }, E = { 291, 540, -90 }, L = { 314, 540, -90 },
}

---Starts a game whose first ball counts as launched. The bot's rule gives way to one that lists the events.
function bench.start(options)
  options = options or {}
  options.files = {
    ["scripts/rules/bot.lua"] = [[return Rule {
      state = { heard = {} },
      on_event = function(self, name) self.heard[name] = true end,
    }]],
  }
  local g = start(options)
  g:run(2)
  bench.place(g, 280, 700)
  g:run(1)
  return g
end

function bench.heard(g, name) return g:eval(("rules.bot.heard.%s == true"):format(name)) end

---Puts the oldest ball somewhere.
function bench.place(g, x, y, angle, speed)
  local code = "local ball = balls.all()[1]; ball.x, ball.y, ball.angle, ball.speed = %s, %s, %s, %s"
  g:eval(code:format(x, y, angle or 90, speed or 0))
end

---Makes a shot from close by.
function bench.shoot(g, name)
  local x, y, angle = table.unpack(SHOTS[name])
  bench.place(g, x, y, angle, 1000)
  g:run(12)
end

---Drops the oldest ball between the flippers.
function bench.drain(g)
  bench.place(g, 280, 1150, 90, 900)
  g:run(10)
end

---Plays until a condition holds, and fails if it takes longer than some seconds.
function bench.await(g, condition, seconds)
  for _ = 1, seconds * 12 do
    if g:eval(condition) then return end
    g:run(10)
  end
  error("never came true: " .. condition, 2)
end

return bench
