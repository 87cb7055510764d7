-- Plays its sheet once.
local FRAMES, FPS = 6, 18

return Sprite {
  image = { file = "explosion.png", frames = FRAMES, fps = FPS }, w = 72, h = 72, layer = 3,
  lifetime = FRAMES / FPS,
  on_start = function()
    sound.play("boom", { volume = 0.6 })
    fx.shake(3)
  end,
}
