-- `d` to `k`: one hit.
return Brick { points = 100 }
