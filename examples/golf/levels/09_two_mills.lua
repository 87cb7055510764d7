-- A climb past two windmills, with a pond between them.
local course = require "course"
local props = require "props"

return Level {
  name = "Two Mills",
  background = { top = "#4c4890", bottom = "#ffa070" },
  data = { tee = 50, trees = { 18 }, route = { 370 } },
  build = function()
    course.ground {
      { 0, 500 }, { 110, 500 }, { 230, 470 }, { 330, 485 }, { 385, 480 }, { 440, 550, "sand" }, { 500, 450, "sand" },
      { 570, 410 }, { 660, 425 },
    }
    course.green(660, 780, 735, 425)
    course.ground { { 780, 425 }, { 800, 410 } }
    course.pond(385, 500, 500)
    props.windmill(230, 35)
    props.windmill(570, -45)
  end,
}
