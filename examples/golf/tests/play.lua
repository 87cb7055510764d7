-- What the tests share.
local play = {}

play.DUE = 'sequence.name(rules.round) == "play" and rules.round.ball.resting and rules.club.is_due'
play.OVER = 'sequence.name(rules.round) == "result"'

---Starts a game without the scenery and the painted soil, whose drawing takes much of a tick's time.
---@param options table
---@return table g
function play.start(options)
  options.files = options.files or {}
  options.files["scripts/rules/scenery.lua"] = "return Rule {}"
  options.files["scripts/lib/turf.lua"] = "return function(fields) fields.breakable = false return Brick(fields) end"
  return start(options)
end

---Plays until a condition holds, for at most 10 seconds.
---@param g table
---@param condition string
function play.wait(g, condition)
  for _ = 1, 200 do
    g:run(6)
    if g:eval(condition) then return end
  end
  error("never came true: " .. condition, 2)
end

---Starts a hole, and waits until a stroke may be played.
---@param hole integer
---@return table g
function play.tee(hole)
  local g = play.start { level = tostring(hole) }
  play.wait(g, play.DUE)
  return g
end

---Starts a hole whose `build` has this code, with the tee at x = 100.
---@param code string
---@return table g
function play.built(code)
  local level = "return Level { data = { tee = 100, trees = {} }, build = function() %s end }"
  local g = play.start { files = { ["levels/1.lua"] = 'local course = require "course" ' .. level:format(code) } }
  play.wait(g, play.DUE)
  return g
end

---Puts the ball on the ground at `x`.
---@param g table
---@param x number
function play.place(g, x)
  g:eval(("local ball = rules.round.ball; ball.x, ball.y = %s, require('course').height(%s) - 8"):format(x, x))
  g:run(2)
end

---Plays a stroke by a drag with the mouse.
---@param g table
---@param angle number
---@param power number from 0 to 1
function play.stroke(g, angle, power)
  local x, y = 400 - 170 * power * math.cos(math.rad(angle)), 300 - 170 * power * math.sin(math.rad(angle))
  for _, line in ipairs { "mouse 400 300", "press mouse_left", ("mouse %f %f"):format(x, y), "release mouse_left" } do
    g:input(line)
    g:run(1)
  end
end

---@param g table
---@param text string
---@return boolean
function play.shows(g, text) return g:texts():find(text, 1, true) ~= nil end

return play
