-- A seesaw is the only bridge over a wide pond.
local course = require "course"
local props = require "props"

return Level {
  name = "Seesaw",
  background = { top = "#548cd4", bottom = "#fce8c0" },
  data = { tee = 60, trees = { 20, 780 }, route = { 230 } },
  build = function()
    course.ground {
      { 0, 410 }, { 90, 410 }, { 200, 450 }, { 270, 450 }, { 330, 560, "sand" }, { 510, 560, "sand" },
      { 560, 460, "sand" }, { 620, 460 },
    }
    course.green(620, 760, 700, 460)
    course.ground { { 760, 460 }, { 800, 430 } }
    course.pond(270, 560, 490)
    props.seesaw(422, 437, 286, 7)
  end,
}
