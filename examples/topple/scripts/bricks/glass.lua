-- Glass shatters at a small knock, and hardly slows a shot.
local material = require "material"

return material({ density = 0.6, safe_speed = 130 }, {
  w = 16, h = 80, hp = 1.2, points = 30, friction = 0.6, color = "#7fe0f0", alpha = 0.85,
})
