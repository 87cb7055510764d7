-- The way leads under a rock, through two swinging gates.
local course = require "course"
local props = require "props"
local colors = require "colors"

return Level {
  name = "Tunnel",
  background = { top = "#6474bc", bottom = "#ffd09c" },
  data = { tee = 70, trees = { 26, 140 } },
  build = function()
    course.ground { { 0, 360 }, { 130, 360 }, { 300, 470 }, { 500, 470 }, { 590, 490 } }
    course.green(590, 760, 700, 490)
    course.ground { { 760, 490 }, { 800, 455 } }
    local rock = {
      { -95, 0 }, { -110, -70 }, { -70, -150 }, { -45, -245 }, { 5, -280 }, { 45, -205 }, { 95, -120 }, { 95, 0 },
    }
    bricks.add { x = 420, y = 395, vertices = rock, breakable = false, color = colors.rock }
    props.gate(360, 399)
    props.gate(470, 399)
  end,
  on_draw = function()
    local far_wall = { { 325, 390 }, { 515, 390 }, { 545, 500 }, { 290, 500 } }
    draw.polygon { vertices = far_wall, color = "#363c48", layer = -5 }
  end,
}
