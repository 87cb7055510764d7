-- The side targets spell C-R-E-W, which lights the rescue: the next ball down an outlane is kicked back into play.
local audio = require "audio"
local ink = require "ink"
local lamps = require "lamps"
local layout = require "layout"
local machine = require "machine"

local LAMPS = { { 78, 714, "C" }, { 66, 752, "R" }, { 482, 714, "E" }, { 494, 752, "W" } }
local ALL_ABOARD = 10000

---@param self table
---@param place integer
local function board(self, place)
  if self.aboard[place] then return end
  self.aboard[place], self.count = true, self.count + 1
  if self.count < #LAMPS then return audio.chime(9) end
  self.aboard, self.count, self.rescue = {}, 0, true
  game.add_score(ALL_ABOARD)
  machine.announce("ALL ABOARD", "RESCUE IS LIT")
  audio.chime(2, 6, 9, 14)
end

---@param self table
---@param ball hb.Ball
local function kick_back(self, ball)
  self.rescue = false
  ball.angle, ball.speed = -90, 1400
  machine.announce("RESCUED")
  sound.play("coil", { pitch = 0.7 })
  fx.ring { x = ball.x, y = ball.y, color = ink.green }
end

return Rule {
  state = { aboard = {}, count = 0, rescue = true },
  on_start = function(self) self.aboard, self.count, self.rescue = {}, 0, true end,
  on_event = function(self, name, data)
    if name == "standup" then
      board(self, data)
    elseif name == "outlane" and self.rescue and machine.is_live() then
      kick_back(self, data.ball)
    end
  end,
  on_draw = function(self)
    for place, lamp in ipairs(LAMPS) do
      lamps.round(lamp[1], lamp[2], lamp[3], ink.green, self.aboard[place] == true)
    end
    for side = -1, 1, 2 do
      lamps.round(layout.middle + side * 242, 872, "▲", ink.green, self.rescue)
      lamps.caption(layout.middle + side * 242, 926, "RESCUE", ink.green, side * 90)
      lamps.caption(layout.middle + side * 180, 744, "LIGHTS RESCUE", ink.green, side * 73)
    end
  end,
}
