-- The sounds of play, over a slow tune.
local pars = require "pars"

local TUNE = { tempo = 92, tracks = {
  { wave = "sine", volume = 0.2, notes = [[
    g2 - - - d3 - - - | c3 - - - g2 - - - | e2 - - - b2 - - - | d3 - - - a2 - - -
  ]] },
  { volume = 0.06, notes = [[
    b4 - d5 . g4 - . a4 | g4 - e4 - . . . . | g4 - b4 . e5 - d5 b4 | a4 - - - . . . . |
    d5 - b4 . g4 - . b4 | c5 - e5 - . . d5 c5 | b4 - g4 . e4 - g4 . | f#4 - a4 - . . . .
  ]] },
} }

---@param semitones integer[] above G4
local function jingle(semitones)
  for i, step in ipairs(semitones) do
    sound.tone { freq = 392 * 2 ^ (step / 12), delay = 0.11 * (i - 1), duration = 0.22, volume = 0.35 }
  end
end

---@type table<string, fun(data: any)>
local SOUNDS = {
  stroke = function(power)
    sound.tone { freq = 700 + 600 * power, to = 300, duration = 0.05, volume = 0.3 + 0.4 * power }
    sound.tone { wave = "noise", duration = 0.03 + 0.1 * power, volume = 0.2 * power }
  end,
  splash = function()
    sound.tone { wave = "noise", duration = 0.35, volume = 0.25 }
    sound.tone { freq = 180, to = 620, duration = 0.14, wave = "sine" }
  end,
  finished = function(strokes)
    local over = strokes - pars[game.level.index]
    jingle(over < 0 and { 0, 4, 7, 12, 16, 19 } or over == 0 and { 0, 4, 7, 12 } or { 4, 0 })
  end,
}

---@param freq number
---@param speed number
local function knock(freq, speed)
  if speed > 40 then sound.tone { freq = freq, to = freq / 2, duration = 0.05, volume = math.min(speed / 900, 0.5) } end
end

return Rule {
  on_start = function() sound.music(TUNE) end,
  on_brick_hit = function(_, brick, ball)
    if ball and brick.solid then knock(brick.dynamic and 420 or 150, ball.speed) end
  end,
  on_brick_impact = function(_, _, _, speed) knock(260, speed) end,
  on_event = function(_, name, data)
    if SOUNDS[name] then SOUNDS[name](data) end
  end,
}
