-- Two ponds, with an island between them.
local course = require "course"

return Level {
  name = "Island",
  background = { top = "#388ee8", bottom = "#c8ecfc" },
  data = { tee = 80, trees = { 28, 400 }, route = { 400 } },
  build = function()
    course.ground {
      { 0, 410 }, { 130, 410 }, { 220, 540, "sand" }, { 300, 455, "sand" }, { 380, 465 }, { 460, 450 },
      { 530, 540, "sand" }, { 600, 450, "sand" },
    }
    course.green(600, 760, 700, 450)
    course.ground { { 760, 450 }, { 800, 420 } }
    course.pond(130, 300, 474)
    course.pond(460, 600, 474)
  end,
}
