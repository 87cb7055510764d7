-- A loop during play, which fades under the last sound.
local SONG = {
  tempo = 144,
  tracks = {
    { wave = "square", volume = 0.09, notes = [[
      g4 . b4 d5 - b4 d5 e5 | d5 - b4 . a4 g4 a4 . | e4 . g4 b4 - g4 b4 d5 | c5 - e5 . d5 - . . |
      g5 . f#5 d5 - b4 d5 e5 | d5 - b4 . a4 b4 d5 . | e5 - c5 . a4 . d5 f#4 | g4 - - . . . d4 . ]] },
    { wave = "triangle", volume = 0.35, notes = [[
      g2 . d3 . g2 . d3 . | b2 . f#3 . d3 . a2 . | e2 . b2 . e3 . b2 . | c3 . g2 . d3 . a2 . |
      g2 . d3 . g2 . d3 . | b2 . f#3 . b2 . d3 . | c3 . a2 . d3 . d2 . | g2 . d3 . g2 . . . ]] },
    { wave = "noise", volume = 0.04, notes = "c5 . c8 . c5 c5 c8 ." },
  },
}

return Rule {
  on_start = function() sound.music(SONG) end,
  on_stop = function()
    sound.stop_music(0.5)
    if game.status == "won" then sound.play("fanfare") end
    if game.status == "lost" then sound.tone { freq = 440, to = 55, duration = 0.9, wave = "saw", volume = 0.25 } end
  end,
}
