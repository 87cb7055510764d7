-- The frame around the field.
return Brick { breakable = false, points = 0, color = "#262a4d" }
