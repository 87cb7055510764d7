local item = require "item"

return item("gem.png", 200, function() sound.tone { freq = 990, to = 1980, duration = 0.15, volume = 0.3 } end)
