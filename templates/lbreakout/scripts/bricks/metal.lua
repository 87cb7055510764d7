-- `#`: only an energy ball breaks it.
return Brick { breakable = false, required = false, points = 1000, color = "#9aa6c0", state = { melts = true } }
