-- A bunker. A ball does not bounce in it and hardly rolls, and a stroke out of it is weaker.
local state = { drag = 9, brake = 500, power = 0.75 }
return require "turf"({ color = require("colors").sand, bounciness = 0, state = state }, 18)
