-- The backglass beside the table: what to shoot for next, how far each goal has come, and the controls.
local ink = require "ink"
local machine = require "machine"

local X, LEFT, RIGHT = 780, 632, 928
local GLASS = ink.layer.glass
-- A phone shows this size at 14 px, whichever way it is held.
local LARGE = 26
local TOUCH_PROMPT = {
  { "Hold the right side,", ink.cream }, { "and let go to launch", ink.cream },
  { "Tap left or right to flip", ink.pink }, { "Tap the top to nudge", ink.pink },
}

---@param x number
---@param y number
---@param text string
---@param size number
---@param color hb.Color
---@param align? "left"|"center"|"right"
local function write(x, y, text, size, color, align)
  draw.text { x = x, y = y, text = text, size = size, color = color, align = align, layer = GLASS, fixed = true }
end

---One goal, in the colour of its lamps on the table.
---@param row integer
---@param color hb.Color
---@param name string
---@param advice string[] It comes in full, and in brief for large letters.
---@param done integer
---@param steps integer
local function goal(row, color, name, advice, done, steps)
  local is_large = input.device() == "touch"
  local y = (is_large and 259 or 262) + 66 * row
  write(LEFT, y, name, is_large and LARGE or 19, color, "left")
  write(LEFT, y + (is_large and 28 or 23), advice[is_large and 2 or 1], is_large and LARGE or 14, ink.cream, "left")
  write(RIGHT, y, ("●"):rep(done) .. ("○"):rep(steps - done), 19, color, "right")
end

local function goals()
  local multiball, voyage, crew = rules.multiball, rules.voyage, rules.crew
  if not (multiball and voyage and crew) then return end
  local advice = multiball.running and { "Shoot the ramp for " .. machine.commas(multiball.jackpot), "Shoot the ramp" }
    or multiball.ready and { "The tank is full: shoot the dock!", "Shoot the dock!" }
    or { "Drop F-U-E-L, then shoot the dock", "Drop F-U-E-L" }
  local moon = input.device() == "touch" and "MOON" or "MOON LANDING"
  local rescue, factor = crew.rescue and "RESCUE IS LIT" or "RESCUE", rules.sky.multiplier
  goal(1, ink.amber, multiball.running and "JACKPOT" or "MULTIBALL", advice, multiball.fuel, 4)
  goal(2, ink.blue, moon, { "Shoot the ramp and the orbits", "Ramp and orbits" }, voyage.stage, voyage.stages)
  goal(3, ink.green, rescue, { "Hit C-R-E-W to guard the outlanes", "Hit C-R-E-W" }, crew.count, 4)
  goal(4, ink.pink, "BONUS × " .. factor, { "Roll through S-K-Y at the top", "Roll through S-K-Y" }, factor - 1, 4)
end

local function controls()
  local best = machine.commas(math.max(game.high_score, game.score))
  if input.device() == "touch" then return write(X, 640, "BEST  " .. best, LARGE, ink.gold) end
  local flippers = input.hint("left", "keyboard") .. "  and  " .. input.hint("right", "keyboard")
  write(X, 606, "Flippers: " .. flippers, 14, ink.cream)
  write(X, 626, "or the mouse or shoulder buttons", 14, ink.steel)
  write(X, 646, "Nudge: " .. input.hint("up", "keyboard"), 14, ink.cream)
  write(X, 686, "HIGH SCORE  " .. best, 16, ink.gold)
end

local function plunger_prompt()
  draw.rect { x = 280, y = 340, w = 490, h = 70, radius = 12, color = "#05061aE0", layer = GLASS, fixed = true }
  write(280, 327, "Hold " .. input.hint "fire" .. ", and let go to launch", 18, ink.cream)
  write(280, 355, "Then steer the blinking lane under the ball with the flippers", 13, ink.pink)
end

---The touch zones are invisible, so this prompt names them all.
local function touch_prompt()
  local y = camera.h * 0.55
  draw.rect { x = 280, y = y, w = 400, h = 176, radius = 12, color = "#05061aE0", layer = GLASS, fixed = true }
  for row, line in ipairs(TOUCH_PROMPT) do write(280, y + 38 * (row - 2.5), line[1], LARGE + 2, line[2]) end
end

return Rule {
  on_draw = function()
    if not machine.is_upright() then
      draw.image { image = "backglass", x = X, y = camera.h / 2, w = 360, layer = GLASS, fixed = true }
      goals()
      controls()
    end
    if rules.turns.launched or not machine.ball_on_plunger() then return end
    if input.device() == "touch" then touch_prompt() else plunger_prompt() end
  end,
}
