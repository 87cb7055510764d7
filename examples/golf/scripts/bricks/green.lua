-- The short grass around the cup, on which a ball rolls furthest.
return require "turf"({ color = require("colors").green, bounciness = 0.75, state = { drag = 1, brake = 70 } }, 14)
