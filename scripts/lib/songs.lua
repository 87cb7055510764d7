-- The stock music: three loops in the notation of `sound.music`.

---@param tempo number
---@param lead string
---@param bass string
---@param drums string
---@return hb.Song
local function song(tempo, lead, bass, drums)
  return {
    tempo = tempo,
    tracks = {
      { wave = "triangle", volume = 0.22, notes = lead },
      { wave = "sine", volume = 0.4, notes = bass },
      { wave = "noise", volume = 0.035, notes = drums },
    },
  }
end

return {
  song(112, [[
    e4 . g4 b4 - . a4 g4 | e4 - . . d4 e4 . . | c4 . e4 g4 - . a4 b4 | a4 - - . f#4 . d4 . |
    e4 . g4 b4 - . d5 b4 | g4 - . . a4 b4 . . | c5 - b4 g4 - . e4 g4 | f#4 - - - . . . . |
    . . b4 . e5 . d5 b4 | . . a4 . b4 - g4 . | . . g4 . c5 . b4 g4 | a4 - f#4 - d4 - . . |
    . . b4 . e5 . f#5 g5 | e5 - . . d5 b4 . . | c5 - . a4 - . f#4 . | e4 - - - . . . .
  ]], "e2 - . e2 . . b2 . | e2 - . e2 . g2 . . | c2 - . c3 . . g2 . | d2 - . d3 . a2 . .", ". . c7 . . . c7 c8"),
  song(124, [[
    a4 c5 e5 . c5 . a4 . | g4 - b4 . d5 - . . | f4 a4 c5 . a4 . f5 . | e5 - - . b4 . g#4 . |
    a4 c5 e5 . a5 . g5 e5 | d5 - b4 . g4 - . . | f4 . a4 . d5 - c5 a4 | b4 - - - . . . . |
    e5 . . e5 d5 . c5 . | d5 . . b4 - . . . | c5 . . c5 b4 . a4 . | b4 . . g#4 - . . . |
    a4 . c5 . e5 . a5 - | g5 . d5 . b4 - . . | a4 - c5 - f5 - d5 - | e5 - - - . . . .
  ]], "a2 . a2 . e2 . a2 . | g2 . g2 . d2 . g2 . | f2 . f2 . c3 . f2 . | e2 . e2 . b2 . e3 .", "c8 . c7 . c8 c8 c7 ."),
  song(138, [[
    d4 . d4 f4 . g4 . a4 | - . f4 . d4 . . . | bb3 . bb3 d4 . f4 . g4 | - . e4 . c#4 . . . |
    d5 . a4 d5 . e5 . f5 | - . e5 . d5 . a4 . | bb4 - d5 - g5 - f5 d5 | e5 - - . c#5 . a4 . |
    f5 e5 d5 . . . a4 . | f5 e5 d5 . . . . . | g5 f5 d5 . . . bb4 . | a4 - c#5 - e5 - . .
  ]], "d2 d2 . d2 d3 . d2 . | d2 d2 . d2 f2 . a2 . | g2 g2 . g2 bb2 . g2 . | a2 a2 . a2 e2 . a2 .", "c6 c8 c7 c8"),
}
