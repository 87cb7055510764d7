-- Hands each screen to its file in lib/screens/. The engine draws the settings and the high scores, in the theme.
local ending = require "screens.ending"

---@type table<string, fun(self: table, time: number)>
local SCREENS = {
  title = require "screens.title",
  pause = require "screens.pause",
  choice = require "screens.choice",
  logbook = require "screens.logbook",
  upgrades = require "screens.upgrades",
  won = ending,
  lost = ending,
}

return Rule {
  state = { tab = "records", pages = { logbook = 1, upgrades = 1 } },
  on_screen = function(self, name, time)
    if SCREENS[name] then SCREENS[name](self, time) end
  end,
}
