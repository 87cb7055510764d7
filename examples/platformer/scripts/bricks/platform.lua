-- A tile to stand on. lib/physics.lua makes it one-way.
return Brick { breakable = false, image = { file = "tiles.png", frames = 5 } }
