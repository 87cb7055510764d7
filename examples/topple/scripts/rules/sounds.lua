-- Each material has its own knock, over a quiet tune.
local TUNE = { tempo = 108, tracks = {
  { wave = "sine", volume = 0.22, notes = [[
    g2 . d3 . g2 . d3 . | c3 . g3 . c3 . g3 . | e2 . b2 . a2 . e3 . | d3 . a2 . d3 . f#2 .
  ]] },
  { volume = 0.08, notes = [[
    b4 . g4 a4 b4 . d5 . | e5 - c5 . g4 - . . | g4 . b4 g4 a4 . c5 . | a4 - f#4 . d4 - . . |
    d4 g4 b4 . d5 . b4 . | c5 e5 g5 - e5 . c5 . | b4 . g4 . c5 b4 a4 . | f#4 . a4 . g4 - . .
  ]] },
} }
local KNOCKS = { wood = 210, glass = 1700, stone = 110, iron = 75, keg = 150, robot = 520 } -- Hertz.

---@param pitches number[]
---@param gap number seconds
local function phrase(pitches, gap)
  for place, freq in ipairs(pitches) do
    sound.tone { freq = freq, delay = gap * (place - 1), duration = 1.6 * gap, volume = 0.35 }
  end
end

---@type table<string, fun()>
local SOUNDS = {
  fired = function()
    sound.tone { freq = 130, to = 70, duration = 0.12, wave = "saw", volume = 0.25 }
    sound.tone { freq = 500, to = 1100, duration = 0.3, delay = 0.05, wave = "sine", volume = 0.2 }
  end,
  blast = function()
    sound.tone { freq = 900, to = 60, duration = 0.6, wave = "noise", volume = 0.6 }
    sound.tone { freq = 90, to = 30, duration = 0.5, wave = "sine", volume = 0.7 }
  end,
  cleared = function() phrase({ 392, 494, 587, 784, 988 }, 0.11) end,
  failed = function() phrase({ 330, 294, 247, 196 }, 0.2) end,
}

return Rule {
  state = { knocked = 0 },
  on_start = function() sound.music(TUNE) end,
  on_brick_impact = function(self, brick, _, speed)
    -- A falling tower has too many impacts for each to be heard.
    if speed < 70 or game.time < self.knocked + 0.04 then return end
    self.knocked = game.time
    local volume, pan = math.min(speed / 900, 0.5), brick.x / game.width - 0.5
    sound.tone { freq = KNOCKS[brick.kind], duration = 0.06, volume = volume, pan = pan }
  end,
  on_brick_break = function(_, brick)
    sound.tone { freq = 4 * (KNOCKS[brick.kind] or 200), duration = 0.14, wave = "noise", volume = 0.25 }
    if brick.required then sound.tone { freq = 880, to = 110, duration = 0.35, wave = "square", volume = 0.14 } end
  end,
  on_wall_hit = function() sound.tone { freq = 90, duration = 0.07, wave = "sine", volume = 0.4 } end,
  on_joint_break = function() sound.tone { freq = 700, to = 200, duration = 0.1, wave = "saw", volume = 0.25 } end,
  on_event = function(_, name)
    if SOUNDS[name] then SOUNDS[name]() end
  end,
}
