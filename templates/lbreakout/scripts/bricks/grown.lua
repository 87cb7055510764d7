-- `F` to `K`, and what a growing brick leaves. It must be cleared, but does not count for the warp.
return Brick { points = 100 }
