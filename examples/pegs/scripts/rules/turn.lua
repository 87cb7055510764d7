-- The order of play: aim, watch the shot, sweep the lit pegs away, and again. `game.lives` counts the balls.
local peg = require "peg"

local BALLS = { easy = 15, normal = 12, hard = 9 }

---@param self table
local function begin_turn(self) self.lit, self.began = {}, game.level.time end

---Pops the lit pegs in the order in which they were hit, one in every few ticks.
---@param self table
---@return boolean done
local function sweep(self)
  if game.tick % 6 ~= 0 then return false end
  local brick = table.remove(self.lit, 1)
  if brick and brick.alive then peg.pop(brick) end
  return not brick
end

---@param self table
local function end_turn(self)
  if self.cleared then
    sequence.start(self, "leave")
  elseif game.lives == 0 then
    game.lose()
  else
    sequence.start(self, "aim")
  end
end

---@return boolean
local function ball_in_play() return balls.count() > 0 end

---@return boolean
local function no_ball_in_play() return balls.count() == 0 end

return Rule {
  order = -1,
  state = { lit = {}, began = 0, cleared = false },
  -- Other rules tell the phase by the name of the sequence.
  sequences = {
    start = { "aim" },
    aim = { begin_turn, { wait_for = ball_in_play }, "flight" },
    flight = { { wait_for = no_ball_in_play }, { wait_for = sweep }, end_turn },
    leave = { function() game.emit "board_done" end, 2.5, function() game.next_level() end },
  },
  on_start = function(self) game.lives, self.cleared = BALLS[game.difficulty], false end,
  on_event = function(self, name, brick)
    if name ~= "lit" then return end
    table.insert(self.lit, brick)
    if self.cleared or bricks.remaining() > 0 then return end
    self.cleared = true
    game.emit("cleared", brick)
  end,
}
