-- Dropping F-U-E-L lights the dock, and the dock starts a multiball. While that runs, the ramp pays a jackpot.
local audio = require "audio"
local ink = require "ink"
local lamps = require "lamps"
local layout = require "layout"
local machine = require "machine"

local LETTERS = { "F", "U", "E", "L" }
local FULL_TANK, JACKPOT, JACKPOT_STEP = 10000, 50000, 25000

---@param self table
local function refill_bank(self)
  self.down, self.fuel = {}, 0
  game.emit("raise_targets")
  sound.play("coil", { pitch = 0.6 })
end

---@param self table
---@param place integer
local function add_fuel(self, place)
  self.down[place], self.fuel = true, self.fuel + 1
  if self.fuel < #LETTERS then return audio.chime(2 * self.fuel) end
  game.add_score(FULL_TANK)
  audio.chime(0, 4, 7, 12)
  if self.running then
    self.jackpot = self.jackpot + JACKPOT_STEP
    machine.announce("JACKPOT UP", machine.commas(self.jackpot))
    sequence.start(self, "refill")
  else
    self.ready = true
    machine.announce("TANK FULL", "SHOOT THE DOCK")
  end
end

---@param self table
local function lift_off(self)
  self.ready, self.running, self.jackpot = false, true, JACKPOT
  refill_bank(self)
  game.emit("add_balls", 2)
  game.emit("celebrate", ink.amber)
  machine.announce("MULTIBALL", "RAMP IS JACKPOT")
  sound.tone { freq = 60, to = 900, duration = 1.3, wave = "saw", volume = 0.3 }
  sound.music(audio.multiball, 0.6)
  fx.shake(7)
end

---@param self table
local function pay_jackpot(self)
  machine.announce("JACKPOT", machine.commas(game.add_score(self.jackpot)))
  game.emit("celebrate", ink.red)
  audio.chime(7, 12, 7, 12, 16, 19)
end

return Rule {
  -- After the voyage, so that a jackpot has the last word on the display.
  order = 1,
  state = { down = {}, fuel = 0, ready = false, running = false, jackpot = JACKPOT },
  sequences = { refill = { 1, refill_bank } },
  on_start = function(self) self.down, self.fuel, self.ready = {}, 0, false end,
  on_event = function(self, name, data)
    if name == "target_dropped" then
      add_fuel(self, data)
    elseif name == "dock" and self.ready and machine.is_live() then
      lift_off(self)
    elseif name == "ramp" and self.running then
      pay_jackpot(self)
    elseif (name == "last_ball" or name == "turn") and self.running then
      self.running = false
      sound.music(audio.cruise, 0.5)
    end
  end,
  on_draw = function(self)
    for place, letter in ipairs(LETTERS) do
      lamps.round(layout.middle + 26 * (place - 2.5), 538, letter, ink.amber, self.down[place] == true)
    end
    lamps.caption(layout.middle, 563, "LIGHTS THE DOCK", ink.amber)
    lamps.arrow(182, 590, -18, "DOCK", ink.amber, self.ready and lamps.blink(4))
    lamps.arrow(201, 648, -18, "MULTIBALL", ink.amber, self.ready and not lamps.blink(4))
    lamps.arrow(359, 648, 18, "JACKPOT", ink.red, self.running and lamps.blink(4))
  end,
}
