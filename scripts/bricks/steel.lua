-- Nothing breaks it.
return Brick { breakable = false, points = 0, color = require("palette").steel }
