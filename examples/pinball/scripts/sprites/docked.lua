-- A ball that lies in the dock, out of the others' way.
return Sprite { w = 24, h = 24, image = "ball" }
