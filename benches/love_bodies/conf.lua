function love.conf(t)
  t.window = false
  for _, name in ipairs { "audio", "sound", "joystick", "video", "font", "graphics", "window", "image" } do
    t.modules[name] = false
  end
end
