-- levels/14_volume.lua
-- A slider on the title sets the volume.
return Level {
  map = "rrrr",
  on_screen = function(_, name)
    if name ~= "title" then return end
    if screen.button { x = 400, y = 270, text = "Play" } then screen.play() end
    local settings = screen.settings
    settings.volume = screen.slider { x = 400, y = 330, text = "Volume", value = settings.volume }
  end,
}
