-- The backglass beside the table: what to shoot for next, how far each goal has come, and the controls.
local ink = require "ink"
local machine = require "machine"

local X, LEFT, RIGHT = 780, 632, 928
local GLASS = ink.layer.glass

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
---@param advice string
---@param done integer
---@param steps integer
local function goal(row, color, name, advice, done, steps)
  local y = 262 + 66 * row
  write(LEFT, y, name, 19, color, "left")
  write(LEFT, y + 23, advice, 14, ink.cream, "left")
  write(RIGHT, y, ("●"):rep(done) .. ("○"):rep(steps - done), 19, color, "right")
end

local function goals()
  local multiball, voyage, crew = rules.multiball, rules.voyage, rules.crew
  if not (multiball and voyage and crew) then return end
  local advice = multiball.running and "Shoot the ramp for " .. machine.commas(multiball.jackpot)
    or multiball.ready and "The tank is full: shoot the dock!"
    or "Drop F-U-E-L, then shoot the dock"
  goal(1, ink.amber, multiball.running and "JACKPOT" or "MULTIBALL", advice, multiball.fuel, 4)
  goal(2, ink.blue, "MOON LANDING", "Shoot the ramp and the orbits", voyage.stage, voyage.stages)
  goal(3, ink.green, crew.rescue and "RESCUE IS LIT" or "RESCUE", "Hit C-R-E-W to guard the outlanes", crew.count, 4)
  goal(4, ink.pink, "BONUS × " .. rules.sky.multiplier, "Roll through S-K-Y at the top", rules.sky.multiplier - 1, 4)
end

local function controls()
  local flippers = input.hint("left", "keyboard") .. "  and  " .. input.hint("right", "keyboard")
  write(X, 606, "Flippers: " .. flippers, 14, ink.cream)
  write(X, 626, "or the mouse or shoulder buttons", 14, ink.steel)
  write(X, 646, "Nudge: " .. input.hint("up", "keyboard"), 14, ink.cream)
  write(X, 686, "HIGH SCORE  " .. machine.commas(math.max(game.high_score, game.score)), 16, ink.gold)
end

local function plunger_prompt()
  draw.rect { x = 280, y = 340, w = 490, h = 70, radius = 12, color = "#05061aE0", layer = GLASS, fixed = true }
  write(280, 327, "Hold " .. input.hint "fire" .. ", and let go to launch", 18, ink.cream)
  write(280, 355, "Then steer the blinking lane under the ball with the flippers", 13, ink.pink)
end

return Rule {
  on_draw = function()
    draw.image { image = "backglass", x = X, y = camera.h / 2, w = 360, layer = GLASS, fixed = true }
    goals()
    controls()
    if not rules.turns.launched and machine.ball_on_plunger() then plunger_prompt() end
  end,
}
