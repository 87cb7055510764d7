-- `E`: no ball, shot or blast breaks it.
return Brick { breakable = false, required = false, points = 0, color = "#4d5570" }
