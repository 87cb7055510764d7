-- Bunkers lie before and behind a raised green.
local course = require "course"

return Level {
  name = "Dunes",
  background = { top = "#4a9cec", bottom = "#dcf0f4" },
  data = { tee = 70, trees = { 24 }, route = { 370 } },
  build = function()
    course.ground {
      { 0, 430 }, { 140, 430 }, { 210, 470, "sand" }, { 280, 440, "sand" }, { 400, 450 }, { 470, 485, "sand" },
      { 560, 415, "sand" },
    }
    course.green(560, 710, 650, 415)
    course.ground { { 710, 415 }, { 770, 455, "sand" }, { 800, 445, "sand" } }
  end,
}
