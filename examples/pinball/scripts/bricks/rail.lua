-- A straight piece of steel wall. Its picture is the same all along, so pieces join without a seam.
return Brick { shape = "capsule", image = "rail", breakable = false, bounciness = 0.4 }
