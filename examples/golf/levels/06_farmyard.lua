-- A stack of crates stands in the way.
local course = require "course"
local props = require "props"

return Level {
  name = "Farmyard",
  background = { top = "#4494e0", bottom = "#e0eee4" },
  data = { tee = 80, trees = { 30, 215, 778 } },
  build = function()
    course.ground { { 0, 420 }, { 140, 420 }, { 290, 480 }, { 520, 480 }, { 600, 460 } }
    course.green(600, 760, 700, 460)
    course.ground { { 760, 460 }, { 800, 435 } }
    props.crates(410, 5)
  end,
}
