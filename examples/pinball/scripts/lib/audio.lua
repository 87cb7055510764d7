-- The chime unit and the music.
local audio = {}

---Strikes the chimes, one after another.
---@param ... integer Semitones above the lowest bar.
function audio.chime(...)
  for place, note in ipairs { ... } do
    after(0.11 * (place - 1), function() sound.play("chime", { pitch = 2 ^ (note / 12), volume = 0.5 }) end)
  end
end

---A ball's knock against something, as loud as the ball is fast.
---@param name string
---@param speed number
function audio.knock(name, speed)
  if speed > 90 then sound.play(name, { volume = math.min(speed / 1500, 0.7) }) end
end

audio.cruise = {
  tempo = 112,
  tracks = {
    { notes = "a2 . a2 e3 . a2 g2 . | f2 . f2 c3 . f2 e2 . | c3 . c3 g2 . c3 b2 . | g2 . g2 d3 . g2 b2 ." },
    {
      wave = "sine", volume = 0.16,
      notes = [[e5 - - - c5 - a4 - | c5 - - - - - . . | e5 - - - g5 - e5 - | d5 - - - - - . . |
                a5 - - - e5 - c5 - | f5 - - - e5 - c5 - | e5 - - - c5 - g4 - | b4 - - - - - . .]],
    },
  },
}

audio.multiball = {
  tempo = 176,
  tracks = {
    { notes = "a2 a2 a3 a2 a2 a3 a2 a3 | f2 f2 f3 f2 g2 g3 g2 g3", wave = "saw", volume = 0.2 },
    { notes = "a4 c5 e5 a5 e5 c5 e5 a5 | a4 c5 f5 a5 b4 d5 g5 b5", wave = "square", volume = 0.09 },
    { notes = ". . c6 . . . c6 c6", wave = "noise", volume = 0.07 },
  },
}

return audio
