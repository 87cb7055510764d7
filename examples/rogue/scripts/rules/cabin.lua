-- The menu that opens before a serve: the upgrades so far, the logbook, and the second diver.
local colors = require "colors"
local logbook = require "logbook"
local phone = require "phone"
local upgrades = require "upgrades"

local CARDS_PER_PAGE = 8

local function show_kit()
  local cards = {}
  for place, name in ipairs(rules.run.taken) do
    cards[place] = upgrades.card(powerups.kind(name))
  end
  phone.show_pages("Your upgrades", #cards > 0 and cards or { { label = "None yet" } }, CARDS_PER_PAGE)
end

local function open()
  local crew = assert(rules.crew)
  game.choose {
    title = "Cabin",
    options = {
      { label = "Back", color = colors.force, image = logbook.icon "dive" },
      { label = "Your upgrades", color = colors.minnow, image = logbook.icon "kit" },
      {
        label = crew.divers == 1 and "Second diver joins" or "Second diver leaves",
        color = colors.divers[2], image = logbook.icon "divers",
      },
      { label = "Logbook", color = colors.pearls, image = logbook.icon "logbook" },
    },
    on_pick = function(index)
      if index == 2 then
        show_kit()
      elseif index == 3 then
        crew.divers = 3 - crew.divers
        game.emit "crew_changed"
      elseif index == 4 then
        logbook.show(function() end)
      end
    end,
  }
end

return Rule {
  on_key = function(_, key, action)
    local ball = balls.all()[1]
    if (action == "down" or key == "mouse_right") and ball and ball.held then open() end
  end,
}
