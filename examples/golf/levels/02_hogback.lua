-- A hill, from which a short drive rolls back.
local course = require "course"

return Level {
  name = "Hogback",
  background = { top = "#58a4e8", bottom = "#e8f2dc" },
  data = { tee = 80, trees = { 28, 352, 392 }, route = { 520 } },
  build = function()
    course.ground { { 0, 470 }, { 160, 470 }, { 370, 345 }, { 550, 480 }, { 610, 465 } }
    course.green(610, 760, 700, 465)
    course.ground { { 760, 465 }, { 800, 440 } }
  end,
}
