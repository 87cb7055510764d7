-- Ordinary grass. A ball stays on its gentle slopes, and rolls down the others.
return require "turf"({ color = require("colors").fairway, state = { drag = 1.6, brake = 110 } }, 14)
