-- A part of the landscape, which neither moves nor breaks.
return Brick { w = 100, h = 60, breakable = false, color = "#8a6648" }
