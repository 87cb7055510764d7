-- The order of play on a hole: strokes, penalties, and the end in the cup or at the limit of strokes.
local course = require "course"
local pars = require "pars"

local LIMIT = 5 -- A hole that reaches this many strokes over par is given up.

---@param self table
---@return boolean
local function is_in_cup(self)
  return math.abs(self.ball.x - self.cup.x) < self.cup.w / 2 and self.ball.y > self.cup.y
end

---@param self table
---@return boolean
local function is_over(self)
  return self.ball.resting and (is_in_cup(self) or self.strokes >= pars[game.level.index] + LIMIT - 1)
end

---Adds a stroke for the water, and puts a new ball where the last one was played from the ground.
---@param self table
local function drop(self)
  self.ball:remove()
  self.ball, self.strokes = balls.add(self.spot), self.strokes + 1
end

---Each stroke under the limit is worth 100 points, so a lower total always has a higher score.
---@param self table
local function finish(self)
  local most = pars[game.level.index] + LIMIT
  self.holed = is_in_cup(self)
  if not self.holed then self.strokes = most end
  game.add_score(100 * (most - self.strokes))
  game.emit("finished", self.strokes)
end

return Rule {
  order = -1,
  state = { strokes = 0, holed = false },
  -- Other rules tell the phase by the name of the sequence.
  sequences = {
    start = { "play" },
    play = { { wait_for = is_over }, finish, "result" },
    penalty = { 0.9, drop, "play" },
    result = { 1.4, "card" },
    card = { 4, function() game.next_level() end },
  },
  on_start = function(self)
    local tee = game.level.data.tee
    self.cup, self.spot = course.cup(), { x = tee, y = course.height(tee) - 7 }
    self.ball, self.strokes, self.holed = balls.add(self.spot), 0, false
  end,
  on_key = function(self, _, action)
    if action == "fire" and sequence.name(self) == "card" then game.next_level() end
  end,
  on_event = function(self, name)
    if name == "splash" and sequence.name(self) == "play" then sequence.start(self, "penalty") end
    if name ~= "stroke" then return end
    self.strokes = self.strokes + 1
    if rules.lie.is_ground then self.spot = { x = self.ball.x, y = self.ball.y } end
  end,
}
