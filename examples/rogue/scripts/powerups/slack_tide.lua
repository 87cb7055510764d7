local colors = require "colors"

return Powerup {
  label = "Slack Tide", color = colors.hull, image = { file = "icons/slack_tide", smooth = true },
  lasts = "game",
  data = { text = "Balls fly 12% slower, and deal 30% more damage." },
  modify = { ball_speed = 0.88, damage = 1.3 },
}
