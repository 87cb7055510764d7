-- A song for each zone, and one for the bosses.
local zones = require "zones"

---@param tempo number
---@param lead string
---@param ripple string
---@param bass string
---@return hb.Song
local function song(tempo, lead, ripple, bass)
  return {
    tempo = tempo,
    tracks = {
      { wave = "sine", volume = 0.24, notes = lead },
      { wave = "triangle", volume = 0.09, notes = ripple },
      { wave = "sine", volume = 0.4, notes = bass },
    },
  }
end

local SONGS = {
  shallows = song(104, [[
    a4 - - c5 d5 - . . | f5 - e5 - c5 - . . | d5 - - f5 g5 - f5 d5 | e5 - - - . . . . |
    a5 - - g5 f5 - d5 . | c5 - f5 - a4 - . . | bb4 - d5 - f5 - g5 - | e5 - c5 - . . . .
  ]], "d4 f4 a4 f4 d4 f4 a4 f4 | c4 f4 a4 f4 c4 f4 a4 f4 | d4 f4 bb4 f4 d4 f4 bb4 f4 | c4 e4 g4 e4 c4 e4 g4 e4",
    "d2 - - . . d2 a2 . | f2 - - . . f2 c3 . | bb2 - - . . bb2 f2 . | c3 - - . . g2 c2 ."),
  twilight = song(92, [[
    d5 - - - . . a5 - | g5 - - - . . . . | f5 - - d5 - - bb4 - | a4 - - - . . . . |
    . . d5 e5 f5 - a5 - | bb5 - - - g5 - . . | f5 - d5 - f5 - g5 - | e5 - - - - - . .
  ]], "d4 . a4 . e4 . a4 f4 | d4 . bb4 . g4 . bb4 d4 | d4 . bb4 . f4 . bb4 d4 | e4 . a4 . c4 . a4 e4",
    "d2 - - - - . d2 . | g2 - - - - . g2 . | bb2 - - - - . f2 . | a2 - - - - . a2 ."),
  abyss = song(84, [[
    . . d5 - - - eb5 - | d5 - - - . . . . | . . g4 - bb4 - c5 - | a4 - - - - - . . |
    . . f5 - - - eb5 - | g5 - - - . . . . | bb4 - - - d5 - c5 - | a4 - - - . . . .
  ]], "d3 a3 d4 . . a3 . . | eb3 bb3 eb4 . . bb3 . . | g3 bb3 d4 . . bb3 . . | d3 a3 c4 . . a3 . .",
    "d2 d2 . . d2 - - . | eb2 eb2 . . eb2 - - . | g2 g2 . . g2 - - . | d2 d2 . . a2 - - ."),
  boss = song(148, [[
    d5 - . d5 f5 - d5 . | g#5 - g5 - f5 - d5 . | eb5 - . eb5 g5 - eb5 . | a5 - - - c#5 - e5 .
  ]], "d4 a4 d4 a4 d4 . a4 . | d4 g#4 d4 g#4 d4 . g#4 . | eb4 bb4 eb4 bb4 eb4 . bb4 . | e4 a4 e4 a4 e4 . a4 .",
    "d2 eb2 d2 . d2 eb2 d2 . | d2 eb2 d2 . d2 f2 d2 . | eb2 f2 eb2 . eb2 g2 eb2 . | a2 bb2 a2 . a2 e2 a2 ."),
}

return Rule {
  on_start = function() sound.music(SONGS[game.level.data and "boss" or zones.at(game.level.index).backdrop]) end,
  on_stop = function()
    if game.status ~= "playing" then sound.stop_music(1.5) end
  end,
}
