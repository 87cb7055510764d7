-- The pause, over the blurred game.
local colors = require "colors"
local phone = require "phone"
local ui = require "ui"
local zones = require "zones"

local WIDTH = 600

return function()
  ui.dim(0.55)
  ui.text { x = 400, y = 68, text = "Paused", size = 52, shadow = colors.ink }
  ui.text {
    x = 400, y = 126, size = phone.text_size(20), color = colors.dim,
    text = "{depth} fathoms  ·  {count} point", plural = "{depth} fathoms  ·  {count} points",
    values = { depth = zones.fathoms(game.level.index), count = game.score },
  }
  ui.row(212, WIDTH, { { text = "Resume", on_press = screen.resume } })
  ui.row(310, WIDTH, {
    { text = "Your upgrades", on_press = ui.opens "upgrades" },
    { text = "Logbook", on_press = ui.opens "logbook" },
  })
  ui.row(408, WIDTH, {
    { text = "Settings", on_press = ui.opens "settings" },
    { text = "Restart level", on_press = screen.restart },
  })
  ui.row(506, WIDTH, { { text = "Quit to title", on_press = ui.opens "title" } })
end
