-- Plays a song that changes every few levels, and fades it when the game ends.
local songs = require "songs"

local LEVELS_PER_SONG = 4

return Rule {
  on_start = function() sound.music(songs[(game.level.index - 1) // LEVELS_PER_SONG % #songs + 1]) end,
  on_stop = function() sound.stop_music(0.8) end,
}
