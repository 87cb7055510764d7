-- Stone is heavy and hard. It is easier to tip over than to break.
local material = require "material"

return material({ density = 2.6, safe_speed = 300 }, { w = 40, h = 40, hp = 9, points = 100, color = "#98a0ac" })
