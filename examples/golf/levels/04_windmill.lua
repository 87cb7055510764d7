-- The sails sweep the top of a mound, against the ball.
local course = require "course"
local props = require "props"

return Level {
  name = "Windmill",
  background = { top = "#3f94ec", bottom = "#d0ecfa" },
  data = { tee = 90, trees = { 34, 775 } },
  build = function()
    course.ground { { 0, 470 }, { 250, 470 }, { 400, 435 }, { 550, 475 } }
    course.green(550, 740, 660, 475)
    course.ground { { 740, 475 }, { 800, 440 } }
    props.windmill(400, 40)
  end,
}
