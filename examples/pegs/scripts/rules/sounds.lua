-- The pegs of a shot climb a scale over a quiet waltz, and the last target brings a fanfare.
local SCALE = { 0, 2, 4, 7, 9 } -- Pentatonic, so that any of them go with the music.

local WALTZ = { tempo = 84, tracks = {
  { wave = "sine", volume = 0.22, notes = "c3 - - - - - | a2 - - - - - | f2 - - - - - | g2 - - - - -" },
  { volume = 0.07, notes = [[
    . g3 e4 g4 e4 . | . a3 e4 a4 e4 . | . a3 c4 f4 a4 . | . g3 d4 g4 b4 . |
    . e4 g4 c5 g4 . | . e4 a4 c5 e5 . | . d5 c5 a4 f4 . | . d4 g4 - . .
  ]] },
} }
local FANFARE = { tempo = 200, tracks = {
  { wave = "square", volume = 0.1, notes = [[
    c5 e5 g5 c6 - g5 c6 - | a5 - f5 a5 c6 - - . | b5 - g5 b5 d6 - b5 - | c6 - - - - - . .
  ]] },
  { volume = 0.35, notes = "c3 . g3 . c3 . g3 . | f2 . c3 . f2 . c3 . | g2 . d3 . g2 . d3 . | c3 . g2 . c3 - . ." },
} }

---@param step integer from 0
---@return number hertz
local function pitch(step) return 262 * 2 ^ (step // #SCALE + SCALE[step % #SCALE + 1] / 12) end

---@type table<string, fun(data: any)>
local SOUNDS = {
  fired = function() sound.tone { freq = 220, to = 60, duration = 0.16, wave = "sine", volume = 0.7 } end,
  lit = function(brick)
    local freq = pitch(math.min(#rules.turn.lit - 1, 15))
    sound.tone { freq = freq, duration = 0.22, wave = "sine", volume = 0.4 }
    if brick.kind == "target" then sound.tone { freq = freq * 1.5, duration = 0.3, volume = 0.2 } end
  end,
  popped = function() sound.tone { freq = 500, to = 900, duration = 0.04, wave = "sine", volume = 0.2 } end,
  gift = function()
    for step = 0, 3 do sound.tone { freq = pitch(7 + step), delay = step * 0.06, volume = 0.3 } end
  end,
  closing_in = function() sound.tone { freq = 130, to = 390, duration = 0.7, wave = "saw", volume = 0.15 } end,
  cleared = function() sound.music(FANFARE) end,
}

return Rule {
  on_start = function() sound.music(WALTZ) end,
  on_stop = function() sound.stop_music(0.6) end,
  on_brick_hit = function() sound.tone { freq = 170, duration = 0.025, volume = 0.15 } end,
  on_wall_hit = function() sound.tone { freq = 120, duration = 0.04, volume = 0.25 } end,
  on_event = function(_, name, data)
    if SOUNDS[name] then SOUNDS[name](data) end
  end,
}
