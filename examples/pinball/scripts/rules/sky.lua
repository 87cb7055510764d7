-- The top lanes spell S-K-Y, which multiplies the bonus. A turn's first ball through them scores a skill shot in the
-- one that blinks. The flippers shift the lamps, that one too.
local audio = require "audio"
local ink = require "ink"
local lamps = require "lamps"
local layout = require "layout"
local machine = require "machine"

local LETTERS = { "S", "K", "Y" }
local SKILL_SHOT, ALL_LANES, TOP_MULTIPLIER = 15000, 5000, 5

---@param self table
---@param place integer
local function roll_through(self, place)
  if place == self.skill_lane then
    machine.announce("SKILL SHOT", machine.commas(game.add_score(SKILL_SHOT)))
    audio.chime(12, 16, 19)
  end
  self.lit[place], self.skill_lane = true, nil
  if not (self.lit[1] and self.lit[2] and self.lit[3]) then return audio.chime(12) end
  self.lit, self.multiplier = { false, false, false }, math.min(self.multiplier + 1, TOP_MULTIPLIER)
  game.add_score(ALL_LANES)
  machine.announce("BONUS × " .. self.multiplier)
  audio.chime(5, 9, 12, 17)
end

---@param self table
---@param step -1|1
local function shift(self, step)
  local lit = {}
  for place = 1, #LETTERS do lit[(place + step - 1) % #LETTERS + 1] = self.lit[place] end
  self.lit = lit
  if self.skill_lane then self.skill_lane = (self.skill_lane + step - 1) % #LETTERS + 1 end
end

return Rule {
  state = { lit = { false, false, false }, multiplier = 1 },
  on_start = function(self) self.lit = { false, false, false } end,
  on_event = function(self, name, data)
    if name == "turn" then
      self.multiplier, self.skill_lane = 1, math.random(#LETTERS)
    elseif name == "sky" then
      roll_through(self, data.place)
    elseif name == "flip" then
      shift(self, data == "left" and -1 or 1)
    end
  end,
  on_draw = function(self)
    for place, letter in ipairs(LETTERS) do
      local lit = self.lit[place]
      if place == self.skill_lane then lit = lamps.blink(5) end
      lamps.round(180 + 50 * place, 184, letter, ink.pink, lit, 13)
    end
    lamps.caption(layout.middle, 210, "BONUS ×", ink.pink)
    for times = 2, TOP_MULTIPLIER do
      local from_middle = times - 3.5
      local x, y = layout.middle + 44 * from_middle + (times < 4 and -22 or 22), 972 - 22 * math.abs(from_middle)
      lamps.round(x, y, times .. "×", ink.pink, self.multiplier >= times, 13)
    end
  end,
}
