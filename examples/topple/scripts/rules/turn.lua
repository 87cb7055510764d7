-- The order of play: aim, watch until everything rests, and again. A level whose animals run out costs a life.

local EXTRA_SHOTS = { easy = 2, normal = 1, hard = 0 }
-- The longest waits after the shot is gone, in seconds. A tower that is still swaying may yet save the last shot.
local WAIT, LAST_WAIT = 2, 6

---The last robot may still fall while the player aims.
---@return boolean
local function aiming_is_over() return balls.count() > 0 or bricks.remaining() == 0 end

---@return boolean
local function shot_is_over() return balls.count() == 0 or bricks.remaining() == 0 end

---@param self table
local function note_time(self) self.since = game.level.time end

---@param self table
---@return boolean
local function settled(self)
  local is_last = #self.queue == 0 and bricks.remaining() > 0
  if game.level.time - self.since > (is_last and LAST_WAIT or WAIT) then return true end
  for _, brick in ipairs(bricks.all()) do
    if brick.dynamic and not brick.resting then return false end
  end
  return true
end

---@param self table
local function end_turn(self)
  sequence.start(self, bricks.remaining() == 0 and "cleared" or #self.queue == 0 and "failed" or "aim")
end

local function try_again()
  game.lose_life()
  if game.lives > 0 then game.go_to(game.level.index) else game.lose "The robots stay" end
end

local function go_on()
  if game.level.index < game.level.count then game.next_level() else game.win "The orchard is free" end
end

return Rule {
  order = -1,
  -- `queue` names the animals that are left, and the first sits in the sling.
  state = { queue = {}, since = 0 },
  -- Other rules tell the phase by the name of the sequence.
  sequences = {
    start = { "aim" },
    aim = { note_time, { wait_for = aiming_is_over }, "flight" },
    flight = { { wait_for = shot_is_over }, note_time, { wait_for = settled }, end_turn },
    cleared = { function() game.emit "cleared" end, 2.5, go_on },
    failed = { function() game.emit "failed" end, 2, try_again },
  },
  on_start = function(self)
    self.queue = { table.unpack(game.level.data.animals) }
    for _ = 1, EXTRA_SHOTS[game.difficulty] do table.insert(self.queue, "hedgehog") end
  end,
}
