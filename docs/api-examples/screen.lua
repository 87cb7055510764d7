-- levels/13_menu.lua
-- The level draws a title of its own, with three buttons.
return Level {
  map = "rrrr",
  on_screen = function(_, name)
    if name ~= "title" then return end
    draw.text { x = 400, y = 160, size = 56, text = "Four bricks" }
    if screen.button { x = 400, y = 300, text = "Play" } then screen.play() end
    if screen.button { x = 400, y = 360, text = "Continue", disabled = not screen.can_continue } then
      screen.continue()
    end
    if screen.button { x = 400, y = 420, text = "Settings" } then screen.open "settings" end
  end,
}
