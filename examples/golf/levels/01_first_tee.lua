-- A gentle slope down to a wide green.
local course = require "course"

return Level {
  name = "First Tee",
  background = { top = "#6aa8e0", bottom = "#ffe6c0" },
  data = { tee = 110, trees = { 40, 770 } },
  build = function()
    course.ground { { 0, 400 }, { 170, 400 }, { 380, 460 }, { 470, 450 } }
    course.green(470, 700, 600, 450)
    course.ground { { 700, 450 }, { 800, 405 } }
  end,
}
