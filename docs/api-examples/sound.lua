-- levels/13_xylophone.lua
-- A bass line loops, and bricks further right play higher notes. Neither needs a sound file.
return Level {
  map = "roygbp",
  without = { "music", "sounds" },
  on_start = function()
    sound.music({ tempo = 100, tracks = { { notes = "c3 . g3 . a3 . g3 .", wave = "sine" } } }, 0.5)
  end,
  on_brick_hit = function(_, brick) sound.tone { freq = 262 * 2 ^ (brick.x / game.width), duration = 0.3 } end,
  on_stop = function() sound.stop_music(1) end,
}
